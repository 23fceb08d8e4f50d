// Problems that are each built to expose one kind of mistake. In a list, the small come first.
#pragma once

#include <vector>

#include "harness/check/groups.hpp"

namespace mazebench::harness::edge_cases {

std::vector<NamedProblem> start_is_goal();
std::vector<NamedProblem> shapes();
std::vector<NamedProblem> borders();
std::vector<NamedProblem> corners();
std::vector<NamedProblem> sealed();
std::vector<NamedProblem> near_ties();
std::vector<NamedProblem> long_paths();

}  // namespace mazebench::harness::edge_cases
