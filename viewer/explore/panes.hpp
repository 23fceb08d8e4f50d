// The explorer's picture: a heading, a pane for each solver, and the legend.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "viewer/explore/painters.hpp"
#include "viewer/explore/playback.hpp"

namespace mazebench::viewer {

// What lies under a pointer.
struct Target {
  std::size_t pane = 0;
  bool is_heuristic = false;
  std::optional<Cell> cell{};  // anywhere in the room for a maze, so it may be outside the maze
  std::optional<Cell> end{};   // the start or the goal
};

// A copy is cheap, and can be given another size or moment for an export.
struct Panes {
  // The host sets these three. `em` is the size of the type.
  double width = 1280;
  double height = 720;
  double em = 16;

  Playback playback{};
  // They share a zoom, but each follows its own solver.
  std::array<Camera, most_panes> cameras{};
  std::string name{};
  std::string question{};  // stands in the caption's place until the searches end
  std::string caption{};
  bool is_caption_stale = false;  // the searches are not those that it was written for

  // The height at which the mazes fill this width, in so many columns.
  double height_for(int columns) const;
  std::vector<PaneLayout> layout() const;
  Target target_at(Position at) const;
  void paint(Canvas& canvas) const;
  // The heading, the question or the caption, and then a line for each pane with its counts and its
  // step or its result: "astar: 21 expanded, 30 generated, 22 scanned. 14 moves (fewest: 14), ...".
  std::vector<std::string> text() const;

  // About that position, or else the middle. A factor of 0 shows the whole maze.
  void zoom(double factor, std::optional<Position> anchor = {});
  void pan(Position pixels);
  // Brings each pane's current cell into view.
  void follow();
};

}  // namespace mazebench::viewer
