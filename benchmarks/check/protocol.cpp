// Times astar linked in, and the same astar as a program on the protocol, on a Moving AI scenario.
// They take turns at each query, and each query counts at its best.
//
// Usage: protocol-benchmark FILE.scen
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <string>

#include <numeric>
#include "harness/programs/command_line.hpp"
#include "harness/programs/program.hpp"
#include "harness/programs/serve.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/numbers.hpp"
#include "harness/workloads/workload.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

constexpr int rounds = 7;
constexpr std::size_t queries = 200;

// As `run` takes it: the solver's own word where it gives one.
double nanoseconds_for(const Search& search, const Problem& problem) {
  const auto begin = std::chrono::steady_clock::now();
  const Answer answer = search(problem.start, problem.goal, nullptr);
  const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - begin;
  return answer.program.value_or(ProgramReport{}).search_ns.value_or(took.count());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: protocol-benchmark FILE.scen\n");
    return 2;
  }
  const Solver linked = builtin_solvers().at("astar");
  if (std::string(argv[1]) == "--serve") {
    serve(linked, rules_in_environment());
    return 0;
  }
  pin_to_one_core();
  const Workload workload = open_workload({.source = Source::file, .name = argv[1]}, {});
  const Solver served = solver_of({"served", command_text({argv[0], "--serve"})}, workload.rules,
                                  std::chrono::seconds(60));
  const std::shared_ptr<const Maze> maze = workload.problem(0).maze;

  std::vector<double> best_linked(queries, std::numeric_limits<double>::infinity());
  std::vector<double> best_served = best_linked;
  for (int round = 0; round < rounds; ++round) {
    const Search here = linked.instantiate()(*maze, workload.rules);
    const Search there = served.instantiate()(*maze, workload.rules);
    for (std::size_t i = 0; i < queries; ++i) {
      const Problem problem = workload.problem(i * workload.origin.count / queries);
      best_linked[i] = std::min(best_linked[i], nanoseconds_for(here, problem));
      best_served[i] = std::min(best_served[i], nanoseconds_for(there, problem));
    }
  }
  const double mean_linked = std::accumulate(best_linked.begin(), best_linked.end(), 0.0) / queries;
  const double mean_served = std::accumulate(best_served.begin(), best_served.end(), 0.0) / queries;
  fmt::print("linked {}, on the protocol {}: {:.3f} times\n", duration_text(mean_linked),
             duration_text(mean_served), mean_served / mean_linked);
}
