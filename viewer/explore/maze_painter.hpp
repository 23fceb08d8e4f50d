// Paints one maze at one moment of a search. The work grows with the pixels, not with the search.
#pragma once

#include "viewer/explore/camera.hpp"
#include "viewer/explore/snapshot.hpp"

namespace mazebench::viewer {

void paint_maze(Canvas& canvas, const Placement& at, const Snapshot& snapshot);

}  // namespace mazebench::viewer
