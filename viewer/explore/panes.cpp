#include "viewer/explore/panes.hpp"

#include <QPainter>
#include <algorithm>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "viewer/explore/maze_painter.hpp"
#include "viewer/explore/narration.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

using harness::grouped;

// In ems.
constexpr double margin = 0.6;
constexpr double line = 1.35;
constexpr double above_maze = 2 * line + 0.4;
constexpr double below_maze = 2 * line + 0.4;
constexpr double narrowest_text = 18;

double heading_height(const Panes& panes, double width, double em) {
  return (margin + line + 0.3) * em +
         (panes.point.empty() ? 0 : Type{em}.height(qt(panes.point), width) + 0.3 * em);
}

QString counts_text(const Moment& moment, double width, Type type) {
  const QString all =
      qt(fmt::format("{} expanded   {} generated   {} scanned", grouped(moment.expanded),
                     grouped(moment.generated), grouped(moment.scanned)));
  return width >= 29 * type.size && type.width(all) <= width
             ? all
             : qt(fmt::format("{} expanded   {} scanned", grouped(moment.expanded),
                              grouped(moment.scanned)));
}

QString stage_text(Stage stage) {
  if (stage == Stage::search) {
    return "searching";
  }
  return stage == Stage::recovery ? "recovering the path" : "done";
}

void draw_fitted(QPainter& painter, const QRectF& box, const QString& text, Type type) {
  while (type.size > 8 && type.height(text, box.width()) > box.height()) {
    type.size -= 1;
  }
  draw_paragraph(painter, box, text, type);
}

void paint_footer(QPainter& painter, const QRectF& box, const Race& race, const Snapshot& snapshot,
                  double em) {
  if (snapshot.moment.stage != Stage::done) {
    draw_fitted(painter, box, qt(narrate(*snapshot.recording, *race.problem.maze, snapshot.moment)),
                {em});
    return;
  }
  QRectF row(box.topLeft(), QSizeF(box.width(), 1.2 * em));
  for (const auto& [text, is_best] : findings(*snapshot.recording, race)) {
    draw_line(painter, row, qt(text), {em, is_best ? colours::ink : colours::alarm, true});
    row.translate(0, line * em);
  }
}

void paint_pane(QPainter& painter, const Panes& panes, const Lane& lane, const QRectF& room,
                double em) {
  const Playback& playback = panes.playback;
  const Race& race = playback.race();
  const Placement placement = panes.camera.place(race.problem.maze->size(), room);
  const Snapshot snapshot{
      race.problem, lane.recording.get(),
      lane.recording ? lane.recording->at(playback.clock(), playback.now()) : Moment{},
      playback.clock()};
  paint_maze(painter, placement, snapshot);

  // The words stay close to the maze, wherever that lies in its room.
  const QRectF& maze = placement.shown;
  const double width = std::max(maze.width(), std::min(narrowest_text * em, room.width()));
  const QRectF title(maze.center().x() - width / 2, maze.top() - above_maze * em, width, line * em);
  const QRectF footer(title.left(), maze.bottom() + 0.4 * em, width, 2 * line * em);
  const Type name{1.15 * em, colours::ink, true};
  painter.fillRect(QRectF(title.left(), title.top() + 0.1 * em, 0.35 * em, 1.15 * em),
                   QColor(solver_colour(lane.solver)));
  draw_line(painter, title.adjusted(0.7 * em, 0, 0, 0), qt(lane.solver), name);
  if (!lane.recording) {
    draw_fitted(painter, footer, lane.is_pending() ? "Recording the search…" : qt(lane.excuse),
                {0.9 * em, colours::faint_ink});
    return;
  }
  const bool is_recovering = snapshot.moment.stage == Stage::recovery;
  draw_line(painter, title.adjusted(name.width(qt(lane.solver)) + 1.2 * em, 0, 0, 0),
            playback.now() == 0 ? "ready" : stage_text(snapshot.moment.stage),
            {0.9 * em, is_recovering ? colours::current : colours::faint_ink, is_recovering},
            Qt::AlignRight);
  draw_line(painter, title.translated(0, line * em), counts_text(snapshot.moment, width, {em}),
            {em});
  paint_footer(painter, footer, race, snapshot, em);
}

