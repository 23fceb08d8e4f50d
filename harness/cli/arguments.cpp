#include "harness/cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iterator>
#include <utility>

#include "harness/system/wildcards.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

CLI::Option* add(CLI::App& app, const std::string& names, const std::string& help,
                 Arguments::Take take) {
  const CLI::callback_t callback = [name = names.substr(names.rfind(',') + 1),
                                    take = std::move(take)](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) {
        take(value);
      }
    } catch (const std::invalid_argument& error) {
      throw InputError("{}: {}", name, error.what());
    }
    return true;
  };
  return app.add_option(names, callback, help);
}

// CLI11 is not told how many positionals there are, so it would show any number.
class Usage : public CLI::Formatter {
 public:
  explicit Usage(std::string positionals) : positionals_(std::move(positionals)) {}

  std::string make_option_usage(const CLI::Option* /*option*/) const override {
    return positionals_;
  }

 private:
  std::string positionals_;
};

}  // namespace

Arguments::Arguments(const std::string& command, const std::string& summary,
                     std::vector<std::string> words, std::string program)
    : app_(std::make_unique<CLI::App>(summary, command)),
      words_(std::move(words)),
      program_(std::move(program)) {
  app_->allow_windows_style_options(false);  // a path may begin with a slash
}

Arguments::~Arguments() = default;

void Arguments::option(const std::string& names, const std::string& placeholder,
                       const std::string& help, Take take) {
  add(*app_, names, help, std::move(take))->type_name(placeholder)->take_last();
}

void Arguments::repeated(const std::string& names, const std::string& placeholder,
                         const std::string& help, Take take) {
  add(*app_, names, help, std::move(take))->type_name(placeholder)->take_all();
}

void Arguments::list(const std::string& names, const std::string& placeholder,
                     const std::string& help, Take take) {
  repeated(names, placeholder, help, [take = std::move(take)](std::string_view value) {
    const std::vector<std::string_view> items = split(value, ",");
    if (items.empty()) {
      throw InputError("the list is empty");
    }
    for (const std::string_view item : items) {
      take(item.substr(std::min(item.find_first_not_of(' '), item.size())));
    }
  });
}

void Arguments::flag(const std::string& names, const std::string& help, bool& value) {
  app_->add_flag_callback(names, [&value] { value = true; }, help);
}

void Arguments::positionals(const std::string& name, const std::string& help, std::size_t at_least,
                            std::size_t at_most) {
  positional_name_ = fmt::format("{} ({})", name, help);
  at_least_ = at_least;
  at_most_ = at_most;
  const std::string usage = at_most > 1 ? name + "..." : name;
  app_->formatter(std::make_shared<Usage>(at_least == 0 ? "[" + usage + "]" : usage));
  add(*app_, name, help,
      [this](std::string_view value) {
        std::ranges::copy(expand_wildcards(std::string(value)), std::back_inserter(positionals_));
      })
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all();
}

std::vector<std::string> Arguments::parse() {
  const auto dashes = std::ranges::find(words_, "--");
  try {
    app_->parse(std::vector<std::string>(std::make_reverse_iterator(dashes), words_.rend()));
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", app_->help());
    throw HelpShown();
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; see `{} --help`", error.what(), app_->get_name());
  }
  if (dashes != words_.end()) {
    positionals_.insert(positionals_.end(), dashes + 1, words_.end());
  }
  if (positionals_.size() < at_least_) {
    throw InputError("expected {}; see `{} --help`", positional_name_, app_->get_name());
  }
  if (positionals_.size() > at_most_) {
    throw InputError("unexpected argument '{}'; see `{} --help`", positionals_[at_most_],
                     app_->get_name());
  }
  return positionals_;
}

}  // namespace mazebench::harness
