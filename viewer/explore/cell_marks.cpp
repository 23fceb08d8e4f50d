// What is written in cells that are large enough: numbers, weights and parents.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "viewer/explore/narration.hpp"
#include "viewer/explore/painters.hpp"

namespace mazebench::viewer {
namespace {

constexpr double smallest_type = 8;
constexpr double smallest_marked_cell = 16;  // with room for an arrow or a weight

// The size of a cell's one number, or of each of its three.
double number_size(const Recording& recording, double cell, bool are_three) {
  if (recording.openings.empty()) {
    return 0;
  }
  // The last cell opened is among the farthest, and so has about the longest number.
  const Recording::Opened& last = recording.openings.back();
  const double largest = recording.is_detailed
                             ? std::max(last.g + last.h + 1, recording.openings.front().h)
                             : static_cast<double>(recording.expansions.size());
  const double digits = std::max(static_cast<double>(short_number(largest).size()), 2.0);
  return cell * (are_three ? std::min(0.24, 0.68 / digits) : std::min(0.44, 1.2 / digits));
}

bool has_three_numbers(const Recording& recording, double cell) {
  return recording.is_detailed && recording.order == SearchOrder::f &&
         !recording.is_bidirectional() && number_size(recording, cell, true) >= smallest_type;
}

bool is_end(Cell cell, const Problem& problem) {
  return cell == problem.start || cell == problem.goal;
}

void paint_numbers(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  const Recording& recording = *snapshot.recording;
  const bool has_three = has_three_numbers(recording, at.cell);
  const double size = number_size(recording, at.cell, has_three);
  at.for_each_cell([&](Cell cell) {
    const Colour ink = is_end(cell, snapshot.problem) ? colours::paper : colours::ink;
    const auto write = [&](const std::string& text, double scale = 1, Position shift = {}) {
      draw_centred(canvas, text, at.box(cell).centre() + at.cell * shift,
                   {scale * size, ink, scale > 1});
    };
    const std::size_t index = snapshot.maze.index(cell);
    const auto* const opened = recording.opening(index, snapshot.moment);
    const auto* const from_goal = recording.opening(index, snapshot.moment, 1);
    const std::uint32_t expansion = recording.cells[0][index].expansion;
    if (!recording.is_detailed && expansion < snapshot.moment.expanded) {
      write(std::to_string(expansion + 1));
    } else if (!recording.is_detailed || (opened == nullptr && from_goal == nullptr)) {
      if (is_end(cell, snapshot.problem)) {
        write(cell == snapshot.problem.start ? "S" : "G", 0.6 * at.cell / size);
      }
    } else if (opened != nullptr && from_goal != nullptr) {
      write(short_number(opened->g) + "+" + short_number(from_goal->g), 0.6);
    } else if (recording.is_bidirectional()) {
      write(short_number((opened != nullptr ? opened : from_goal)->g));
    } else if (has_three) {
      write(short_number(opened->g + opened->h), 1.4, {0, 0.1});
      write(short_number(opened->g), 1, {-0.23, -0.26});
      write(short_number(opened->h), 1, {0.23, -0.26});
    } else {
      write(short_number(recording.priority(*opened)));
    }
  });
}

// An arrowhead at the side of each cell points to its parent.
void paint_parents(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  const double size = at.cell * (shows_numbers(*snapshot.recording, at.cell) ? 0.11 : 0.2);
  std::array<std::vector<Position>, 2> corners;  // in ink, and in white on the two ends
  at.for_each_cell([&](Cell cell) {
    for (const std::size_t side : {0U, 1U}) {
      const auto* const opened =
          snapshot.recording->opening(snapshot.maze.index(cell), snapshot.moment, side);
      if (opened != nullptr && opened->parent != Recording::never) {
        const Cell step = cell_at(snapshot.maze, opened->parent) - cell;
        const Position way{1.0 * std::clamp(step.x, -1, 1), 1.0 * std::clamp(step.y, -1, 1)};
        const Position tip = at.box(cell).centre() + at.cell / 2 * way;
        const Position back = -size / std::hypot(way.x, way.y) * way;
        const Position wing = 0.75 * Position{back.y, -back.x};
        auto& list = corners[is_end(cell, snapshot.problem) ? 1 : 0];
        list.insert(list.end(), {tip, tip + back + wing, tip + back - wing});
      }
    }
  });
  canvas.triangles(corners[0], colours::ink);
  canvas.triangles(corners[1], colours::paper);
}

}  // namespace

bool shows_numbers(const Recording& recording, double cell) {
  return number_size(recording, cell, false) >= smallest_type;
}

std::string_view numbers_meaning(const Recording& recording, double cell) {
  return has_three_numbers(recording, cell)
             ? "the cost so far (g) and the estimate of the rest (h), above their sum (f)"
             : order_words(recording).meaning;
}

bool shows_parents(const Recording& recording, double cell) {
  return cell >= smallest_marked_cell && recording.is_detailed &&
         recording.order != SearchOrder::wave;
}

void paint_cell_marks(Canvas& canvas, const Placement& at, const Snapshot& snapshot) {
  if (snapshot.recording != nullptr && shows_numbers(*snapshot.recording, at.cell)) {
    paint_numbers(canvas, at, snapshot);
  }
  if (snapshot.recording != nullptr && shows_parents(*snapshot.recording, at.cell)) {
    paint_parents(canvas, at, snapshot);
  }
  if (at.cell >= smallest_marked_cell) {
    // In the bottom right corner, out of the way of a search's numbers.
    const Type type{std::max(smallest_type, 0.2 * at.cell), colours::wall};
    at.for_each_cell([&](Cell cell) {
      if (const int weight = snapshot.maze.weight(cell); weight > 1) {
        const std::string text = (type.size > smallest_type ? "×" : "") + std::to_string(weight);
        const Box box = at.box(cell).grown(-0.03 * at.cell - 1);
        canvas.text(text, {box.right() - type.width(text), box.bottom()}, type);
      }
    });
  }
}

}  // namespace mazebench::viewer
