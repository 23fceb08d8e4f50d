// Results as one HTML page that needs no network and no script: the findings, the charts that
// carry them, the table, the machine and the method.
#pragma once

#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// From four to ten, unless the results hold too little for four.
std::vector<Chart> key_charts(const std::vector<Run>& runs);

std::string web_page(const std::vector<Run>& runs);

}  // namespace mazebench::viewer
