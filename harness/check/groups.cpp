#include "harness/check/groups.hpp"

#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>

#include "generators/catalogue.hpp"
#include "generators/random.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/random_grids.hpp"
#include "harness/text/notation.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {
namespace {

std::vector<NamedProblem> from_families(const GroupChoice& choice, Rules /*rules*/) {
  std::vector<NamedProblem> problems;
  for (const Size size : {Size{9, 9}, Size{16, 16}, Size{21, 33}, Size{64, 48}}) {
    for (const Described& family : families()) {
      problems.push_back({fmt::format("{}/{}, seed {}", family.name, to_text(size), choice.seed),
                          generate_family(family.name, size, choice.seed)});
    }
  }
  return problems;
}

std::vector<NamedProblem> scattered(const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems;
  problems.reserve(choice.count);
  for (std::size_t i = 1; i <= choice.count; ++i) {
    problems.push_back({fmt::format("grid {} of seed {}", i, choice.seed),
                        scattered_grid(random, std::nullopt, rules)});
  }
  return problems;
}

// The same query again, the way back, and then others, some of which may have no path.
std::vector<NamedProblem> repeats(const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems;
  for (const Size size : {Size{3, 3}, Size{5, 4}, Size{6, 8}, Size{12, 12}, Size{20, 16}}) {
    const Problem first = scattered_grid(random, size, rules);
    const auto any_free_cell = [&] {
      Cell cell{-1, -1};
      while (!first.maze->is_free(cell)) {
        cell = {random.below(size.width), random.below(size.height)};
      }
      return cell;
    };
    std::vector queries{first, first, Problem{first.maze, first.goal, first.start}};
    while (queries.size() < 10) {
      queries.push_back({first.maze, any_free_cell(), any_free_cell()});
    }
    for (std::size_t i = 0; i < queries.size(); ++i) {
      problems.push_back(
          {fmt::format("query {} of a {}x{} maze", i + 1, size.width, size.height), queries[i]});
    }
  }
  return problems;
}

std::vector<NamedProblem> weighted(const GroupChoice& choice, Rules rules) {
  constexpr int grids = 60;
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems = edge_cases::terrain();
  for (int i = 0; i < grids; ++i) {
    const Size size{4 + i / 4 + random.below(4), 4 + i / 4 + random.below(4)};
    problems.push_back({fmt::format("weighted grid {} of seed {}", i + 1, choice.seed),
                        scattered_grid(random, size, rules, Ground::terrain)});
  }
  for (const Described& family : families()) {
    problems.push_back(
        {fmt::format("{}/32 with terrain, seed {}", family.name, choice.seed),
         generate_family_with(family.name, {32, 32}, choice.seed, {.terrain = true})});
  }
  return problems;
}

std::vector<NamedProblem> from_files(const GroupChoice& choice, Rules rules) {
  std::vector<NamedProblem> problems;
  for (const std::string& path : choice.files) {
    Origin origin{.source = Source::file, .name = path, .seed = choice.seed};
    origin.file.terrain = choice.ground == Ground::terrain;
    const Workload workload = open_workload(origin, RulesChoice::of(rules));
    const std::size_t count = workload.origin.count;
    for (std::size_t i = 0; i < count; ++i) {
      problems.push_back(
          {count == 1 ? path : fmt::format("{}, problem {}", path, i + 1), workload.problem(i)});
    }
  }
  return problems;
}

struct Recipe {
  std::string_view name;
  std::vector<NamedProblem> (*make)(const GroupChoice&, Rules);
};

template <std::vector<NamedProblem> (*make)()>
std::vector<NamedProblem> fixed(const GroupChoice& /*choice*/, Rules /*rules*/) {
  return make();
}

constexpr std::array recipes{
    Recipe{"start-is-goal", fixed<edge_cases::start_is_goal>},
    Recipe{"shapes", fixed<edge_cases::shapes>},
    Recipe{"borders", fixed<edge_cases::borders>},
    Recipe{"corners", fixed<edge_cases::corners>},
    Recipe{"sealed", fixed<edge_cases::sealed>},
    Recipe{"repeats", repeats},
    Recipe{"families", from_families},
    Recipe{"scattered", scattered},
    Recipe{"near-ties", fixed<edge_cases::near_ties>},
    Recipe{"long-paths", fixed<edge_cases::long_paths>},
    Recipe{"terrain", weighted},
    Recipe{"files", from_files},
};

// What a group cannot run without; empty if it can.
std::string_view lacks(const Recipe& recipe, const GroupChoice& choice) {
  if (recipe.name == "files" && choice.files.empty()) {
    return "a FILE";
  }
  if (recipe.name == "terrain" && choice.ground == Ground::plain) {
    return "--terrain";
  }
  return recipe.name == "repeats" && !choice.repeats ? "--program" : "";
}

}  // namespace

std::vector<Group> make_groups(const GroupChoice& choice, Rules rules) {
  for (const std::string& name : choice.only) {
    if (const std::string_view lack = lacks(look_up(recipes, "group", name), choice);
        !lack.empty()) {
      throw InputError("the group '{}' needs {}", name, lack);
    }
  }
  std::vector<Group> groups;
  for (const Recipe& recipe : recipes) {
    // Files that were given always run.
    const bool is_chosen = choice.only.empty() || recipe.name == "files" ||
                           std::ranges::count(choice.only, recipe.name) > 0;
    if (is_chosen && lacks(recipe, choice).empty()) {
      groups.push_back({std::string(recipe.name), recipe.make(choice, rules)});
    }
  }
  return groups;
}

std::vector<std::string> group_names() {
  std::vector<std::string> names;
  for (const Recipe& recipe : recipes) {
    if (lacks(recipe, {}).empty()) {
      names.emplace_back(recipe.name);
    }
  }
  return names;
}

}  // namespace mazebench::harness
