// Races the solvers against Boost.Graph on seven Moving AI maps, path recovery included.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <exception>

#include "benchmarks/solvers/boost_solvers.hpp"
#include "harness/cli/arguments.hpp"
#include "harness/run/batch.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

constexpr std::array maps{"brc202d",     "Aftershock",   "random512-25-0", "16room_000",
                          "maze512-1-0", "maze512-16-0", "Berlin_0_512"};

// The first solver is the peer.
struct Race {
  RulesChoice rules;
  std::vector<std::string> solvers;
};

Workload every_nth_query(const std::string& path, std::size_t nth, const RulesChoice& rules) {
  Workload workload = open_workload({Source::file, path}, rules);
  workload.origin.count = (workload.origin.count + nth - 1) / nth;
  workload.problem = [nth, all = workload.problem](std::size_t i) { return all(i * nth); };
  for (std::size_t i = 0; i * nth < workload.published_lengths.size(); ++i) {
    workload.published_lengths[i] = workload.published_lengths[i * nth];
  }
  return workload;
}

void require_verified(const Workload& workload, const std::vector<const Solver*>& solvers) {
  const auto quiet = [](double /*done*/, std::string_view /*what*/) {};
  for (const Row& row : verify_workload(workload, solvers, {.no_skip = true}, {}, quiet).rows) {
    if (row.status != Status::ok) {
      throw InputError("{}: {}", workload.name, row.reason);
    }
  }
}

// Processor time for one query. The solvers take turns, so that a drift in the machine's speed
// falls on all alike; a turn is many queries, so that each works with a warm cache.
std::vector<double> time_in_turns(const Workload& workload,
                                  const std::vector<const Solver*>& solvers) {
  constexpr std::size_t turn = 16;
  const std::vector<Problem> problems = all_problems(workload);
  std::vector<Batch> batches;
  for (const Solver* solver : solvers) {
    batches.emplace_back(*solver, problems, workload.rules).search(problems.size() - 1, 1);
  }
  std::vector<double> times(solvers.size());
  for (std::size_t first = 0; first < problems.size(); first += turn) {
    for (std::size_t s = 0; s < solvers.size(); ++s) {
      const std::clock_t began = std::clock();
      batches[s].search(first, std::min(turn, problems.size() - first));
      times[s] += static_cast<double>(std::clock() - began) * 1e9 / CLOCKS_PER_SEC /
                  static_cast<double>(problems.size());
    }
  }
  return times;
}

void hold(const Race& race, const std::string& folder, std::size_t nth, bool unverified) {
  Registry registry = builtin_solvers();
  benchmarks::add_boost_solvers(registry);
  Table table{{{"map", Align::left}, {"queries"}}};
  std::vector<const Solver*> solvers;
  for (const std::string& name : race.solvers) {
    table.columns.push_back({name});
    solvers.push_back(&registry.at(name));
  }

  std::vector<double> log_sums(solvers.size());
  for (const char* map : maps) {
    const Workload workload =
        every_nth_query(fmt::format("{}/{}.map.scen", folder, map), nth, race.rules);
    if (!unverified) {
      require_verified(workload, solvers);
    }
    const std::vector<double> times = time_in_turns(workload, solvers);
    auto& cells = table.rows.emplace_back(
        std::vector<std::string>{map, grouped(workload.origin.count), duration_text(times[0])});
    for (std::size_t s = 1; s < solvers.size(); ++s) {
      cells.push_back(fmt::format("{} ({:.2f}×)", duration_text(times[s]), times[0] / times[s]));
      log_sums[s] += std::log(times[0] / times[s]);
    }
  }
  auto& means = table.rows.emplace_back(std::vector<std::string>{"geometric mean", "", ""});
  for (std::size_t s = 1; s < solvers.size(); ++s) {
    means.push_back(fmt::format("{:.2f}×", std::exp(log_sums[s] / maps.size())));
  }
  fmt::print("{}\n", as_text({table}));
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  std::size_t nth = 10;
  bool unverified = false;
  Arguments arguments("race-benchmark", "Race the solvers against Boost.Graph",
                      {argv + 1, argv + argc});
  arguments.positionals("FOLDER", "The folder with the Moving AI maps and scenarios", 1, 1);
  arguments.option("--every", "N", "Take every Nth query (default 10)", [&](std::string_view text) {
    nth = parse_number<std::size_t>(text, 1, max_count);
  });
  arguments.flag("--unverified", "Leave out verification, for profiling", unverified);
  const std::string folder = arguments.parse().front();
  hold({{}, {"boost-astar", "astar", "jps"}}, folder, nth, unverified);
  hold({{.moves = Moves::four}, {"boost-bfs", "lee-bfs"}}, folder, nth, unverified);
  return 0;
} catch (const HelpShown&) {
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
