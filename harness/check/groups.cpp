#include "harness/check/groups.hpp"

#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "generators/catalogue.hpp"
#include "generators/random.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/trial.hpp"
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

// Open ground has many routes of nearly one cost, which is where subtle mistakes show.
Problem scattered_grid(generation::Random& random, Rules rules) {
  for (;;) {
    const Size size{12 + random.below(21), 12 + random.below(21)};
    const int percent_walls = 15 + random.below(21);
    const auto any_cell = [&] { return Cell{random.below(size.width), random.below(size.height)}; };
    Cell start;
    Cell goal;
    while (2 * (std::abs(start.x - goal.x) + std::abs(start.y - goal.y)) <
           size.width + size.height) {
      start = any_cell();
      goal = any_cell();
    }
    Maze maze(size);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        maze.set({x, y}, random.below(100) < percent_walls ? Tile::wall : Tile::free);
      }
    }
    maze.set(start, Tile::free);
    maze.set(goal, Tile::free);
    Problem problem{std::make_shared<const Maze>(std::move(maze)), start, goal};
    if (!best_path(problem, rules, Promise::any).empty()) {
      return problem;
    }
  }
}

std::vector<NamedProblem> scattered(const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems;
  problems.reserve(choice.count);
  for (std::size_t i = 1; i <= choice.count; ++i) {
    problems.push_back(
        {fmt::format("grid {} of seed {}", i, choice.seed), scattered_grid(random, rules)});
  }
  return problems;
}

std::vector<NamedProblem> from_files(const GroupChoice& choice, Rules rules) {
  std::vector<NamedProblem> problems;
  for (const std::string& path : choice.files) {
    const Workload workload =
        open_workload({.source = Source::file, .name = path, .seed = choice.seed},
                      {rules.moves, rules.corners, rules.cost});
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
    Recipe{"families", from_families},
    Recipe{"scattered", scattered},
    Recipe{"near-ties", fixed<edge_cases::near_ties>},
    Recipe{"long-paths", fixed<edge_cases::long_paths>},
    Recipe{"files", from_files},
};

}  // namespace

std::vector<Group> make_groups(const GroupChoice& choice, Rules rules) {
  for (const std::string& name : choice.only) {
    look_up(recipes, "group", name);
  }
  if (choice.files.empty() && std::ranges::count(choice.only, "files") > 0) {
    throw InputError("the group 'files' needs a FILE");
  }
  std::vector<Group> groups;
  for (const Recipe& recipe : recipes) {
    // Files that were given always run.
    if (recipe.name == "files"
            ? !choice.files.empty()
            : choice.only.empty() || std::ranges::count(choice.only, recipe.name) > 0) {
      groups.push_back({std::string(recipe.name), recipe.make(choice, rules)});
    }
  }
  return groups;
}

std::vector<std::string> group_names() {
  std::vector<std::string> names;
  for (const Recipe& recipe : recipes) {
    if (recipe.name != "files") {
      names.emplace_back(recipe.name);
    }
  }
  return names;
}

}  // namespace mazebench::harness
