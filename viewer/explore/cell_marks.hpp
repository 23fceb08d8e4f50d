// What is written in and beside cells that are large enough: numbers, weights, parents and rulers.
#pragma once

#include <string_view>

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

// Whether cells of this side have room for the recording's numbers.
bool shows_numbers(const Recording& recording, double cell);
std::string_view numbers_meaning(const Recording& recording, double cell);
// Lee's solvers keep none, since they walk back by the numbers; and a program's are not known.
bool shows_parents(const Recording& recording, double cell);

// The snapshot has a recording.
void paint_numbers(Canvas& canvas, const Placement& at, const Snapshot& snapshot);
void paint_parents(Canvas& canvas, const Placement& at, const Snapshot& snapshot);

void paint_weights(Canvas& canvas, const Placement& at, const Maze& maze);
// The numbers of the columns above the maze, and of the rows to its left, in type of that size.
void paint_rulers(Canvas& canvas, const Placement& at, const Snapshot& snapshot, double size);

}  // namespace mazebench::viewer
