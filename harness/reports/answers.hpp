// What `solve` prints: every solver's answer to one problem.
#pragma once

#include <mazebench/solver.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {

// A second search, made to see which cells it expands.
struct WatchedSearch : Observer {
  Path path;
  std::vector<Cell> expansions;
  std::string failure;  // why it gave no answer, if it did not; follows the solver's name

  void cell_expanded(Cell cell, const Counts& /*counts*/) override { expansions.push_back(cell); }
};

struct Answers {
  Problem problem;
  Rules rules;
  std::vector<const Solver*> solvers;
  std::vector<CheckedAnswer> checked_answers;  // one for each solver; never empty
  std::string caption{};                       // from the file's header

  // The one to draw: the first that is wrong, or else the first of the cheapest.
  std::size_t featured() const;
  WatchedSearch watch(std::size_t solver) const;
};

std::string answers_text(const Answers& answers, bool colour);
std::string answers_json(const Answers& answers);

}  // namespace mazebench::harness
