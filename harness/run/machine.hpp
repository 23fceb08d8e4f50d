// The machine and the build that times were measured on.
#pragma once

#include "harness/results/results.hpp"

namespace mazebench::harness {

Machine this_machine();

}  // namespace mazebench::harness
