#include "harness/check/terms.hpp"

#include "harness/text/notation.hpp"

namespace mazebench::harness {

Terms Terms::settled_for(const SolverInfo& solver) const {
  Terms settled = *this;
  if (promise) {
    return settled;
  }
  if (bound) {
    settled.promise = Promise::any;
  } else if (task.expected) {
    settled.promise = task.expected == Algorithm::bfs ? Promise::fewest_moves : Promise::cheapest;
  } else {
    settled.promise = solver.promise;
    settled.bound = solver.bound;
  }
  return settled;
}

Solver Terms::applied_to(Solver solver) const {
  if (!solver.accepts(task.rules)) {
    throw InputError("the program's first line rules out --moves {}", word(task.rules.moves));
  }
  if (problems.ground == Ground::terrain && solver.terrain != TerrainUse::reads) {
    throw InputError("--terrain needs a program whose first line is 'mazebench 1 terrain'");
  }
  solver.name = "The program";
  solver.promise = promise.value();
  solver.bound = bound;
  return solver;
}

std::string Terms::flags() const {
  return fmt::format("{}{} --promise {}{}{} --timeout {}", to_flags(task.rules),
                     problems.ground == Ground::terrain ? " --terrain" : "", word(promise.value()),
                     bound ? fmt::format(" --bound {}", *bound) : "",
                     task.expected ? fmt::format(" --expect {}", word(*task.expected)) : "",
                     timeout.count());
}

std::string Terms::text() const {
  return fmt::format("Rules: {}{}. Promise: {}{}.{}", to_text(task.rules),
                     problems.ground == Ground::terrain ? ", terrain" : "", word(promise.value()),
                     bound ? fmt::format(", within {} times the cheapest", *bound) : "",
                     task.expected ? fmt::format(" Expected: {}.", word(*task.expected)) : "");
}

}  // namespace mazebench::harness
