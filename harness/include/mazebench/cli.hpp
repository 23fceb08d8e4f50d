// The whole mazebench command line, for a program that brings solvers of its own.
#pragma once

#include <mazebench/solver.hpp>

namespace mazebench {

// Call it from `main`, and return what it returns: 0 if all is well, 1 for a finding such as a
// wrong answer or a regression, and 2 for bad usage or input.
int run_cli(int argc, const char* const* argv, const Registry& registry);

}  // namespace mazebench
