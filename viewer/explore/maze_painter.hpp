// Paints one maze at one moment of a search. The work grows with the pixels, not with the search.
#pragma once

#include "viewer/explore/camera.hpp"
#include "viewer/explore/recording.hpp"

class QPainter;

namespace mazebench::viewer {

struct Snapshot {
  const Problem& problem;
  const Recording* recording;  // null for the bare maze
  Moment moment;
  Clock clock;
};

void paint_maze(QPainter& painter, const Placement& placement, const Snapshot& snapshot);

// Whether cells of this side have room for the recording's numbers.
bool shows_numbers(const Recording& recording, double cell);

}  // namespace mazebench::viewer
