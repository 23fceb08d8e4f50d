#include "harness/verify/legal_moves.hpp"

#include <optional>

#include "harness/verify/replay.hpp"

namespace mazebench::harness {
namespace {

std::uint8_t allowed_from(const Maze& maze, Rules rules, Cell from) {
  unsigned allowed = 0;
  for (std::size_t step = 0; step < LegalMoves::steps.size() && maze.is_free(from); ++step) {
    allowed |= violation_of(maze, rules, from, from + LegalMoves::steps[step]) ? 0 : 1U << step;
  }
  return static_cast<std::uint8_t>(allowed);
}

}  // namespace

StepLengths::StepLengths(CostModel model) {
  if (model == CostModel::ten_fourteen) {
    straight = 10;
    diagonal = 14;
  } else if (model == CostModel::octile) {
    // A convergent of √2, so no fraction with a denominator up to max_side² lies between the two.
    // It is the one after the solvers', so that they do not share even this.
    straight = 1311738121;
    diagonal = 1855077841;
  }
}

StepLengths StepLengths::one_each() {
  StepLengths lengths(CostModel::unit);
  lengths.reads_terrain = false;
  return lengths;
}

LegalMoves::LegalMoves(const Maze& maze, Rules rules)
    : width_(maze.width()),
      has_diagonals_(rules.moves == Moves::eight),
      allowed_(maze.size().cells()),
      weights_(maze.has_terrain() ? maze.size().cells() : 0) {
  for (std::size_t step = 0; step < steps.size(); ++step) {
    strides_[step] = steps[step].x + std::ptrdiff_t{steps[step].y} * maze.width();
  }
  // A cell's moves depend only on the 3×3 block round it, so the replay is asked once for each.
  std::array<std::optional<std::uint8_t>, 512> known{};
  for (int y = 0; y < maze.height(); ++y) {
    const auto column = [&](int x) {
      return (maze.is_free({x, y - 1}) ? 1U : 0U) | (maze.is_free({x, y}) ? 2U : 0U) |
             (maze.is_free({x, y + 1}) ? 4U : 0U);
    };
    unsigned block = column(0);
    for (int x = 0; x < maze.width(); ++x) {
      block = (block << 3U | column(x + 1)) % known.size();
      if (!known[block]) {
        known[block] = allowed_from(maze, rules, {x, y});
      }
      allowed_[index({x, y})] = *known[block];
    }
  }
  for (std::size_t place = 0; place < weights_.size(); ++place) {
    weights_[place] = static_cast<std::uint8_t>(maze.weight(cell(place)));
  }
}

}  // namespace mazebench::harness
