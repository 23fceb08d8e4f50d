// Why a solver that expands fewer cells can still be slower, as A* is against breadth-first search
// in a winding maze: time is the expansions times what each takes.
#pragma once

#include <string>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// A sentence on the two solvers for which that is most often so. Empty if it never is.
std::string trade_off(const Chart& chart, const Run& run);

}  // namespace mazebench::viewer
