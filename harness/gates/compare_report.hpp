// What `compare` prints.
#pragma once

#include <string_view>
#include <vector>

#include "harness/gates/compare.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {

// Rows that did not change, and have no times to show, are counted rather than listed.
Page compare_report(const std::vector<RowChange>& rows, std::string_view base_path,
                    std::string_view next_path);

}  // namespace mazebench::harness
