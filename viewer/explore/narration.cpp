#include "viewer/explore/narration.hpp"

#include <cmath>

#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

using harness::counted;

// In brackets, or 33,410 would read as one of the counts beside it.
std::string bracketed(Cell cell) {
  return fmt::format("({}, {})", cell.x, cell.y);
}

std::string priority(Numbers numbers, const Recording::Opened& cell) {
  if (numbers == Numbers::f) {
    return fmt::format("f = {} + {} = {}", short_number(cell.g), short_number(cell.h),
                       short_number(cell.g + cell.h));
  }
  return numbers == Numbers::g ? "g = " + short_number(cell.g) : "h = " + short_number(cell.h);
}

std::string narrate_expansion(const Recording& recording, Cell cell,
                              const Recording::Opened& opened, const Moment& moment) {
  std::uint64_t fresh = 0;
  std::uint64_t improved = 0;
  for (std::uint32_t i = recording.expansions[moment.expanded - 1].first_opening;
       i < moment.generated; ++i) {
    ++(recording.openings[i].earlier == Recording::never ? fresh : improved);
  }
  if (recording.numbers == Numbers::wave) {
    const long wave = std::lround(opened.g) + 1;
    return fmt::format("Wave {}: {} {}.", wave, bracketed(cell),
                       fresh == 0
                           ? "has no unmarked neighbour"
                           : fmt::format("gives {} to {}", wave + 1, counted(fresh, "neighbour")));
  }
  return fmt::format("Expands {}, at {}: opens {}{}.", bracketed(cell),
                     priority(recording.numbers, opened),
                     fresh == 0 ? "none" : counted(fresh, "cell"),
                     improved == 0 ? "" : fmt::format(", improves {}", improved));
}

std::string narrate_recovery(const Recording& recording, Cell cell, const Moment& moment) {
  if (moment.path_steps == 1) {
    return "The goal is reached. The way back begins there.";
  }
  if (recording.numbers == Numbers::wave) {
    return fmt::format("Steps back to {}, marked one less: {}.", bracketed(cell),
                       recording.path_steps.size() - moment.path_steps + 1);
  }
  return fmt::format("Follows the parents back to {}.", bracketed(cell));
}

std::string cost_text(Cost cost) {
  return cost.root2 == 0 ? harness::grouped(cost.whole) : fmt::format("{:.2f}", cost.value());
}

}  // namespace

std::string short_number(double value) {
  return fmt::format("{:.{}f}", value, std::abs(value - std::round(value)) < 1e-3 ? 0 : 1);
}

std::optional<Cell> current_cell(const Recording& recording, const Maze& maze,
                                 const Moment& moment) {
  if (moment.stage == Stage::recovery) {
    return recording.path_steps[moment.path_steps - 1];
  }
  if (moment.is_expanding) {
    return recording.expansions[moment.expanded - 1].cell;
  }
  if (moment.stage == Stage::search && recording.sweeps && moment.scanned > 0) {
    const auto index = static_cast<int>((moment.scanned - 1) % maze.size().cells());
    return Cell{index % maze.width(), index / maze.width()};
  }
  return std::nullopt;
}

std::string narrate(const Recording& recording, const Maze& maze, const Moment& moment) {
  const std::optional<Cell> cell = current_cell(recording, maze, moment);
  if (moment.stage == Stage::recovery) {
    return narrate_recovery(recording, *cell, moment);
  }
  if (moment.is_expanding) {
    return narrate_expansion(recording, *cell, *recording.opening(maze.index(*cell), moment),
                             moment);
  }
  if (cell) {
    return fmt::format("Wave {0}: looks at {1}, which is not marked {0}.",
                       (moment.scanned - 1) / maze.size().cells() + 1, bracketed(*cell));
  }
  if (moment.scanned == 0) {
    return recording.numbers == Numbers::wave
               ? "Marks the start 1."
               : fmt::format("Opens the start, at {}.",
                             priority(recording.numbers, recording.openings.front()));
  }
  if (moment.scanned == recording.scanned && !recording.path_steps.empty()) {
    return "Takes the goal off the open list.";
  }
  return "Passes over a cell without expanding it.";
}

std::vector<Finding> findings(const Recording& recording, const Race& race) {
  if (recording.path_steps.empty()) {
    return {{"No path."}};
  }
  const auto [moves, cost] = recording.length;
  return {
      {fmt::format("{} (fewest: {})", counted(moves, "move"), harness::grouped(race.fewest_moves)),
       moves == race.fewest_moves},
      {fmt::format("cost {} (cheapest: {})", cost_text(cost), cost_text(race.cheapest)),
       cost == race.cheapest}};
}

}  // namespace mazebench::viewer
