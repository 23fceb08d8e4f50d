#include "viewer/explore/cell_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "viewer/explore/narration.hpp"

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

void draw_centred(Canvas& canvas, const std::string& text, Position centre, const Type& type) {
  canvas.text(text, centre + Position{-type.width(text) / 2, 0.36 * type.size}, type);
}

bool is_end(Cell cell, const Problem& problem) {
  return cell == problem.start || cell == problem.goal;
}

// The least of 1, 2, 5, 10, 20 and so on that is so many cells.
int round_step(double cells) {
  int step = 1;
  for (int i = 0; step < cells; ++i) {
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  }
  return step;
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
      write(short_number(priority(recording.order, *opened)));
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

// In the bottom right corner, out of the way of a search's numbers.
void paint_weights(Canvas& canvas, const Placement& at, const Maze& maze) {
  if (!maze.has_terrain() || at.cell < smallest_marked_cell) {
    return;
  }
  const Type type{std::max(smallest_type, 0.2 * at.cell), colours::wall};
  at.for_each_cell([&](Cell cell) {
    if (maze.weight(cell) > 1) {
      const std::string text =
          (type.size > smallest_type ? "×" : "") + std::to_string(maze.weight(cell));
      const Box box = at.box(cell).grown(-0.03 * at.cell - 1);
      canvas.text(text, {box.right() - type.width(text), box.bottom()}, type);
    }
  });
}

void paint_rulers(Canvas& canvas, const Placement& at, const Snapshot& snapshot, double size) {
  const Cell current = snapshot.current().value_or(Cell{-1, -1});
  const auto label = [&](int number, int marked, Position centre) {
    draw_centred(canvas, std::to_string(number), centre,
                 {size, number == marked ? colours::current : colours::faint_ink});
  };
  const auto width_of = [&](int number) {
    return 0.65 * size * static_cast<double>(std::to_string(number).size());
  };
  const int across = round_step((width_of(at.last.x) + 0.6 * size) / at.cell);
  for (int x = at.first.x; x <= at.last.x; ++x) {
    const double centre = at.box({x, 0}).centre().x;
    if (x % across == 0 && at.shown.contains({centre, at.shown.y})) {
      label(x, current.x, {centre, at.shown.y - 0.7 * size});
    }
  }
  const int down = round_step(1.3 * size / at.cell);
  for (int y = at.first.y; y <= at.last.y; ++y) {
    const double centre = at.box({0, y}).centre().y;
    if (y % down == 0 && at.shown.contains({at.shown.x, centre})) {
      label(y, current.y, {at.shown.x - 0.35 * size - width_of(y) / 2, centre});
    }
  }
}

}  // namespace mazebench::viewer
