// One search, as its observer saw it. Each cell knows when it was opened and closed, so any moment
// can be shown without replaying those before it. A sweep is not stored: `scanned` says where it
// is.
#pragma once

#include <mazebench/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace mazebench::viewer {

// What one tick of the shared clock is. Path recovery takes a tick for each cell on both.
enum class Clock : std::uint8_t { expansions, scanned };
using Tick = std::uint64_t;

enum class Stage : std::uint8_t { search, recovery, done };
enum class CellState : std::uint8_t { unseen, open, closed };

// How far a search has come.
struct Moment {
  Stage stage = Stage::search;
  std::uint32_t expanded = 0;
  std::uint32_t generated = 0;
  std::uint64_t scanned = 0;
  std::size_t path_steps = 0;
  bool is_expanding = false;  // this tick expanded a cell
};

struct Recording {
  // Single precision is enough to print, and keeps four recordings of a large maze small.
  struct Opened {
    std::uint32_t earlier;  // the opening of the same cell that this one replaces
    std::uint32_t parent;   // by `Maze::index`; `never` if it has none
    float g;
    float h;
  };
  struct Expanded {
    Cell cell;
    std::uint32_t first_opening;  // of those that it made
    std::uint64_t scanned;
  };
  // Places in `openings` and `expansions`.
  struct History {
    std::uint32_t first_opening = never;
    std::uint32_t last_opening = never;
    std::uint32_t expansion = never;  // the first; a goal that is taken comes after the last

    // With no branch: a frame asks it of every cell, and in a maze the answer is a coin toss.
    CellState state(const Moment& moment) const {
      const auto is_closed = static_cast<unsigned>(expansion < moment.expanded);
      const auto is_seen = static_cast<unsigned>(first_opening < moment.generated);
      return static_cast<CellState>(is_closed + (is_closed | is_seen));
    }
  };
  static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

  SearchOrder order = SearchOrder::f;
  bool sweeps = false;  // it scans every cell, in reading order, for each wave
  // It told of the cells that it put on its list, and of those that it scanned. A program tells at
  // most its expansions, and each of those then counts as one cell scanned.
  bool is_detailed = false;
  bool takes_goal = false;  // off its list, rather than stopping when it sees it
  std::uint64_t scanned = 0;
  Answer answer{};
  std::vector<Opened> openings{};
  std::vector<Expanded> expansions{};
  std::vector<History> cells{};  // by `Maze::index`
  Path path_steps{};             // from the goal back to the start; none is outside the maze

  Tick search_ticks(Clock clock) const;
  Tick ticks(Clock clock) const;
  Moment at(Clock clock, Tick tick) const;

  CellState state(std::size_t cell, const Moment& moment) const {
    return cells[cell].state(moment);
  }
  // The cell's g and h as they stood then; null if it had not been opened.
  const Opened* opening(std::size_t cell, const Moment& moment) const;
};

// The inverse of `Maze::index`.
inline Cell cell_at(const Maze& maze, std::size_t index) {
  return {static_cast<int>(index % maze.width()), static_cast<int>(index / maze.width())};
}

// Runs the real solver. What it returns once `cancelled` has said true is incomplete.
// Throws what the solver throws.
Recording record(const Solver& solver, const Problem& problem, Rules rules,
                 const std::function<bool()>& cancelled);

}  // namespace mazebench::viewer
