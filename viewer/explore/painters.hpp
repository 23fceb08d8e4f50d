// The painters of one solver's pane, from the outside in. Their work grows with the pixels, not
// with the search.
#pragma once

#include <string_view>

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

struct PaneLayout {
  double em = 0;
  bool is_beside = false;  // the words stand in a column beside the maze
  Placement maze;
  Box title{};  // the solver's name, and an A*'s heuristic
  Box counts{};
  Box footer{};
};

// The words stay close to the maze, wherever the camera puts that.
PaneLayout lay_out_pane(const Box& frame, Size maze, const Camera& camera, double em,
                        bool is_beside);

void paint_pane(Canvas& canvas, const PaneLayout& layout, const Snapshot& snapshot, Rules rules);
void paint_maze(Canvas& canvas, const Placement& at, const Snapshot& snapshot);
void paint_cell_marks(Canvas& canvas, const Placement& at, const Snapshot& snapshot);

// Whether cells of this side have room for the recording's numbers.
bool shows_numbers(const Recording& recording, double cell);
std::string_view numbers_meaning(const Recording& recording, double cell);
// Lee's solvers keep none, since they walk back by the numbers; and a program's are not known.
bool shows_parents(const Recording& recording, double cell);

}  // namespace mazebench::viewer
