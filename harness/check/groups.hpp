// The problems that `check` sets, in groups that each test one thing, from tiny to large.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace mazebench::harness {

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
