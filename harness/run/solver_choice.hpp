// Turns the names that the user gave into solvers.
#pragma once

#include <mazebench/solver.hpp>

#include <string>
#include <vector>

namespace mazebench::harness {

// No names means the default solvers, and "all" every one; of those, the ones that accept the
// rules and the ground. A solver that is named must accept them.
std::vector<const Solver*> choose_solvers(const Registry& registry,
                                          const std::vector<std::string>& names, Rules rules,
                                          Ground ground = Ground::plain);

}  // namespace mazebench::harness
