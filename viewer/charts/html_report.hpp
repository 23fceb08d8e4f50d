// Results as one HTML page that needs no network and no script: the findings, the charts that
// carry them, the table, the machine and the method.
#pragma once

#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"

namespace mazebench::viewer {

// Each measure at the largest size; then the growth of the first family, and the first maze files.
std::vector<Chart> key_charts(const std::vector<NamedResults>& runs);

std::string html_report(const std::vector<NamedResults>& runs);

}  // namespace mazebench::viewer
