// The problems of `mazebench check`, for a solver in this process and any test framework.
#pragma once

#include <mazebench/solver.hpp>

#include <optional>
#include <string>
#include <vector>

namespace mazebench {

std::vector<std::string> test_groups();

// Runs one group under all the rules that the solver accepts. A failure is shrunk, and described
// with a drawing. Throws std::invalid_argument for an unknown group.
std::optional<std::string> find_failure(const Solver& solver, const std::string& group);

}  // namespace mazebench
