// Searches with the bugs that students make, under many heuristics, ties and orders of neighbours.
// They share no code with the solvers, or with the models by which `check` names a cause.
#pragma once

#include <mazebench/solver.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace mazebench::tests {

enum class Bug : std::uint8_t {
  none,
  closes_on_push,
  keeps_the_priority,
  keeps_the_parent,
  stops_on_sight,
  // These are not subtle: almost any maze exposes them.
  overestimates,
  greedy,
  depth_first
};
enum class Guide : std::uint8_t { zero, chebyshev, euclidean, octile, manhattan };
enum class Tie : std::uint8_t { oldest, newest, smaller_h, larger_h, lower_x, lower_y };

struct Mutant {
  Rules rules;
  Bug bug = Bug::none;
  Guide guide = Guide::zero;
  Tie tie = Tie::oldest;
  int order = 0;  // of neighbours, from 0 to 23

  // Whether its heuristic is ever too large, which is a bug of its own.
  bool is_misguided() const;
  // Whether it is an A*, with or without a slip.
  bool is_astar() const { return guide != Guide::zero && bug < Bug::greedy; }
  std::string name() const;

  Path search(const Maze& maze, Cell start, Cell goal, Observer* observer = nullptr) const;
  Solver solver() const;
};

// Four moves; and eight, under four pairs of corners and costs.
std::vector<Rules> mutants_rules();
// Each of the four subtle bugs with each heuristic that is right, each tie, and each order.
std::vector<Mutant> subtle_mutants(Rules rules);
// Every bug with every heuristic, and some tie and order for each.
std::vector<Mutant> sample_of_mutants(Rules rules, int variant);

// Whether a cause that `check` names is true of the mutant.
bool is_true_of(const Mutant& mutant, const std::string& cause);

}  // namespace mazebench::tests
