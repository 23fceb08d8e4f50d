#include "viewer/explore/narration.hpp"

#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::viewer {
namespace {

using harness::counted;
using harness::grouped;

std::string priority_text(const Recording& recording, const Recording::Opened& cell) {
  const std::string sum = fmt::format("{} + {} = ", short_number(cell.g), short_number(cell.h));
  return fmt::format("{}{}{}", order_words(recording).prefix,
                     recording.order == SearchOrder::f ? sum : "",
                     short_number(recording.priority(cell)));
}

std::string narrate_expansion(const Snapshot& snapshot, Cell cell) {
  const Recording& recording = *snapshot.recording;
  const Moment& moment = snapshot.moment;
  const std::uint32_t place = moment.expanded - 1;
  const Recording::Expanded& expansion = recording.expansions[place];
  const std::size_t side = recording.side_of(place, snapshot.maze);
  const std::size_t index = snapshot.maze.index(cell);
  const Recording::Opened* const opened = recording.opening(index, moment, side);
  if (!recording.is_detailed || opened == nullptr) {
    const std::optional<WrongStep>& wrong = snapshot.search.wrong_step;
    return fmt::format(
        "Expands {}{}{}{}.", bracketed(cell),
        recording.cells[0][index].expansion < place ? " again" : "",
        expansion.reported_g < 0 ? "" : ", at g = " + short_number(expansion.reported_g),
        wrong && wrong->expansion == place ? ": its first wrong step" : "");
  }
  if (const auto& meeting = recording.meeting; meeting &&
                                               meeting->opening >= expansion.first_opening &&
                                               meeting->opening < moment.generated) {
    return fmt::format("Expands {}: the sides first meet, at {}.", bracketed(cell),
                       bracketed(meeting->cell));
  }
  std::uint64_t fresh = 0;
  std::uint64_t again = 0;
  for (std::uint32_t i = expansion.first_opening; i < moment.generated; ++i) {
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
                     priority_text(recording, *opened),
                     fresh == 0 ? "none" : counted(fresh, "cell"), again == 0 ? "" : others);
}

std::string narrate_recovery(const Recording& recording, Cell cell, const Moment& moment) {
  if (!recording.is_detailed) {
    return fmt::format("Its path, from the end: {}.", bracketed(cell));
  }
  if (recording.is_bidirectional()) {
    return fmt::format("The two sides' parents give the path: {}.", bracketed(cell));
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
  if (recording.is_bidirectional()) {
    return "Opens the start, and the goal.";
  }
  return recording.order == SearchOrder::wave
             ? "Marks the start 1."
             : fmt::format("Opens the start, at {}.",
                           priority_text(recording, recording.openings.front()));
}

std::string cost_text(Cost cost) {
  return cost.root2 == 0 ? grouped(cost.whole) : fmt::format("{:.2f}", cost.value());
}

}  // namespace

std::string short_number(double value) {
  return fmt::format("{:.{}f}", value, std::abs(value - std::round(value)) < 1e-3 ? 0 : 1);
}

std::string bracketed(Cell cell) {
  return fmt::format("({}, {})", cell.x, cell.y);
}

std::vector<Cell> cells_named_in(std::string_view text) {
  constexpr std::size_t longest = 24;  // so that brackets which never close cost little
  std::vector<Cell> cells;
  for (std::size_t open = text.find('('); open != std::string_view::npos;
       open = text.find('(', open + 1)) {
    const std::string_view rest = text.substr(open + 1, longest);
    const auto parts = harness::split(rest.substr(0, rest.find(')')), ", ");
    const bool is_pair = parts.size() == 2 && rest.find(')') != std::string_view::npos;
    if (const auto cell = is_pair ? harness::to_cell(parts[0], parts[1]) : std::nullopt) {
      cells.push_back(*cell);
    }
  }
  return cells;
}

std::string narrate(const Snapshot& snapshot) {
  const Recording& recording = *snapshot.recording;
  const Moment& moment = snapshot.moment;
  const std::optional<Cell> cell = snapshot.current();
  if (moment.phase == SearchPhase::recovery) {
    return narrate_recovery(recording, *cell, moment);
  }
  if (moment.is_expanding) {
    return narrate_expansion(snapshot, *cell);
  }
  if (cell) {
    return fmt::format("Wave {0}: looks at {1}, which is not marked {0}.",
                       (moment.scanned - 1) / snapshot.maze.size().cells() + 1, bracketed(*cell));
  }
  if (moment.scanned == 0) {
    return narrate_beginning(recording);
  }
  if (moment.scanned == recording.scanned && recording.takes_goal) {
    return "Takes the goal off the open list.";
  }
  return "Passes over a cell without expanding it.";
}

std::vector<std::string> counts_of(const Snapshot& snapshot) {
  const Moment& moment = snapshot.moment;
  std::vector counts{grouped(moment.expanded) + " expanded",
                     grouped(moment.generated) + " generated",
                     grouped(moment.scanned) + " scanned"};
  if (!snapshot.recording->is_detailed) {
    counts.resize(snapshot.recording->expansions.empty() ? 0 : 1);
  }
  return counts;
}

OrderWords order_words(const Recording& recording, std::size_t side) {
  constexpr auto by_order = std::to_array<OrderWords>({
      {"Queue", "wave ", "the wave that reached the cell, from 1 at the start"},
      {"Open, by g", "g = ", "the cost from the start (g)"},
      {"Open, by h", "h = ", "the estimate of the cost to the goal (h)"},
      {"Open, by f", "f = ", "the cost so far plus the estimate of the rest (f)"},
      {"Queue", "depth ", "the moves from the start, which is 0"},
      {"Stack", "depth ", "the moves from the start, which is 0"},
  });
  const OrderWords& words = by_order.at(static_cast<std::size_t>(recording.order));
  if (!recording.is_detailed) {
    return {"Frontier", "", "the order of its expansions"};
  }
  if (recording.is_bidirectional()) {
    return {side == 0 ? "From the start" : "From the goal", words.prefix,
            recording.order == SearchOrder::f ? "the cost from the start, or to the goal"
                                              : "the moves from the start, or to the goal"};
  }
  return words;
}

Remark heuristic_text(algorithms::AStarSettings settings, Rules rules) {
  const algorithms::Heuristic heuristic = settings.heuristic_under(rules);
  const bool is_weighted = settings.weight() > 1;
  // Any other is exact along a straight line, so any weight makes it overestimate there.
  const bool is_admissible = heuristic == algorithms::Heuristic::zero ||
                             (!is_weighted && algorithms::is_admissible(heuristic, rules));
  return {fmt::format("h = {}{}, {}admissible",
                      is_weighted ? fmt::format("{:g} × ", settings.weight()) : "",
                      algorithms::name_of(heuristic), is_admissible ? "" : "not "),
          is_admissible ? Emphasis::aside : Emphasis::worse};
}

std::vector<Remark> result_of(const RecordedSearch& search) {
  if (!search.fault.empty()) {
    return {{search.fault, Emphasis::worse}};
  }
  if (search.recording->path_steps.empty()) {
    return {{"No path."}};
  }
  const auto [moves, cost] = search.length;
  const auto emphasis = [](bool is_aim, bool is_best) {
    const Emphasis held = is_best ? Emphasis::best : Emphasis::worse;
    return is_aim ? held : Emphasis::aside;
  };
  const bool aims_at_moves = search.promise == Promise::fewest_moves;
  return {{fmt::format("{} (fewest: {})", counted(moves, "move"), grouped(search.best.moves)),
           emphasis(aims_at_moves, moves == search.best.moves)},
          {fmt::format("cost {} (cheapest: {})", cost_text(cost), cost_text(search.best.cost)),
           emphasis(!aims_at_moves, cost == search.best.cost)}};
}

std::string pane_text(const Snapshot& snapshot) {
  const PaneSearch& search = snapshot.search;
  if (!search.recording) {
    return fmt::format(
        "{}: {}", search.solver,
        search.is_pending() ? "Recording the search…" : search.skipped + search.fault);
  }
  const std::vector<std::string> counts = counts_of(snapshot);
  std::string text =
      fmt::format("{}: {}{}", search.solver, fmt::join(counts, ", "), counts.empty() ? "" : ". ");
  if (snapshot.moment.phase != SearchPhase::done) {
    return text + narrate(snapshot);
  }
  const std::vector<Remark> result = result_of(search);
  text += result[0].text + (result.size() > 1 ? ", " + result[1].text + "." : "");
  return text +
         (search.wrong_step ? " Its first wrong step: " + bracketed(search.wrong_step->cell) : "");
}

}  // namespace mazebench::viewer
