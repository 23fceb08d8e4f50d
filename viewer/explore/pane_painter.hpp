// One solver's pane: its name and counts, its maze, its open list, and what it has just done.
#pragma once

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

struct PaneLayout {
  double em = 0;
  bool is_beside = false;  // the words stand in a column beside the maze
  Box room{};              // for the maze
  Placement maze{};
  Box title{};  // the solver's name, and an A*'s heuristic
  Box counts{};
  Box footer{};
};

// The words stay close to the maze, wherever the camera puts that.
PaneLayout lay_out_pane(const Box& frame, Size maze, const Camera& camera, double em,
                        bool is_beside);

void paint_pane(Canvas& canvas, const PaneLayout& layout, const Snapshot& snapshot, Rules rules);

}  // namespace mazebench::viewer
