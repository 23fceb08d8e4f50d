// What is written in and beside cells that are large enough: numbers, weights, parents and rulers.
#pragma once

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

class QPainter;

namespace mazebench::viewer {

// Whether cells of this side have room for the recording's numbers.
bool shows_numbers(const Recording& recording, double cell);

// `cells` are those that can be seen. The snapshot has a recording.
void paint_numbers(QPainter& painter, const Placement& at, const QRect& cells,
                   const Snapshot& snapshot);
void paint_parents(QPainter& painter, const Placement& at, const QRect& cells,
                   const Snapshot& snapshot, bool has_numbers);
void paint_weights(QPainter& painter, const Placement& at, const QRect& cells, const Maze& maze);

// The numbers of the columns above the maze, and of the rows to its left, in type of that size.
void paint_rulers(QPainter& painter, const Placement& placement, const Snapshot& snapshot,
                  double size);

}  // namespace mazebench::viewer
