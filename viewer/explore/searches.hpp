// The searches that the panes show: several solvers on one problem, each recorded and judged.
#pragma once

#include <mazebench/solver.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/astar_variants.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/verify/replay.hpp"
#include "viewer/explore/recording.hpp"

namespace mazebench::viewer {

inline constexpr std::size_t most_panes = 4;

// Makes a solver, where its search runs. It may start a program, and throw what a solver may.
using SolverSource = std::function<Solver(Rules)>;

// It shares nothing that changes, so it can be run on any thread.
struct SearchJob {
  Problem problem;
  Rules rules{};
  std::string solver{};
  SolverSource source{};
  std::size_t pane = 0;
  std::uint64_t generation = 0;  // each edit begins a new one
};

// The first thing that a solver did wrong: an expansion, or else a step of its path.
struct WrongStep {
  Cell cell;
  std::optional<std::size_t> expansion{};
};

struct RecordedSearch {
  std::shared_ptr<const Recording> recording{};
  Promise promise = Promise::any;
  harness::Length length{};  // of the recorded answer
  harness::Length best{};    // the fewest moves and the lowest cost that are possible
  std::optional<WrongStep> wrong_step{};
  std::string skipped{};  // why it was not run
  std::string fault{};    // why it gave no answer, or what is wrong with the one that it gave
  std::string errors{};   // a program's standard error

  bool is_pending() const { return !recording && skipped.empty() && fault.empty(); }
};

// Runs the real solver. It throws nothing: whatever goes wrong is in the result. A result is of no
// use once `cancelled` has said true.
RecordedSearch record_search(const SearchJob& job, const std::function<bool()>& cancelled = {});

// The search that `check` saved, recorded and judged like any other.
RecordedSearch record_answer(const harness::SavedAnswer& saved, const Problem& problem,
                             Rules rules);

struct PaneSearch : RecordedSearch {
  std::string solver{};
  std::optional<algorithms::AStarSettings> astar{};  // of one whose heuristic can be changed
};

struct Searches {
  Problem problem;
  Rules rules{};
  std::vector<PaneSearch> panes{};

  bool is_pending() const { return std::ranges::any_of(panes, &PaneSearch::is_pending); }
};

}  // namespace mazebench::viewer
