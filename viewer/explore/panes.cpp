#include "viewer/explore/panes.hpp"

#include <QPainter>
#include <algorithm>

#include "harness/text/notation.hpp"
#include "viewer/explore/cell_marks.hpp"
#include "viewer/explore/narration.hpp"
#include "viewer/explore/pane_painter.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

// In ems.
constexpr double margin = 0.6;
constexpr double heading_line = 1.35;
constexpr double legend_line = 1.5;

QRectF caption_box(const Panes& panes, QSizeF size, double em) {
  const double width = size.width() - 2 * margin * em;
  const double height = panes.caption.empty() ? 0 : Type{em}.height(qt(panes.caption), width);
  return {margin * em, (heading_line + 0.4) * em, width, std::min(height, size.height() / 4)};
}

Moment moment_of(const Lane& lane, const Playback& playback) {
  return lane.recording ? lane.recording->at(playback.clock(), playback.now()) : Moment{};
}

std::vector<Key> legend(const Playback& playback, bool names_cells) {
  const auto key = [](const char* text, Colour fill, Colour outline = 0) {
    return Key{text, QColor::fromRgba(fill), QColor::fromRgba(outline), outline == colours::ink};
  };
  std::vector keys{key("start", colours::start),
                   key("goal", colours::goal),
                   key("wall", colours::wall),
                   key("open", colours::open),
                   key("closed", colours::closed),
                   key("path", colours::path, colours::path_line),
                   key("this step", colours::paper, colours::current),
                   key("next", colours::paper, colours::ink)};
  if (playback.race().problem.maze->has_terrain()) {
    keys.push_back(key("weight", on_terrain(colours::paper, 5)));
  }
  if (playback.clock() == Clock::scanned) {
    keys.push_back(key("swept", colours::swept));
  }
  if (names_cells) {
    keys.push_back(key("in the caption", colours::paper, colours::named));
  }
  return keys;
}

// What the cells hold, where they are large enough to hold anything.
QString numbers_key(const Race& race, double cell) {
  QStringList keys;
  bool has_parents = false;
  for (const Lane& lane : race.lanes) {
    if (lane.recording && shows_numbers(*lane.recording, cell)) {
      keys.append(qt(numbers_name(numbers_of(*lane.recording))));
      has_parents |= lane.recording->is_detailed && lane.recording->order != SearchOrder::wave;
    }
  }
  keys.removeDuplicates();
  return keys.empty() ? "" : "Cells: " + keys.join("; ") + (has_parents ? "; ▸ to the parent" : "");
}

// The race as it plays at its normal speed, with a pause at each end.
std::vector<Frame> film_of(Panes panes, QSize size, double em) {
  constexpr std::chrono::milliseconds interval(100);
  std::vector<Frame> frames;
  const auto shoot = [&](std::chrono::milliseconds duration) {
    panes.follow(size, em);
    frames.push_back({[=](QPainter& painter) { panes.paint(painter, size, em); }, duration});
  };
  Playback& playback = panes.playback;
  playback.seek(0);
  playback.set_speed(0);
  playback.toggle_play();
  shoot(10 * interval);
  while (playback.is_playing()) {
    const Tick before = playback.now();
    playback.advance(std::chrono::duration<double>(interval).count());
    if (playback.now() == before) {
      frames.back().duration += interval;
    } else {
      shoot(playback.is_playing() ? interval : 40 * interval);
    }
  }
  return frames;
}

}  // namespace

