#include "harness/check/options.hpp"

#include "harness/text/notation.hpp"

namespace mazebench::harness {

CheckOptions CheckOptions::settled_for(const SolverInfo& solver) const {
  CheckOptions settled = *this;
  if (promise) {
    return settled;
  }
  if (bound) {
    settled.promise = Promise::any;
  } else if (expected) {
    settled.promise = expected == Algorithm::bfs ? Promise::fewest_moves : Promise::cheapest;
  } else {
    settled.promise = solver.promise;
    settled.bound = solver.bound;
  }
  return settled;
}

Solver CheckOptions::applied_to(Solver solver) const {
  if (!solver.accepts(rules)) {
    throw InputError("the program's first line rules out --moves {}", word(rules.moves));
  }
  if (problems.ground == Ground::terrain && solver.terrain != TerrainUse::reads) {
    throw InputError("--terrain needs a program whose first line is 'mazebench 1 terrain'");
  }
  solver.name = "The program";
  solver.promise = promise.value();
  solver.bound = bound;
  return solver;
}

std::string CheckOptions::flags() const {
  return fmt::format("{}{} --promise {}{}{} --timeout {}", to_flags(rules),
                     problems.ground == Ground::terrain ? " --terrain" : "", word(promise.value()),
                     bound ? fmt::format(" --bound {}", *bound) : "",
                     expected ? fmt::format(" --expect {}", word(*expected)) : "", timeout.count());
}

std::string CheckOptions::text() const {
  return fmt::format("Rules: {}{}. Promise: {}{}.{}", to_text(rules),
                     problems.ground == Ground::terrain ? ", terrain" : "", word(promise.value()),
                     bound ? fmt::format(", within {} times the cheapest", *bound) : "",
                     expected ? fmt::format(" Expected: {}.", word(*expected)) : "");
}

}  // namespace mazebench::harness
