// Races the solvers, and the proof of an answer, against Boost.Graph on seven Moving AI maps.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <exception>

#include "benchmarks/solvers/boost_solvers.hpp"
#include "generators/generators.hpp"
#include "harness/cli/arguments.hpp"
#include "harness/run/batch.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"
#include "harness/verify/checked_answer.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

struct Map {
  const char* name;
  bool is_artificial;  // not of a game, rooms or a city
};

constexpr std::array maps{Map{"brc202d", false},       Map{"Aftershock", false},
                          Map{"random512-25-0", true}, Map{"16room_000", false},
                          Map{"maze512-1-0", true},    Map{"maze512-16-0", true},
                          Map{"Berlin_0_512", false}};

struct Race {
  std::string title;
  RulesChoice rules;
  Ground ground;
  std::vector<std::string> solvers;  // the first is the peer
};

// All that the harness does to verify one answer, in the shape of a solver so that it can race.
struct Proof {
  struct Prepared {
    std::shared_ptr<const Maze> maze;
    Rules rules;
    ReferenceSolver reference_solver;
  };

  static Prepared prepare(const Maze& maze, Rules rules) {
    return {std::make_shared<Maze>(maze), rules, {maze, rules}};
  }

  static Path search(Prepared& prepared, Cell start, Cell goal) {
    const Reference reference =
        prepared.reference_solver.reference(start, goal, ReferenceSolver::Needs::cheapest);
    const Solver cheapest;
    const CheckedAnswer checked =
        ask_and_judge(std::array{&cheapest}, {prepared.maze, start, goal}, prepared.rules,
                      reference, [&](std::size_t /*solver*/) { return Answer{reference.cheapest}; })
            .front();
    return checked.failed() ? Path{} : checked.answer.path;
  }
};

// The patches are those of `generate --terrain`.
void lay_terrain(Workload& workload) {
  const Problem first = workload.problem(0);
  generation::Random random(1);
  const Problem patched =
      generation::finish({*first.maze, first.start, first.goal}, random, {.terrain = true});
  workload.origin.file.terrain = true;
  workload.published_lengths.clear();
  workload.problem = [maze = patched.maze, plain = workload.problem](std::size_t i) {
    return Problem{maze, plain(i).start, plain(i).goal};
  };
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
  const std::vector<Problem> problems = problems_of(workload, 1);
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

std::string ratio_text(double ratio) {
  return fmt::format("{:.{}f}×", ratio, ratio < 10 ? 2 : 0);
}

// `ratios` has a row for each map, and a column for each solver but the peer.
std::vector<std::string> means_row(const std::vector<std::vector<double>>& ratios, bool all_maps) {
  std::vector<std::string> cells{all_maps ? "geometric mean" : "of game, room and city", ""};
  for (std::size_t s = 0; s < ratios.front().size(); ++s) {
    double logs = 0;
    int count = 0;
    for (std::size_t m = 0; m < maps.size(); ++m) {
      if (all_maps || !maps[m].is_artificial) {
        logs += std::log(ratios[m][s]);
        ++count;
      }
    }
    cells.push_back(ratio_text(std::exp(logs / count)));
  }
  return cells;
}

void hold(const Race& race, const std::string& folder, std::size_t count, bool unverified) {
  Registry registry = builtin_solvers();
  benchmarks::add_boost_solvers(registry);
  registry.add<Proof>({.name = "proof", .terrain = TerrainUse::reads});
  Table table{{{race.title, Align::left}}};
  std::vector<const Solver*> solvers;
  for (const std::string& name : race.solvers) {
    table.columns.push_back({name});
    solvers.push_back(&registry.at(name));
  }

  std::vector<std::vector<double>> ratios;
  for (const Map& map : maps) {
    Workload workload = open_workload({.source = Source::file,
                                       .name = fmt::format("{}/{}.map.scen", folder, map.name),
                                       .count = count},
                                      race.rules);
    if (race.ground == Ground::terrain) {
      lay_terrain(workload);
    }
    if (!unverified) {
      require_verified(workload, solvers);
    }
    const std::vector<double> times = time_in_turns(workload, solvers);
    auto& cells =
        table.rows.emplace_back(std::vector<std::string>{map.name, duration_text(times[0])});
    ratios.emplace_back();
    for (std::size_t s = 1; s < solvers.size(); ++s) {
      cells.push_back(ratio_text(ratios.back().emplace_back(times[0] / times[s])));
    }
  }
  table.rows.push_back(means_row(ratios, true));
  table.rows.push_back(means_row(ratios, false));
  fmt::print("{}\n", as_markdown({table}));
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  std::size_t count = 32;
  bool unverified = false;
  Arguments arguments("race-benchmark", "Race the solvers against Boost.Graph",
                      {argv + 1, argv + argc});
  arguments.positionals("FOLDER", "The folder with the Moving AI maps and scenarios", 1, 1);
  arguments.option(
      "--count", "N", "Queries from each map (default 32)",
      [&](std::string_view text) { count = parse_number<std::size_t>(text, 1, max_count); });
  arguments.flag("--unverified", "Leave out verification, for profiling", unverified);
  const std::string folder = arguments.parse().front();
  for (const Race& race :
       {Race{"8 moves", {}, Ground::plain, {"boost-astar", "astar-plain", "astar", "jps", "proof"}},
        Race{"4 moves", {.moves = Moves::four}, Ground::plain, {"boost-bfs", "bfs", "lee-bfs"}},
        Race{"terrain", {}, Ground::terrain, {"boost-astar", "astar-plain", "astar", "proof"}}}) {
    hold(race, folder, count, unverified);
  }
  return 0;
} catch (const HelpShown&) {
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
