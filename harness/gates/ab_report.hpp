// What `ab` prints. The tables have the worst row first.
#pragma once

#include <string>

#include "harness/gates/ab.hpp"

namespace mazebench::harness {

std::string ab_table(const AbSettings& settings, const AbResult& result);
std::string ab_markdown(const AbSettings& settings, const AbResult& result);
std::string ab_json(const AbSettings& settings, const AbResult& result);

}  // namespace mazebench::harness
