// What a chart shows, in one short sentence that claims no difference within the spread.
#pragma once

#include <string>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// Empty for a chart with no values.
std::string finding_of(const Chart& chart);

}  // namespace mazebench::viewer
