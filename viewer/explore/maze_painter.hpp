// Paints one maze at one moment of a search. The work grows with the pixels, not with the search.
#pragma once

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

class QPainter;

namespace mazebench::viewer {

void paint_maze(QPainter& painter, const Placement& placement, const Snapshot& snapshot);

}  // namespace mazebench::viewer
