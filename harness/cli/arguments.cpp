#include "harness/cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iterator>
#include <utility>

#include "harness/system/terminal.hpp"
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

}  // namespace

Arguments::Arguments(const std::string& command, const std::string& summary,
                     std::vector<std::string> words, std::string program)
    : app_(std::make_unique<CLI::App>(summary, command)),
      words_(std::move(words)),
      program_(std::move(program)) {
  app_->allow_windows_style_options(false);  // a path may begin with a slash
  app_->allow_extras();                      // these are the positionals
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
  positionals_ = {name, help, at_least, at_most};
}

void Arguments::record_given(std::vector<std::string>& names) {
  app_->callback([this, &names] {
    for (const CLI::Option* option : app_->parse_order()) {
      names.push_back(option->get_name());
    }
  });
}

void Arguments::print_help() {
  if (const auto& [name, help, at_least, at_most] = positionals_; at_most > 0) {
    const std::string usage = at_most > 1 ? name + "..." : name;
    app_->name(app_->get_name() + " " + (at_least == 0 ? "[" + usage + "]" : usage));
    app_->footer(name + ": " + help);
  }
  fmt::print("{}", app_->help());
}

std::vector<std::string> Arguments::parse() {
  const auto bad_usage = [&](const std::string& cause) {
    return InputError("{}; see `{} --help`", cause, app_->get_name());
  };
  const auto dashes = std::ranges::find(words_, "--");
  try {
    app_->parse(std::vector<std::string>(std::make_reverse_iterator(dashes), words_.rend()));
  } catch (const CLI::CallForHelp&) {
    print_help();
    throw HelpShown();
  } catch (const CLI::ParseError& error) {
    throw bad_usage(error.what());
  }
  std::vector<std::string> found;
  for (const std::string& word : app_->remaining()) {
    if (word.starts_with('-') && word.find_first_not_of("0123456789", 1) == 1) {
      throw bad_usage("unknown option " + word);
    }
    std::ranges::copy(expand_wildcards(word), std::back_inserter(found));
  }
  found.insert(found.end(), dashes == words_.end() ? dashes : dashes + 1, words_.end());
  if (found.size() < positionals_.at_least) {
    throw bad_usage(fmt::format("expected {} ({})", positionals_.name, positionals_.help));
  }
  if (found.size() > positionals_.at_most) {
    throw bad_usage(fmt::format("unexpected argument '{}'", found[positionals_.at_most]));
  }
  return found;
}

}  // namespace mazebench::harness
