#include "viewer/charts/trade_off.hpp"

#include "viewer/charts/comparison.hpp"
#include "viewer/charts/datum.hpp"

namespace mazebench::viewer {
namespace {

// Where one solver expands fewer cells than another, for paths that are as cheap.
struct Rivalry {
  std::size_t sparing = 0;
  std::size_t other = 0;
  Places wins{};
  Places losses{};
  Places draws{};
  std::vector<double> won_savings{};  // how many times as many cells the other expands
  std::vector<double> lost_savings{};
  std::vector<double> drawn_savings{};
  std::vector<double> prices{};  // how many times as long an expansion takes, where it loses
};

Rivalry rivalry(const Comparison& times, const Comparison& cells, std::size_t sparing,
                std::size_t other) {
  Rivalry found{sparing, other};
  for (std::size_t place = 0; place < times.places(); ++place) {
    const Datum& own = times.at(sparing, place);
    const Datum& rival = times.at(other, place);
    if (!is_below(cells.at(sparing, place), cells.at(other, place)) || own.dearer > rival.dearer) {
      continue;
    }
    const double saving = *cells.at(other, place).value / *cells.at(sparing, place).value;
    if (is_below(own, rival)) {
      found.wins.push_back(place);
      found.won_savings.push_back(saving);
    } else if (is_below(rival, own)) {
      found.losses.push_back(place);
      found.lost_savings.push_back(saving);
      found.prices.push_back(saving * *own.value / *rival.value);
    } else if (own.doubt && rival.doubt && own.clock == rival.clock) {
      found.draws.push_back(place);
      found.drawn_savings.push_back(saving);
    }
  }
  return found;
}

}  // namespace

std::string trade_off(const Chart& chart, const Run& run) {
  const Comparison times(chart, run, Measure::time);
  const Comparison cells(chart, run, Measure::expanded);
  // A pair in which each wins somewhere tells the most.
  const auto interest = [](const Rivalry& each) {
    return std::pair(!each.wins.empty(), each.losses.size());
  };
  Rivalry best;
  for (std::size_t sparing = 0; sparing < times.solvers(); ++sparing) {
    for (std::size_t other = 0; other < times.solvers(); ++other) {
      const Rivalry found = rivalry(times, cells, sparing, other);
      if (!found.losses.empty() && interest(found) > interest(best)) {
        best = found;
      }
    }
  }
  if (best.losses.empty()) {
    return "";
  }
  std::string wins;
  if (!best.wins.empty()) {
    wins = fmt::format(", and it wins {}, where they are {} times fewer", times.where(best.wins),
                       ratios_text(best.won_savings));
  } else if (!best.draws.empty()) {
    wins = fmt::format(", and it comes within the spread {}, where they are {} times fewer",
                       times.where(best.draws), ratios_text(best.drawn_savings));
  }
  return fmt::format(
      "An expansion of {} takes {} times as long as one of {} {}, where its expansions are only {} "
      "times fewer: so it loses there{}.",
      times.name(best.sparing), ratios_text(best.prices), times.name(best.other),
      times.where(best.losses), ratios_text(best.lost_savings), wins);
}

}  // namespace mazebench::viewer
