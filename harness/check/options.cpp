#include "harness/check/options.hpp"

#include "harness/text/notation.hpp"

namespace mazebench::harness {

CheckOptions CheckOptions::settled_for(const SolverInfo& solver) const {
  CheckOptions settled = *this;
  if (promise) {
    return settled;
  }
  if (bound || expected == Algorithm::dfs || expected == Algorithm::greedy) {
    settled.promise = Promise::any;
  } else if (expected == Algorithm::bfs || expected == Algorithm::bi_bfs) {
    settled.promise = Promise::fewest_moves;
  } else if (expected) {
    settled.promise = Promise::cheapest;
  } else {
    settled.promise = solver.promise_under(rules);
    settled.bound = solver.promise_holds(rules) ? solver.bound : std::nullopt;
  }
  return settled;
}

Solver CheckOptions::applied_to(Solver solver) const {
  if (!solver.accepts(rules)) {
    throw InputError("the program declares that it does not take {}", to_flags(rules));
  }
  if (problems.ground == Ground::terrain && solver.terrain != TerrainUse::reads) {
    throw InputError("--terrain needs a program whose first line is 'mazebench 1 terrain'");
  }
  solver.name = "The program";
  solver.promise = promise.value();
  solver.promise_holds = SolverInfo{}.promise_holds;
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