std::vector<Key> legend(const Playback& playback) {
  const auto key = [](const char* text, Colour fill, Colour outline = 0) {
    return Key{text, QColor::fromRgba(fill), QColor::fromRgba(outline)};
  };
  std::vector keys{key("start", colours::start),
                   key("goal", colours::goal),
                   key("wall", colours::wall),
                   key("open", colours::open),
                   key("closed", colours::closed),
                   key("path", colours::path, colours::path_line),
                   key("this step", colours::paper, colours::current)};
  if (playback.clock() == Clock::scanned) {
    keys.push_back(key("swept in this wave", colours::swept));
  }
  return keys;
}

// What the numbers in the cells are, where there are any.
QString numbers_key(const Race& race, double cell) {
  QStringList keys;
  for (const Lane& lane : race.lanes) {
    if (lane.recording && shows_numbers(*lane.recording, cell)) {
      constexpr std::array meanings{"Lee's waves", "dijkstra's g", "greedy's h", "g and h above f"};
      keys.append(meanings[static_cast<std::size_t>(lane.recording->numbers)]);
    }
  }
  keys.removeDuplicates();
  return keys.empty() ? "" : "Numbers: " + keys.join("; ");
}

}  // namespace

std::vector<QRectF> Panes::layout(QSizeF size, double em) const {
  const double width = size.width() - 2 * margin * em;
  const double top = heading_height(*this, width, em);
  const double height = size.height() - top - 2 * em;
  const Size maze = playback.race().problem.maze->size();
  const auto count = static_cast<int>(playback.race().lanes.size());
  const double gap = 0.9 * em;

  // Of the grids that the panes can form, the one with the largest cells.
  std::vector<QRectF> best;
  double largest = -1e9;
  for (int columns = count; columns >= 1; --columns) {
    const int rows = (count + columns - 1) / columns;
    const QSizeF pitch((width + gap) / columns, height / rows);
    const QSizeF room(std::max(1.0, pitch.width() - gap),
                      std::max(1.0, pitch.height() - (above_maze + below_maze + 0.3) * em));
    const double cell = std::min(room.width() / maze.width, room.height() / maze.height);
    // One row is easier to compare along, so another grid must be clearly better.
    if (cell > 1.15 * largest && (best.empty() || room.height() > em)) {
      largest = cell;
      best.clear();
      for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        const QPointF corner(margin * em + column * pitch.width(),
                             top + above_maze * em + row * pitch.height());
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

  const QRectF heading(margin * em, 0.6 * margin * em, size.width() - 2 * margin * em, line * em);
  const QString numbers = numbers_key(race, camera.place(maze, rooms.front()).cell);
  const Type small{0.9 * em, colours::faint_ink};
  const double numbers_width = std::min(small.width(numbers) + em, heading.width() / 2);
  draw_line(painter, heading.adjusted(heading.width() - numbers_width, 0, 0, 0), numbers, small,
            Qt::AlignRight);
  draw_line(painter, heading.adjusted(0, 0, -numbers_width, 0),
            qt(fmt::format("{}  ·  {}×{}  ·  {}", name, maze.width, maze.height,
                           harness::to_text(race.rules))),
            {em, colours::faint_ink});
  draw_paragraph(painter, heading.adjusted(0, (line + 0.2) * em, 0, 5 * em), qt(point), {em});

  for (std::size_t i = 0; i < rooms.size(); ++i) {
    paint_pane(painter, *this, race.lanes[i], rooms[i], em);
  }
  draw_legend(painter, {heading.left(), size.height() - 1.8 * em, heading.width(), 0},
              legend(playback), {0.9 * em});
}

}  // namespace mazebench::viewer
