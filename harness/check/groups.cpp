#include "harness/check/groups.hpp"

#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "generators/catalogue.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/checked_answer.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {
namespace {

Cell any_cell(generation::Random& random, Size size) {
  return {random.below(size.width), random.below(size.height)};
}

void add_families(Group& group, const GroupChoice& choice, Rules /*rules*/) {
  for (const Size size : {Size{9, 9}, Size{16, 16}, Size{21, 33}, Size{64, 48}}) {
    for (const Described& family : families()) {
      group.problems.push_back({fmt::format("{}/{}", family.name, to_text(size)),
                                generate_family(family.name, size, choice.seed)});
    }
  }
}

void add_scattered(Group& group, const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  for (std::size_t i = 1; i <= choice.count; ++i) {
    group.problems.push_back({fmt::format("grid {}", i), scattered_grid(random, {}, rules)});
  }
}

// The same query again, the way back, and then others, some of which may have no path.
void add_repeats(Group& group, const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  for (const Size size : {Size{3, 3}, Size{5, 4}, Size{6, 8}, Size{12, 12}, Size{20, 16}}) {
    const Problem first = scattered_grid(random, size, rules);
    const auto any_free_cell = [&] {
      Cell cell{-1, -1};
      while (!first.maze->is_free(cell)) {
        cell = any_cell(random, size);
      }
      return cell;
    };
    const std::array opening{first, first, Problem{first.maze, first.goal, first.start}};
    for (std::size_t i = 0; i < 10; ++i) {
      group.problems.push_back(
          {fmt::format("query {} of a {}x{} maze", i + 1, size.width, size.height),
           i < opening.size() ? opening[i]
                              : Problem{first.maze, any_free_cell(), any_free_cell()}});
    }
  }
}

void add_weighted(Group& group, const GroupChoice& choice, Rules rules) {
  constexpr int grids = 60;
  generation::Random random(choice.seed);
  for (int i = 0; i < grids; ++i) {
    const Size size{4 + i / 4 + random.below(4), 4 + i / 4 + random.below(4)};
    group.problems.push_back({fmt::format("weighted grid {}", i + 1),
                              scattered_grid(random, size, rules, Ground::terrain)});
  }
  for (const Described& family : families()) {
    group.problems.push_back(
        {fmt::format("{}/32 with terrain", family.name),
         generate_family_with(family.name, {32, 32}, choice.seed, {.terrain = true})});
  }
}

void add_files(Group& group, const GroupChoice& choice, Rules rules) {
  for (const std::string& path : choice.files) {
    Origin origin{.source = Source::file, .name = path, .seed = choice.seed};
    origin.file.terrain = choice.ground == Ground::terrain;
    const Workload workload = open_workload(origin, RulesChoice::of(rules));
    const std::size_t count = workload.origin.count;
    for (std::size_t i = 0; i < count; ++i) {
      group.problems.push_back(
          {count == 1 ? path : fmt::format("{}, problem {}", path, i + 1), workload.problem(i)});
    }
  }
}

// A group holds the edge cases of its name, and then what `add` adds.
struct GroupMaker {
  std::string_view name;
  void (*add)(Group&, const GroupChoice&, Rules) = nullptr;
};

constexpr auto group_makers = std::to_array<GroupMaker>({
    {"start-is-goal"},
    {"shapes"},
    {"borders"},
    {"corners"},
    {"sealed"},
    {"repeats", add_repeats},
    {"families", add_families},
    {"scattered", add_scattered},
    {"near-ties"},
    {"long-paths"},
    {"terrain", add_weighted},
    {"files", add_files},
});

// What a group cannot run without; empty if it can.
std::string_view lacks(const GroupMaker& maker, const GroupChoice& choice) {
  if (maker.name == "files" && choice.files.empty()) {
    return "a FILE";
  }
  if (maker.name == "terrain" && choice.ground == Ground::plain) {
    return "--terrain";
  }
  return maker.name == "repeats" && !choice.repeats ? "--program" : "";
}

}  // namespace

