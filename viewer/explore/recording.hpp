// One search, as its observer saw it. Each cell knows when it was opened and closed, so any moment
// can be shown without replaying those before it. A sweep is not stored: `scanned` says where it
// is.
#pragma once

#include <mazebench/solver.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace mazebench::viewer {

// What one tick of the shared clock is. Path recovery takes a tick for each cell in both.
enum class TickUnit : std::uint8_t { expansions, scanned };
using Tick = std::uint64_t;

enum class SearchPhase : std::uint8_t { search, recovery, done };
enum class CellState : std::uint8_t { unseen, open, closed };

// How far a search has come.
struct Moment {
  SearchPhase phase = SearchPhase::search;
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
    float reported_g;             // by a program; negative if it gave none
    std::uint64_t scanned;
  };
  // Places in `openings` and `expansions`.
  struct CellHistory {
    std::uint32_t first_opening = never;
    std::uint32_t last_opening = never;
    std::uint32_t expansion = never;  // the first; a goal that is taken comes after the last

    // With no branch: a frame asks it of every cell, and in a maze the answer is unpredictable.
    CellState state(const Moment& moment) const {
      const auto is_closed = static_cast<unsigned>(expansion < moment.expanded);
      const auto is_seen = static_cast<unsigned>(first_opening < moment.generated);
      return static_cast<CellState>(is_closed + (is_closed | is_seen));
    }
  };
  // The first cell that both sides of a bidirectional search had opened.
  struct Meeting {
    Cell cell;
    std::uint32_t opening;
  };
  static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

  SearchOrder order = SearchOrder::f;
  bool sweeps = false;  // it scans every cell, in reading order, for each wave
  // It told of the cells that it opened and scanned. A program tells at most its expansions: each
  // then counts as one cell scanned, and as opening the cells that one move leads to.
  bool is_detailed = false;
  bool takes_goal = false;  // off its list, rather than stopping when it sees it
  std::uint64_t scanned = 0;
  std::optional<Meeting> meeting{};
  std::vector<Opened> openings{};
  std::vector<Expanded> expansions{};
  // By `Maze::index`: for the side that begins at the start, and for any that begins at the goal.
  std::array<std::vector<CellHistory>, 2> cells{};
  Path path_steps{};  // from the goal back to the start; none is outside the maze
  // How many expansions there have been at the end of each wave. A wave ends before the first cell
  // that the wave itself opened, so those of a breadth-first search are its layers.
  std::vector<std::uint32_t> waves{};

  bool is_bidirectional() const { return !cells[1].empty(); }
  Tick search_ticks(TickUnit unit) const {
    return unit == TickUnit::expansions ? expansions.size() : scanned;
  }
  // The last one gives the verdict.
  Tick ticks(TickUnit unit) const { return search_ticks(unit) + path_steps.size() + 1; }
  Moment at(TickUnit unit, Tick tick) const;
  // The first tick after this one at which a wave ends; 0 if there is none.
  Tick end_of_wave(TickUnit unit, Tick tick) const;

  // The number by which the solver orders a cell, and that the cell shows.
  double priority(const Opened& opened) const;
  // The cell's g and h as they stood then; null if that side had not opened it.
  const Opened* opening(std::size_t cell, const Moment& moment, std::size_t side = 0) const;
  std::size_t side_of(std::size_t expansion, const Maze& maze) const;
};

// The inverse of `Maze::index`.
inline Cell cell_at(const Maze& maze, std::size_t index) {
  return {static_cast<int>(index % maze.width()), static_cast<int>(index / maze.width())};
}

// Runs the real solver into an empty recording, which is incomplete once `cancelled` has said true.
// Throws what the solver throws.
Answer record(Recording& recording, const Solver& solver, const Problem& problem, Rules rules,
              const std::function<bool()>& cancelled = {});

}  // namespace mazebench::viewer
