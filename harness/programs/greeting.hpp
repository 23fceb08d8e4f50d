// The first line of a program on the protocol, in which it says what it can do.
#pragma once

#include <mazebench/solver.hpp>

#include <string>

#include "harness/programs/printed_path.hpp"

namespace mazebench::harness {

// For a line whose first word is "mazebench". Throws NoAnswer for a word that is not known.
SolverInfo read_greeting(LineWords words);

// It declares all that decides where the solver runs, and what its answers are held to.
std::string greeting_of(const SolverInfo& solver);

// Every set of rules that the solver accepts.
std::vector<Rules> rules_accepted_by(const SolverInfo& solver);

}  // namespace mazebench::harness
