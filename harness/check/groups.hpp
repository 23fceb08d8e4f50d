// The problems that `check` sets, in groups that each test one thing, from tiny to large.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generators/random.hpp"

namespace mazebench::harness {

inline constexpr int wall_weight = 0;

inline int weight_or_wall(const Maze& maze, Cell cell) {
  return maze.is_free(cell) ? maze.weight(cell) : wall_weight;
}

// Asks for each cell's weight, in reading order. The ends are never walls.
Problem problem_from(Size size, Cell start, Cell goal, const std::function<int(Cell)>& weight_at);

// With x and y swapped.
Problem transposed(const Problem& problem);

// Open ground with scattered walls, which has many routes of nearly one cost. Its ends are far
// apart, and joined. Without a size, each side is from 12 to 32.
Problem scattered_grid(generation::Random& random, std::optional<Size> size, Rules rules,
                       Ground ground = Ground::plain);

struct NamedProblem {
  std::string name;  // never holds the seed, which may be secret
  Problem problem;
};

struct Group {
  std::string name;
  std::vector<NamedProblem> problems;
};

struct GroupChoice {
  std::uint64_t seed = 1;
  std::size_t count = 300;           // of scattered grids
  std::vector<std::string> files{};  // mazes or scenarios, which make one more group
  std::vector<std::string> only{};   // names of groups; none means all
  Ground ground = Ground::plain;
  bool repeats = true;  // the solver can be asked several queries of one maze
};

// Throws std::invalid_argument for a bad file or an unknown name.
std::vector<Group> make_groups(const GroupChoice& choice, Rules rules);

// Small mazes of many shapes, each with a path, that are asked only to learn about a solver. They
// are the same for every seed, so the student and the teacher learn the same.
std::vector<Problem> probes(Rules rules, Ground ground);

// Of the groups that need neither a file nor terrain.
std::vector<std::string> group_names();

}  // namespace mazebench::harness
