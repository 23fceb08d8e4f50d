#include "viewer/explore/panes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

#include "harness/text/notation.hpp"
#include "viewer/explore/narration.hpp"

namespace mazebench::viewer {
namespace {

// From top to bottom. Nothing that a stroke can change moves them.
struct Bands {
  Box heading;
  Box words;
  Box panes;
  Box legend;
  Box numbers;
};

Bands bands_of(const Panes& panes) {
  const double em = panes.em;
  const double x = 0.6 * em;
  const double width = std::max(1.0, panes.width - 2 * x);
  const double rows = std::min(std::ceil(55 * em / width), 3.0);
  const double words = std::max(wrapped_height(panes.question, {em, colours::ink, true}, width),
                                wrapped_height(panes.caption, {em}, width));
  Bands bands{};
  bands.heading = {x, 0.3 * em, width, (width < 36 * em ? 2.2 : 1.2) * em};
  bands.words = {x, bands.heading.bottom(), width, std::min(words, panes.height / 4)};
  bands.numbers = {x, panes.height - (rows + 0.2) * em, width, rows * em};
  bands.legend = {x, bands.numbers.y - 1.3 * rows * em, width, 1.3 * rows * em};
  const double top = bands.words.bottom() + 0.4 * em;
  bands.panes = {x, top, width, bands.legend.y - top};
  return bands;
}

std::vector<PaneLayout> grid_of(const Panes& panes, const Box& area, int columns, bool is_beside) {
  const Searches& searches = panes.playback.searches;
  const auto count = static_cast<int>(searches.panes.size());
  const int rows = (count + columns - 1) / columns;
  const double em = count > 2 ? std::max(0.8 * panes.em, std::min(panes.em, 14.0)) : panes.em;
  const Position pitch{std::floor((area.width + 0.7 * em) / columns),
                       std::floor(area.height / rows)};
  std::vector<PaneLayout> grid;
  for (int i = 0; i < count; ++i) {
    const auto [down, across] = std::div(i, columns);
    const Box frame{area.x + across * pitch.x, area.y + down * pitch.y, pitch.x - 0.7 * em,
                    pitch.y};
    grid.push_back(
        lay_out_pane(frame, searches.problem.maze->size(), panes.cameras.at(i), em, is_beside));
  }
  return grid;
}

Snapshot snapshot_of(const Playback& playback, std::size_t pane, std::span<const Cell> named = {}) {
  return {playback.searches.problem, playback.searches.panes[pane],
          playback.unit(),           playback.now(),
          !playback.is_playing(),    named};
}

bool is_asking(const Panes& panes) {
  return !panes.question.empty() &&
         (panes.playback.now() < panes.playback.end() || panes.caption.empty());
}

std::string heading_of(const Panes& panes) {
  const Searches& searches = panes.playback.searches;
  const Maze& maze = *searches.problem.maze;
  return fmt::format("{} · {}×{} · {}{}{}", panes.name, maze.width(), maze.height(),
                     harness::to_text(searches.rules), maze.has_terrain() ? " × weight" : "",
                     panes.is_caption_stale ? " · changed since the caption" : "");
}

std::vector<LegendKey> legend_of(const Playback& playback, bool names_cells) {
  const auto any = [&](const auto& has) {
    return std::ranges::any_of(playback.searches.panes, has);
  };
  const bool has_sides = any(
      [](const PaneSearch& pane) { return pane.recording && pane.recording->is_bidirectional(); });
  std::vector<LegendKey> keys;
  const auto add = [&](bool is_needed, LegendKey key) {
    if (is_needed) {
      keys.push_back(std::move(key));
    }
  };
  add(true, {"start", colours::start});
  add(true, {"goal", colours::goal});
  add(true, {"wall", colours::wall});
  add(playback.searches.problem.maze->has_terrain(), {"terrain", terrain_colour(5)});
  add(true, {"open", colours::open});
  add(true, {"closed", colours::closed});
  add(has_sides, {"from the goal", colours::closed_from_goal, colours::open_from_goal});
  add(has_sides, {"both sides", colours::met});
  add(has_sides, {"first meeting", colours::met, colours::ink});
  add(true, {"path", colours::path, colours::path_line});
  add(true, {"this step", colours::paper, colours::current});
  add(true, {"next", colours::paper, colours::ink, true});
  add(playback.unit() == TickUnit::scanned, {"swept", colours::swept});
  add(names_cells, {"in the caption", colours::paper, colours::named});
  add(any([](const PaneSearch& pane) { return pane.wrong_step.has_value(); }),
      {"first wrong step", colours::paper, colours::alarm});
  return keys;
}

// What the cells hold, where they are large enough to hold anything.
std::string numbers_key(const Searches& searches, double cell) {
  std::vector<std::pair<std::string_view, std::string>> meanings;  // and the solvers of each
  bool has_parents = false;
  for (const PaneSearch& pane : searches.panes) {
    has_parents = has_parents || (pane.recording && shows_parents(*pane.recording, cell));
    if (pane.recording && shows_numbers(*pane.recording, cell)) {
      const std::string_view meaning = numbers_meaning(*pane.recording, cell);
      if (!meanings.empty() && meanings.back().first == meaning) {
        meanings.back().second += ", " + pane.solver;
      } else {
        meanings.emplace_back(meaning, pane.solver);
      }
    }
  }
  std::string text = meanings.empty() ? "Larger cells show numbers. " : "";
  for (const auto& [meaning, solvers] : meanings) {
    text += fmt::format("{} {}: {}. ", text.empty() ? "Numbers in" : "In", solvers, meaning);
  }
  return text + (has_parents ? "▸ points to the parent." : "");
}

}  // namespace

double Panes::height_for(int columns) const {
  Panes tall = *this;
  tall.height = 1e5;
  tall.cameras = {};
  const Box area = bands_of(tall).panes;
  const std::vector<PaneLayout> grid = grid_of(tall, area, columns, false);
  const double rows = std::ceil(static_cast<double>(grid.size()) / columns);
  const PaneLayout& pane = grid.front();
  const double maze = std::clamp(pane.maze.shown.height, std::min(6 * em, pane.maze.room.width),
                                 pane.maze.room.width);
  return std::ceil(tall.height - rows * (pane.maze.room.height - maze - 1));
}

// Of the ways to arrange the panes, the one with the largest cells. One row is the easiest to
// compare along, so another must be clearly better.
std::vector<PaneLayout> Panes::layout() const {
  const Box area = bands_of(*this).panes;
  const Size maze = playback.searches.problem.maze->size();
  std::vector<PaneLayout> best;
  double largest = 0;
  for (const bool is_beside : {false, true}) {
    for (auto columns = static_cast<int>(playback.searches.panes.size()); columns >= 1; --columns) {
      std::vector<PaneLayout> grid = grid_of(*this, area, columns, is_beside);
      const Box& room = grid.front().maze.room;
      const double cell = std::min(room.width / maze.width, room.height / maze.height);
      if (best.empty() ||
          (cell > 1.15 * largest && room.height > (is_beside ? 11 : 1) * grid.front().em)) {
        largest = cell;
        best = std::move(grid);
      }
    }
  }
  return best;
}

Target Panes::target_at(Position at) const {
  const std::vector<PaneLayout> grid = layout();
  for (std::size_t pane = 0; pane < grid.size(); ++pane) {
    const Placement& maze = grid[pane].maze;
    if (playback.searches.panes[pane].astar && grid[pane].title.contains(at)) {
      return {pane, true};
    }
    for (const Cell end : {playback.searches.problem.start, playback.searches.problem.goal}) {
      if (maze.room.contains(at) && maze.marker(end).contains(at)) {
        return {pane, false, end, end};
      }
    }
    if (maze.room.contains(at)) {
      return {pane, false, maze.cell_at(at)};
    }
  }
  return {};
}

void Panes::paint(Canvas& canvas) const {
  const Bands bands = bands_of(*this);
  const std::vector<PaneLayout> grid = layout();
  const std::string& words = is_asking(*this) ? question : caption;
  canvas.fill({0, 0, width, height}, colours::paper);
  draw_paragraph(canvas, bands.heading, heading_of(*this), {0.85 * em, colours::faint_ink});
  draw_paragraph(
      canvas, bands.words, words,
      {em, mixed(colours::ink, colours::paper, is_caption_stale ? 0.6 : 0), is_asking(*this)});
  const std::vector<Cell> named = cells_named_in(is_caption_stale ? std::string_view() : words);
  for (std::size_t i = 0; i < grid.size(); ++i) {
    paint_pane(canvas, grid[i], snapshot_of(playback, i, named), playback.searches.rules);
  }
  draw_legend(canvas, bands.legend, legend_of(playback, !named.empty()), {0.8 * em});
  draw_paragraph(canvas, bands.numbers, numbers_key(playback.searches, grid.front().maze.cell),
                 {0.8 * em, colours::faint_ink});
}

std::vector<std::string> Panes::text() const {
  std::vector lines{heading_of(*this), is_asking(*this) ? question : caption};
  for (std::size_t i = 0; i < playback.searches.panes.size(); ++i) {
    lines.push_back(pane_text(snapshot_of(playback, i)));
  }
  return lines;
}

// Every pane then shows the same part of the maze.
void Panes::zoom(double factor, std::optional<Position> anchor) {
  const std::size_t pane = anchor ? target_at(*anchor).pane : 0;
  const Placement at = layout()[pane].maze;
  cameras.at(pane).zoom(at, factor,
                        anchor && at.room.contains(*anchor) ? *anchor : at.room.centre());
  cameras.fill(Camera(cameras.at(pane)));
  if (!anchor) {
    follow();
  }
}

void Panes::pan(Position pixels) {
  const std::vector<PaneLayout> grid = layout();
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    cameras.at(i).pan(grid[i % grid.size()].maze, pixels);
  }
}

void Panes::follow() {
  const std::vector<PaneLayout> grid = layout();
  for (std::size_t i = 0; i < grid.size(); ++i) {
    if (const std::optional<Cell> cell = snapshot_of(playback, i).current()) {
      cameras.at(i).follow(grid[i].maze, *cell);
    }
  }
}

}  // namespace mazebench::viewer
