#include "harness/check/algorithm.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

// How far each cell is from the start, as the algorithm measures it.
class Truth {
 public:
  Truth(Algorithm algorithm, const CheckedAnswer& checked)
      : maze_(checked.problem.maze.get()),
        lengths_(algorithm == Algorithm::bfs ? StepLengths::one_each()
                                             : StepLengths(checked.rules.cost)),
        unit_(algorithm == Algorithm::bfs ? 1 : cost_of(checked.rules.cost, 1, 0).value()),
        field_(distances_from(maze_->index(checked.problem.start),
                              LegalMoves(*maze_, checked.rules), lengths_)) {}

  Distance to(Cell cell) const { return field_[maze_->index(cell)]; }

  // With the weakest of the usual heuristics, Chebyshev's.
  Distance through(Cell cell, Cell goal) const {
    const Cell way = goal - cell;
    return to(cell) + lengths_.straight * std::max(std::abs(way.x), std::abs(way.y));
  }

  double value(Distance distance) const {
    return unit_ * static_cast<double>(distance) / static_cast<double>(lengths_.straight);
  }
  std::string text(Distance distance) const { return fmt::format("{:.7g}", value(distance)); }

 private:
  const Maze* maze_;
  StepLengths lengths_;
  double unit_;
  DistanceField field_;
};

std::optional<std::string> order_fault(Algorithm algorithm, const Truth& truth, Cell cell,
                                       Cell previous, Cell goal) {
  if (truth.to(cell) == unreached) {
    return fmt::format("expands {}, which cannot be reached from the start", to_text(cell));
  }
  if (algorithm == Algorithm::astar) {
    if (truth.through(cell, goal) <= truth.to(goal)) {
      return std::nullopt;
    }
    return fmt::format("expands {} at f = {} or more, though the goal costs {}", to_text(cell),
                       truth.text(truth.through(cell, goal)), truth.text(truth.to(goal)));
  }
  if (truth.to(cell) >= truth.to(previous)) {
    return std::nullopt;
  }
  if (algorithm == Algorithm::bfs) {
    return fmt::format("expands {}, which is {} from the start, only after {}, which is {}",
                       to_text(cell), counted(truth.to(cell), "move"), to_text(previous),
                       truth.to(previous));
  }
  return fmt::format("expands {}, which costs {} to reach, only after {}, which costs {}",
                     to_text(cell), truth.text(truth.to(cell)), to_text(previous),
                     truth.text(truth.to(previous)));
}

std::optional<Misstep> walk(Algorithm algorithm, const CheckedAnswer& checked, const Trace& trace,
                            bool checks_g) {
  const Maze& maze = *checked.problem.maze;
  const Truth truth(algorithm, checked);
  std::vector<bool> is_expanded(maze.size().cells());
  Cell previous = checked.problem.start;
  for (std::size_t i = 0; i < trace.size(); ++i) {
    const auto& [cell, g] = trace[i];
    if (is_expanded[maze.index(cell)]) {
      continue;
    }
    is_expanded[maze.index(cell)] = true;
    if (auto fault = order_fault(algorithm, truth, cell, previous, checked.problem.goal)) {
      return Misstep{i, std::move(*fault)};
    }
    if (const double right = truth.value(truth.to(cell));
        checks_g && g && std::abs(*g - right) > 1e-6 * right) {
      return Misstep{i, fmt::format("expands {} at g = {:.7g}, though the true g is {:.7g}",
                                    to_text(cell), *g, right)};
    }
    previous = cell;
  }
  return std::nullopt;
}

std::optional<Misstep> unlisted(const CheckedAnswer& checked, const Trace& trace) {
  const Maze& maze = *checked.problem.maze;
  if (trace.empty() && checked.best.size() > 1) {
    return Misstep{std::nullopt, "lists no expansions"};
  }
  std::vector<bool> is_expanded(maze.size().cells());
  for (const Expansion& expansion : trace) {
    is_expanded[maze.index(expansion.cell)] = true;
  }
  for (const Cell cell : checked.answer.path) {
    if (!checked.violation && cell != checked.problem.goal && !is_expanded[maze.index(cell)]) {
      return Misstep{std::nullopt,
                     fmt::format("never expands {}, though its path goes there", to_text(cell))};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Misstep> out_of_order(Algorithm algorithm, const CheckedAnswer& checked,
                                    const Trace& trace) {
  return walk(algorithm, checked, trace, false);
}

std::optional<Misstep> first_misstep(Algorithm algorithm, const CheckedAnswer& checked,
                                     const Trace& trace) {
  const bool checks_g = algorithm == Algorithm::bfs || checked.promise == Promise::cheapest;
  std::optional<Misstep> misstep = walk(algorithm, checked, trace, checks_g);
  return misstep ? misstep : unlisted(checked, trace);
}

}  // namespace mazebench::harness
