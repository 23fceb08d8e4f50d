// The program's side of the protocol, for a solver in this process.
#pragma once

#include <mazebench/solver.hpp>

namespace mazebench::harness {

// Answers standard input on standard output until the input ends. What the solver prints goes to
// standard error. Throws InputError for a line that the protocol does not have.
void serve(const Solver& solver, Rules rules);

}  // namespace mazebench::harness
