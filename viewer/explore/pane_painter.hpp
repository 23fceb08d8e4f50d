// One solver's pane: its name and counts, its maze, its open list, and what it has just done.
#pragma once

#include <QRectF>

#include "viewer/explore/maze_painter.hpp"
#include "viewer/explore/race.hpp"

namespace mazebench::viewer {

// What a pane of that width needs around the room for its maze.
QMarginsF pane_margins(Size maze, double width, double em);

// The line with the solver's name.
QRectF title_box(const Placement& placement, const QRectF& room, double em);

void paint_pane(QPainter& painter, const Race& race, const Lane& lane, const Snapshot& snapshot,
                const Placement& placement, const QRectF& room, double em);

}  // namespace mazebench::viewer