std::vector<QRectF> Panes::layout(QSizeF size, double em) const {
  const QRectF above = caption_box(*this, size, em);
  const double top = above.bottom() + 0.4 * em;
  const double height = size.height() - top - legend_line * em;
  const Size maze = playback.race().problem.maze->size();
  const auto count = static_cast<int>(playback.race().lanes.size());
  const double gap = 0.7 * em;

  // Of the grids that the panes can form, the one with the largest cells.
  std::vector<QRectF> best;
  double largest = -1e9;
  for (int columns = count; columns >= 1; --columns) {
    const int rows = (count + columns - 1) / columns;
    const QSizeF pitch((above.width() + gap) / columns, height / rows);
    const double width = pitch.width() - gap - pane_margins(maze, 0, em).left();
    const QMarginsF around = pane_margins(maze, width, em);
    const QSizeF room(std::max(1.0, width),
                      std::max(1.0, pitch.height() - around.top() - around.bottom()));
    const double cell = std::min(room.width() / maze.width, room.height() / maze.height);
    // One row is easier to compare along, so another grid must be clearly better.
    if (cell > 1.15 * largest && (best.empty() || room.height() > em)) {
      largest = cell;
      best.clear();
      for (int i = 0; i < count; ++i) {
        const auto [down, across] = std::div(i, columns);
        const QPointF corner(above.left() + around.left() + across * pitch.width(),
                             top + around.top() + down * pitch.height());
        best.emplace_back(corner.toPoint(), room.toSize());
      }
    }
  }
  return best;
}

void Panes::paint(QPainter& painter, QSizeF size, double em) const {
  const Race& race = playback.race();
  const Size maze = race.problem.maze->size();
  const std::vector<QRectF> rooms = layout(size, em);
  painter.fillRect(QRectF({}, size), QColor(colours::paper));
  painter.setRenderHint(QPainter::Antialiasing);

  const QRectF heading(margin * em, 0.3 * em, size.width() - 2 * margin * em, heading_line * em);
  const QString numbers = numbers_key(race, cameras.front().place(maze, rooms.front()).cell);
  const Type small{0.85 * em, colours::faint_ink};
  const double numbers_width = std::min(small.width(numbers) + em, heading.width() / 2);
  draw_line(painter, heading.adjusted(heading.width() - numbers_width, 0, 0, 0), numbers, small,
            Qt::AlignRight);
  draw_line(painter, heading.adjusted(0, 0, -numbers_width, 0),
            qt(fmt::format("{}  ·  {}×{}  ·  {}{}{}", name, maze.width, maze.height,
                           harness::to_text(race.rules),
                           race.problem.maze->has_terrain() ? " × weight" : "",
                           is_caption_stale ? "  ·  changed since the caption" : "")),
            small);
  draw_fitted(painter, caption_box(*this, size, em), qt(caption),
              {em, mixed(colours::ink, colours::paper, is_caption_stale ? 0.6 : 0)});

  const std::vector<Cell> named = cells_named_in(is_caption_stale ? "" : caption);
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    const Lane& lane = race.lanes[i];
    const Snapshot snapshot{race.problem,     lane.recording.get(),   moment_of(lane, playback),
                            playback.clock(), !playback.is_playing(), named};
    paint_pane(painter, race, lane, snapshot, cameras[i].place(maze, rooms[i]), rooms[i], em);
  }
  const std::vector<Key> keys = legend(playback, !named.empty());
  draw_legend(painter, {heading.left(), size.height() - legend_line * em, heading.width(), 0}, keys,
              {std::min(0.85 * em, heading.width() / (5.8 * static_cast<double>(keys.size())))});
}

void Panes::follow(QSizeF size, double em) {
  const Race& race = playback.race();
  const Maze& maze = *race.problem.maze;
  const std::vector<QRectF> rooms = layout(size, em);
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    const Lane& lane = race.lanes[i];
    if (!lane.recording) {
      continue;
    }
    if (const auto cell = current_cell(*lane.recording, maze, moment_of(lane, playback))) {
      cameras[i].follow(*cell, maze.size(), rooms[i]);
    }
  }
}

Picture Panes::picture(QSize size, double em) const {
  return {size, [panes = *this, size, em](QPainter& painter) { panes.paint(painter, size, em); },
          [panes = *this, size, em] {
            if (panes.playback.race().is_pending()) {
              throw harness::InputError("the searches are still being recorded");
            }
            return film_of(panes, size, em);
          }};
}

}  // namespace mazebench::viewer
