// What a search gives back, and the events through which it can be watched.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace mazebench {

// The work that a search did. A count that a solver does not report stays empty.
struct Counts {
  // Cells whose neighbours were examined; the goal is not one.
  std::optional<std::uint64_t> expanded{};
  // Times a cell was marked or put on the open list, the start included.
  std::optional<std::uint64_t> generated{};
  // Cells looked at to find those to expand.
  std::optional<std::uint64_t> scanned{};
  // The largest wave, or the most entries on the open list.
  std::optional<std::uint64_t> peak_open{};

  friend bool operator==(const Counts&, const Counts&) = default;
};

// What a solver in another program says of its own work. A time is empty if the program gave none,
// or one that cannot be true.
struct ProgramReport {
  std::optional<double> prepare_ns{};  // for the maze that was searched
  std::optional<double> search_ns{};
  std::string errors{};  // its standard error
};

struct Answer {
  Path path{};
  Counts counts{};
  std::optional<ProgramReport> program{};  // empty for a linked solver
};

// The two halves of a bidirectional search. For the one from the goal, read "goal" for "start" in
// Opening, and the other way round.
enum class SearchSide : std::uint8_t { from_start, from_goal };

// A cell was marked, put on the open list, or found again by a cheaper way.
struct Opening {
  Cell cell;
  Cell parent;   // the start is its own parent
  double g = 0;  // the cost from the start; for a solver that knows no costs, the moves
  double h = 0;  // the estimate of the cost to the goal, times its weight; 0 where there is none
};

// Watches a search. Each event comes with the running counts, which include that event.
class Observer {
 public:
  virtual ~Observer() = default;

  // Lee's solvers: the cells marked `wave` are about to be expanded. The start is marked 1.
  virtual void wave_begun(std::uint32_t /*wave*/, const Counts& /*counts*/) {}
  virtual void cell_opened(const Opening& /*opening*/, const Counts& /*counts*/) {}
  virtual void cell_expanded(Cell /*cell*/, const Counts& /*counts*/) {}
  // The openings and expansions that follow are this side's. A search begins `from_start`.
  virtual void side_changed(SearchSide /*side*/, const Counts& /*counts*/) {}
  // Both sides have now opened the cell, which gives a better path than any meeting before. The
  // length is in the units of g. The path goes through the last meeting.
  virtual void sides_met(Cell /*cell*/, double /*length*/, const Counts& /*counts*/) {}
  // One for each cell of the path, from the goal back to the start.
  virtual void path_step(Cell /*cell*/, const Counts& /*counts*/) {}
  // Asked before each wave or expansion. A search that is stopped returns no path.
  virtual bool stopped() { return false; }
};

// Takes the place of an Observer when there is none, and compiles to nothing.
struct NoObserver {
  static void wave_begun(std::uint32_t /*wave*/, const Counts& /*counts*/) {}
  static void cell_opened(const Opening& /*opening*/, const Counts& /*counts*/) {}
  static void cell_expanded(Cell /*cell*/, const Counts& /*counts*/) {}
  static void side_changed(SearchSide /*side*/, const Counts& /*counts*/) {}
  static void sides_met(Cell /*cell*/, double /*length*/, const Counts& /*counts*/) {}
  static void path_step(Cell /*cell*/, const Counts& /*counts*/) {}
  static bool stopped() { return false; }
};

}  // namespace mazebench
