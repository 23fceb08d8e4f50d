// Reads and writes `assignment.yml`.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <array>
#include <set>
#include <vector>

#include "harness/check/options.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// The value of a key that has one. A list of one is no such value.
const std::string& scalar_in(const YAML::Node& node) {
  if (!node.IsScalar()) {
    throw InputError("expected one value");
  }
  return node.Scalar();
}

std::vector<std::string> list_in(const YAML::Node& node) {
  if (!node.IsSequence()) {
    return {scalar_in(node)};
  }
  std::vector<std::string> items;
  for (const YAML::Node& item : node) {
    items.push_back(scalar_in(item));
  }
  return items;
}

void read_rubric(const YAML::Node& node, Rubric& rubric) {
  struct Part {
    std::string_view name;
    int Rubric::* points;
  };
  constexpr std::array parts{Part{"legal", &Rubric::legal}, Part{"best", &Rubric::best},
                             Part{"search", &Rubric::search}, Part{"flawless", &Rubric::flawless}};
  // A part that was left out must not keep its default, unseen.
  std::set<std::string> named;
  for (const auto& entry : node.IsMap() ? node : YAML::Node()) {
    rubric.*look_up(parts, "part", *named.insert(scalar_in(entry.first)).first).points =
        parse_number(scalar_in(entry.second), 0, 10'000);
  }
  if (named.size() != parts.size() || node.size() != parts.size()) {
    throw InputError("expected the points for each of {}, once", names_in(parts));
  }
}

void read_key(const std::string& key, const YAML::Node& value, const std::filesystem::path& folder,
              CheckOptions& options) {
  GroupChoice& problems = options.problems;
  if (find_named(check_settings(), key) != nullptr) {
    options.set(key, scalar_in(value));
  } else if (key == "terrain") {
    bool has_terrain = false;
    if (!YAML::convert<bool>::decode(value, has_terrain)) {
      throw InputError("expected true or false");
    }
    problems.ground = has_terrain ? Ground::terrain : Ground::plain;
  } else if (key == "groups") {
    problems.only = list_in(value);
  } else if (key == "mazes") {
    for (const std::string& name : list_in(value)) {
      // A name that is no file there may be that of a preset.
      std::error_code unreadable;
      problems.files.push_back(
          std::filesystem::exists(folder / name, unreadable) ? (folder / name).string() : name);
    }
  } else if (key == "rubric") {
    read_rubric(value, options.rubric);
  } else {
    throw InputError("this is not one of {}, terrain, groups, mazes, rubric",
                     names_in(check_settings()));
  }
}

std::string yaml_of(const auto& value) {
  YAML::Emitter out;
  out << YAML::Flow << value;
  return out.c_str();
}

}  // namespace

void read_assignment(const std::filesystem::path& file, CheckOptions& options) {
  YAML::Node root;
  try {
    root = YAML::Load(read_file(file));
  } catch (const YAML::Exception& error) {
    throw InputError("{}:{}: this is not YAML: {}", file.string(), error.mark.line + 1, error.msg);
  }
  if (!root.IsMap()) {
    throw InputError("{}: expected settings, such as 'expect: astar', each on its own line",
                     file.string());
  }
  std::set<std::string> seen;
  for (const auto& entry : root) {
    const std::string& key = entry.first.Scalar();
    try {
      if (!seen.insert(key).second) {
        throw InputError("this is set twice");
      }
      read_key(key, entry.second, file.parent_path(), options);
    } catch (const std::invalid_argument& error) {
      throw InputError("{}:{}: {}: {}", file.string(), entry.first.Mark().line + 1, key,
                       error.what());
    }
  }
}

std::string assignment_yaml(const CheckOptions& options) {
  std::string text = "# Settings for `mazebench check --assignment FILE`, and for `grade`.\n";
  for (const auto& [name, placeholder, help, parse] : check_settings()) {
    text += options.typed.contains(name)
                ? fmt::format("\n# {}\n{}: {}\n", help, name, yaml_of(options.typed.at(name)))
                : fmt::format("\n# {}\n# {}: {}\n", help, name, placeholder);
  }
  const Rubric& rubric = options.rubric;
  return text +
         fmt::format(
             "\n# Whether to add mazes whose cells have weights\nterrain: {}\n"
             "\n# The groups of problems to run; an empty list means all\ngroups: {}\n"
             "\n# More mazes, by their paths from this file\nmazes: {}\n"
             "\n# The points for legal paths, best paths, the expected search, and no fault\n"
             "rubric:\n  legal: {}\n  best: {}\n  search: {}\n  flawless: {}\n",
             options.problems.ground == Ground::terrain, yaml_of(options.problems.only),
             yaml_of(options.problems.files), rubric.legal, rubric.best, rubric.search,
             rubric.flawless);
}

}  // namespace mazebench::harness
