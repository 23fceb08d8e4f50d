// The results file: JSON that names its format and version. Every later release must open it.
#pragma once

#include <string>
#include <string_view>

#include "harness/results/results.hpp"
#include "harness/system/disk.hpp"

namespace mazebench::harness {

std::string to_json(const Results& results);

// Throws InputError for a damaged file. `name` is for messages.
Results parse_results(std::string_view name, std::string_view content);

inline Results load_results(const std::string& path) {
  return parse_results(path, read_file(path));
}

}  // namespace mazebench::harness
