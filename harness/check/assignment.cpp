#include "harness/check/assignment.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {
namespace {

template <class Enum>
std::string word_if_set(const std::optional<Enum>& value) {
  return value ? std::string(word(*value)) : "";
}

// A link is the address, a # and the maze.
std::string parse_address(std::string_view text) {
  if (text.empty() || text.find_first_of(" #") != std::string_view::npos ||
      one_line(text) != text) {
    throw InputError("'{}' is not an address without spaces and without a #", text);
  }
  return std::string(text);
}

using Typed = std::string_view;

constexpr std::array setting_table{
    CheckSetting{"moves", "4|8", "Straight moves only (default), or diagonals too",
                 [](Assignment& to, Typed text) { to.rules.moves = parse_word<Moves>(text); },
                 [](const CheckOptions& from) { return std::string(word(from.rules.moves)); }},
    CheckSetting{"corners", "avoid|cut|squeeze",
                 "A diagonal needs both cells beside it free (default), one, or none",
                 [](Assignment& to, Typed text) { to.rules.corners = parse_word<Corners>(text); },
                 [](const CheckOptions& from) {
                   return std::string(from.rules.moves == Moves::eight ? word(from.rules.corners)
                                                                       : "");
                 }},
    CheckSetting{"cost", "unit|10-14|octile", "Default: unit with 4 moves, 10-14 with 8",
                 [](Assignment& to, Typed text) { to.rules.cost = parse_word<CostModel>(text); },
                 [](const CheckOptions& from) {
                   const bool is_default =
                       RulesChoice{from.rules.moves}.resolve().cost == from.rules.cost;
                   return std::string(is_default ? "" : word(from.rules.cost));
                 }},
    CheckSetting{
        "expect", "bfs|bi-bfs|dfs|dijkstra|greedy|astar",
        "The algorithm that the expansions must show",
        [](Assignment& to, Typed text) { to.options.expected = parse_word<Algorithm>(text); },
        [](const CheckOptions& from) { return word_if_set(from.expected); }},
    CheckSetting{"promise", "cheapest|fewest-moves|any",
                 "What a path must be (default: what the algorithm or the program promises)",
                 [](Assignment& to, Typed text) { to.options.promise = parse_word<Promise>(text); },
                 [](const CheckOptions& from) { return word_if_set(from.promise); }},
    CheckSetting{
        "bound", "X", "A path may cost up to X times the cheapest",
        [](Assignment& to, Typed text) { to.options.bound = parse_number(text, 1.0, 1e6); },
        [](const CheckOptions& from) { return from.bound ? fmt::to_string(*from.bound) : ""; }},
    CheckSetting{"timeout", "SECONDS", "The time for each problem (default 5)",
                 [](Assignment& to, Typed text) {
                   to.options.timeout =
                       std::chrono::duration<double>(parse_number(text, 0.001, 86400.0));
                 },
                 [](const CheckOptions& from) { return fmt::to_string(from.timeout.count()); }},
    CheckSetting{"total-time", "SECONDS",
                 "The time for all the problems together (default 300 for a hand-in)",
                 [](Assignment& to, Typed text) {
                   to.options.total_time =
                       std::chrono::duration<double>(parse_number(text, 0.001, 1e6));
                 },
                 [](const CheckOptions& from) {
                   return from.total_time ? fmt::to_string(from.total_time->count()) : "";
                 }},
    CheckSetting{"count", "N", "How many scattered grids (default 300)",
                 [](Assignment& to, Typed text) {
                   to.options.problems.count = parse_number<std::size_t>(text, 1, max_count);
                 },
                 [](const CheckOptions& from) { return fmt::to_string(from.problems.count); }},
    CheckSetting{"seed", "N", "Varies the generated mazes; keep it from the students",
                 [](Assignment& to, Typed text) {
                   to.options.problems.seed = parse_number<std::uint64_t>(
                       text, 0, std::numeric_limits<std::uint64_t>::max());
                 },
                 [](const CheckOptions& from) { return fmt::to_string(from.problems.seed); }},
    CheckSetting{"memory", "MB", "The memory for each hand-in under grade (default 512)",
                 [](Assignment& to, Typed text) {
                   to.options.memory_mb = parse_number(text, 64, 1'000'000);
                 },
                 [](const CheckOptions& from) { return fmt::to_string(from.memory_mb); }},
    CheckSetting{"page", "ADDRESS", "Where mazebench.html is published, for links to failed mazes",
                 [](Assignment& to, Typed text) { to.options.page = parse_address(text); },
                 [](const CheckOptions& from) { return from.page; }},
};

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
              Assignment& assignment) {
  GroupChoice& problems = assignment.options.problems;
  if (const CheckSetting* const setting = find_named(setting_table, key)) {
    setting->read(assignment, scalar_in(value));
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
    read_rubric(value, assignment.options.rubric);
  } else {
    throw InputError("this is not one of {}, terrain, groups, mazes, rubric",
                     names_in(setting_table));
  }
}

std::string yaml_of(const auto& value) {
  YAML::Emitter out;
  out << YAML::Flow << value;
  return out.c_str();
}

}  // namespace

std::span<const CheckSetting> check_settings() {
  return setting_table;
}

void read_assignment(const std::filesystem::path& file, Assignment& assignment) {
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
      read_key(key, entry.second, file.parent_path(), assignment);
    } catch (const std::invalid_argument& error) {
      throw InputError("{}:{}: {}: {}", file.string(), entry.first.Mark().line + 1, key,
                       error.what());
    }
  }
}

std::string assignment_yaml(const CheckOptions& options, Audience audience) {
  std::string text = "# Settings for `mazebench check --assignment FILE`, and for `grade`.\n";
  for (const CheckSetting& setting : setting_table) {
    if (const std::string value = setting.write(options); value.empty()) {
      if (audience == Audience::teacher) {
        text += fmt::format("\n# {}\n# {}: {}\n", setting.help, setting.name, setting.placeholder);
      }
    } else if (audience == Audience::teacher || setting.name != "seed") {
      text += fmt::format("\n# {}\n{}: {}\n", setting.help, setting.name, yaml_of(value));
    }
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
