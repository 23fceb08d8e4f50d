#include "viewer/explore/narration.hpp"

#include <cmath>

#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "viewer/explore/open_list.hpp"

namespace mazebench::viewer {
namespace {

using harness::counted;

std::string priority_text(SearchOrder order, const Recording::Opened& cell) {
  if (order == SearchOrder::f) {
    return fmt::format("f = {} + {} = {}", short_number(cell.g), short_number(cell.h),
                       short_number(cell.g + cell.h));
  }
  if (order == SearchOrder::moves || order == SearchOrder::newest) {
    return "depth " + short_number(cell.g);
  }
  return (order == SearchOrder::h ? "h = " : "g = ") + short_number(priority(order, cell));
}

std::string narrate_expansion(const Recording& recording, const Maze& maze, Cell cell,
                              const Moment& moment) {
  const Recording::Opened* const opened = recording.opening(maze.index(cell), moment);
  if (!recording.is_detailed || opened == nullptr) {
    const bool is_repeat = recording.cells[maze.index(cell)].expansion + 1 < moment.expanded;
    return fmt::format("Expands {}{}{}.", bracketed(cell), is_repeat ? " again" : "",
                       opened == nullptr ? "" : ", at " + priority_text(SearchOrder::g, *opened));
  }
  std::uint64_t fresh = 0;
  std::uint64_t again = 0;
  for (std::uint32_t i = recording.expansions[moment.expanded - 1].first_opening;
       i < moment.generated; ++i) {
    ++(recording.openings[i].earlier == Recording::never ? fresh : again);
  }
  if (recording.order == SearchOrder::wave) {
    const long wave = std::lround(opened->g) + 1;
    return fmt::format("Wave {}: {} {}.", wave, bracketed(cell),
                       fresh == 0
                           ? "has no unmarked neighbour"
                           : fmt::format("gives {} to {}", wave + 1, counted(fresh, "neighbour")));
  }
  const std::string others = recording.order == SearchOrder::newest
                                 ? fmt::format(", pushes {} again", again)
                                 : fmt::format(", improves {}", again);
  return fmt::format("Expands {}, at {}: opens {}{}.", bracketed(cell),
                     priority_text(recording.order, *opened),
                     fresh == 0 ? "none" : counted(fresh, "cell"), again == 0 ? "" : others);
}

std::string narrate_recovery(const Recording& recording, Cell cell, const Moment& moment) {
  if (!recording.is_detailed) {
    return fmt::format("Its path, from the end: {}.", bracketed(cell));
  }
  if (moment.path_steps == 1) {
    return "The goal is reached. The way back begins there.";
  }
  if (recording.order == SearchOrder::wave) {
    return fmt::format("Steps back to {}, marked one less: {}.", bracketed(cell),
                       recording.path_steps.size() - moment.path_steps + 1);
  }
  return fmt::format("Follows the parents back to {}.", bracketed(cell));
}

std::string narrate_beginning(const Recording& recording) {
  if (!recording.is_detailed) {
    return recording.expansions.empty() ? "It reported no expansions, so only its path is shown."
                                        : "It reported the cells that it expanded.";
  }
  return recording.order == SearchOrder::wave
             ? "Marks the start 1."
             : fmt::format("Opens the start, at {}.",
                           priority_text(recording.order, recording.openings.front()));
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
    return cell_at(maze, (moment.scanned - 1) % maze.size().cells());
  }
  return std::nullopt;
}

std::string narrate(const Recording& recording, const Maze& maze, const Moment& moment) {
  const std::optional<Cell> cell = current_cell(recording, maze, moment);
  if (moment.stage == Stage::recovery) {
    return narrate_recovery(recording, *cell, moment);
  }
  if (moment.is_expanding) {
    return narrate_expansion(recording, maze, *cell, moment);
  }
  if (cell) {
    return fmt::format("Wave {0}: looks at {1}, which is not marked {0}.",
                       (moment.scanned - 1) / maze.size().cells() + 1, bracketed(*cell));
  }
  if (moment.scanned == 0) {
    return narrate_beginning(recording);
  }
  if (moment.scanned == recording.scanned && recording.takes_goal) {
    return "Takes the goal off the open list.";
  }
  return "Passes over a cell without expanding it.";
}

std::string bracketed(Cell cell) {
  return fmt::format("({}, {})", cell.x, cell.y);
}

std::vector<Cell> cells_named_in(std::string_view text) {
  std::vector<Cell> cells;
  for (std::size_t open = text.find('('); open != std::string_view::npos;
       open = text.find('(', open + 1)) {
    const auto parts = harness::split(text.substr(open + 1, text.find(')', open) - open - 1), ", ");
    if (const auto cell = parts.size() == 2 ? harness::to_cell(parts[0], parts[1]) : std::nullopt) {
      cells.push_back(*cell);
    }
  }
  return cells;
}

SearchOrder numbers_of(const Recording& recording) {
  return recording.is_detailed ? recording.order : SearchOrder::g;
}

std::string_view numbers_name(SearchOrder order) {
  switch (order) {
    case SearchOrder::wave:
      return "Lee's waves";
    case SearchOrder::h:
      return "h";
    case SearchOrder::f:
      return "g and h above f";
    case SearchOrder::g:
      return "g";
    default:
      return "moves from the start";
  }
}

std::string_view list_name(SearchOrder order) {
  switch (order) {
    case SearchOrder::g:
      return "Open, by g";
    case SearchOrder::h:
      return "Open, by h";
    case SearchOrder::f:
      return "Open, by f";
    case SearchOrder::newest:
      return "Stack";
    default:
      return "Queue";
  }
}

Finding heuristic_text(algorithms::AStarSettings settings, Rules rules) {
  const algorithms::Heuristic heuristic = settings.heuristic_under(rules);
  const bool is_weighted = settings.weight() > 1;
  // Any other is exact along a straight line, so any weight makes it overestimate there.
  const bool is_admissible = heuristic == algorithms::Heuristic::zero ||
                             (!is_weighted && algorithms::is_admissible(heuristic, rules));
  return {fmt::format("h = {}{}, {}admissible",
                      is_weighted ? fmt::format("{:g} × ", settings.weight()) : "",
                      algorithms::name_of(heuristic), is_admissible ? "" : "not "),
          is_admissible ? Mark::aside : Mark::worse};
}

std::vector<Finding> findings(const Lane& lane, const Race& race) {
  if (!lane.fault.empty()) {
    return {{lane.fault, Mark::worse}};
  }
  if (lane.recording->answer.path.empty()) {
    return {{"No path."}};
  }
  const auto [moves, cost] = lane.length;
  const auto mark = [](bool is_aim, bool is_best) {
    const Mark held = is_best ? Mark::best : Mark::worse;
    return is_aim ? held : Mark::aside;
  };
  const bool aims_at_moves = lane.promise == Promise::fewest_moves;
  return {
      {fmt::format("{} (fewest: {})", counted(moves, "move"), harness::grouped(race.fewest_moves)),
       mark(aims_at_moves, moves == race.fewest_moves)},
      {fmt::format("cost {} (cheapest: {})", cost_text(cost), cost_text(race.cheapest)),
       mark(!aims_at_moves, cost == race.cheapest)}};
}

}  // namespace mazebench::viewer
