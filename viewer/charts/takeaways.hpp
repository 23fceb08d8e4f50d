// What a chart shows, in a sentence or two that are computed from its data. None claims a
// difference that lies within the spread.
#pragma once

#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// The chart has its series, which were read from these runs.
std::vector<std::string> takeaways(const Chart& chart, const std::vector<Run>& runs);

}  // namespace mazebench::viewer