Problem problem_from(Size size, Cell start, Cell goal, const std::function<int(Cell)>& weight_at) {
  Maze maze(size);
  for (Cell cell; cell.y < size.height; ++cell.y) {
    for (cell.x = 0; cell.x < size.width; ++cell.x) {
      if (const int weight = weight_at(cell); weight != wall_weight) {
        maze.set_weight(cell, weight);
      } else if (cell != start && cell != goal) {
        maze.set(cell, Tile::wall);
      }
    }
  }
  return {std::make_shared<const Maze>(std::move(maze)), start, goal};
}

Problem transposed(const Problem& problem) {
  const Maze& maze = *problem.maze;
  const auto swapped = [](Cell cell) { return Cell{cell.y, cell.x}; };
  return problem_from({maze.height(), maze.width()}, swapped(problem.start), swapped(problem.goal),
                      [&](Cell cell) { return weight_or_wall(maze, swapped(cell)); });
}

Problem scattered_grid(generation::Random& random, std::optional<Size> size, Rules rules,
                       Ground ground) {
  for (;;) {
    const Size sides = size ? *size : Size{12 + random.below(21), 12 + random.below(21)};
    const int percent_walls = 15 + random.below(21);
    Cell start;
    Cell goal;
    while (2 * (std::abs(start.x - goal.x) + std::abs(start.y - goal.y)) <
           sides.width + sides.height) {
      start = any_cell(random, sides);
      goal = any_cell(random, sides);
    }
    Problem problem = problem_from(sides, start, goal, [&](Cell cell) {
      if (random.below(100) < percent_walls && cell != start && cell != goal) {
        return wall_weight;
      }
      const bool is_heavy = ground == Ground::terrain && random.below(2) == 0;
      return is_heavy ? 2 + random.below(max_weight - 1) : 1;
    });
    if (!best_path(problem, rules, Promise::any).empty()) {
      return problem;
    }
  }
}

std::vector<Group> make_groups(const GroupChoice& choice, Rules rules) {
  for (const std::string& name : choice.only) {
    if (const std::string_view lack = lacks(look_up(group_makers, "group", name), choice);
        !lack.empty()) {
      throw InputError("the group '{}' needs {}", name, lack);
    }
  }
  std::vector<Group> groups;
  for (const GroupMaker& maker : group_makers) {
    // Files that were given always run.
    const bool is_chosen = choice.only.empty() || maker.name == "files" ||
                           std::ranges::count(choice.only, maker.name) > 0;
    if (is_chosen && lacks(maker, choice).empty()) {
      groups.push_back({std::string(maker.name), edge_cases::in_group(maker.name)});
      if (maker.add != nullptr) {
        maker.add(groups.back(), choice, rules);
      }
    }
  }
  return groups;
}

std::vector<Problem> probes(Rules rules, Ground ground) {
  generation::Random random(1);
  std::vector<Problem> problems{edge_cases::ring(100), edge_cases::few_moves_or_cheap_ones()};
  for (int i = 0; i < 48; ++i) {
    const int side = 3 + i / 3;
    const Size size{side + (i % 3 == 1 ? 3 : 0), side + (i % 3 == 2 ? 3 : 0)};
    problems.push_back(scattered_grid(random, size, rules, i % 2 == 0 ? ground : Ground::plain));
  }
  for (const NamedProblem& trap : edge_cases::traps()) {
    if (!best_path(trap.problem, rules, Promise::any).empty()) {
      problems.push_back(trap.problem);
    }
  }
  std::ranges::stable_sort(problems, {},
                           [](const Problem& each) { return each.maze->size().cells(); });
  return problems;
}

std::vector<std::string> group_names() {
  std::vector<std::string> names;
  for (const GroupMaker& maker : group_makers) {
    if (lacks(maker, {}).empty()) {
      names.emplace_back(maker.name);
    }
  }
  return names;
}

}  // namespace mazebench::harness
