// The speed of the solvers, and of the proof of an answer, beside Boost.Graph's on seven Moving AI
// maps; and what landmarks gain and cost.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "algorithms/moves.hpp"
#include "benchmarks/solvers/boost_solvers.hpp"
#include "benchmarks/solvers/meters.hpp"
#include "generators/generators.hpp"
#include "harness/cli/arguments.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"
#include "harness/verify/checked_answer.hpp"
#include "harness/workloads/workload.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::benchmarks;
using namespace mazebench::harness;

constexpr std::array maps{"brc202d",     "Aftershock",   "random512-25-0", "16room_000",
                          "maze512-1-0", "maze512-16-0", "Berlin_0_512"};
constexpr Rules octile{Moves::eight, Corners::avoid, CostModel::octile};

// All that the harness does to verify one answer, in the form of a solver so that it can be timed.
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

// With terrain, the patches are those of `generate --terrain`.
std::vector<Problem> queries_of(const std::string& scenario, std::size_t count, Ground ground) {
  const Workload workload =
      open_workload({.source = Source::file, .name = scenario, .count = count}, {});
  const Problem first = workload.problem(0);
  generation::Random random(1);
  const Problem finished = generation::finish({*first.maze, first.start, first.goal}, random,
                                              {.terrain = ground == Ground::terrain});
  std::vector<Problem> queries;
  queries.reserve(workload.origin.count);
  for (std::size_t i = 0; i < workload.origin.count; ++i) {
    queries.push_back({finished.maze, workload.problem(i).start, workload.problem(i).goal});
  }
  return queries;
}

struct SolverFigures {
  double prepare_ns = 0;
  double prepared_bytes = 0;  // for a cell
  double query_ns = 0;
  double expanded = 0;
};

// By solver. Under "full search" is `dijkstra`, on the longest query with its goal walled in.
using MapFigures = std::map<std::string, SolverFigures>;

double full_search_ns(const Solver& dijkstra, const Problem& query, Rules rules) {
  Maze maze = *query.maze;
  for (const Cell step : algorithms::directions) {
    if (maze.contains(query.goal + step)) {
      maze.set(query.goal + step, Tile::wall);
    }
  }
  const Search search = dijkstra.instantiate()(maze, rules);
  search(query.start, query.goal, nullptr);
  const double began = cpu_time_ns();
  search(query.start, query.goal, nullptr);
  return cpu_time_ns() - began;
}

// The solvers take turns, so that a drift in the machine's speed falls on all alike. Each answers a
// query once, and the answers are verified after the clock has stopped.
MapFigures measure(const std::vector<const Solver*>& solvers, const std::vector<Problem>& queries,
                   Rules rules, std::size_t turn) {
  const Maze& maze = *queries.front().maze;
  MapFigures figures;
  std::vector<Search> searches;
  for (const Solver* solver : solvers) {
    const double held = bytes_allocated();
    const double began = cpu_time_ns();
    searches.push_back(solver->instantiate()(maze, rules));
    figures[solver->name] = {cpu_time_ns() - began,
                             (bytes_allocated() - held) / static_cast<double>(maze.size().cells())};
    searches.back()(queries.back().goal, queries.back().start, nullptr);  // to size its buffers
  }
  ReferenceSolver reference_solver(maze, rules);
  for (std::size_t first = 0; first < queries.size(); first += turn) {
    const auto batch = std::span(queries).subspan(first, std::min(turn, queries.size() - first));
    std::vector<std::vector<Answer>> answers(solvers.size());
    for (std::size_t s = 0; s < solvers.size(); ++s) {
      SolverFigures& own = figures[solvers[s]->name];
      answers[s].reserve(turn);
      const double began = cpu_time_ns();
      for (const Problem& query : batch) {
        answers[s].push_back(searches[s](query.start, query.goal, nullptr));
        own.expanded += static_cast<double>(answers[s].back().counts.expanded.value_or(0));
      }
      own.query_ns += (cpu_time_ns() - began) / static_cast<double>(queries.size());
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
      for (const CheckedAnswer& checked : ask_and_judge(
               solvers, batch[i], rules, reference_solver.reference(batch[i].start, batch[i].goal),
               [&](std::size_t s) { return answers[s][i]; })) {
        if (checked.failed()) {
          throw InputError("{} {}", checked.solver, checked.what);
        }
      }
    }
  }
  return figures;
}

struct TableColumn {
  std::string heading;
  std::function<double(const MapFigures&)> of;
  std::string unit = "×";
};

TableColumn speed_up(const std::string& heading, const std::string& solver,
                     const std::string& over) {
  return {heading,
          [=](const MapFigures& map) { return map.at(over).query_ns / map.at(solver).query_ns; }};
}

// The first solver's time, and how many times as fast each other is.
std::vector<TableColumn> speed_ups(const std::vector<std::string>& solvers) {
  std::vector<TableColumn> figures{
      {solvers[0],
       [peer = solvers[0]](const MapFigures& map) { return map.at(peer).query_ns / 1e6; }, " ms"}};
  for (const std::string& solver : std::span(solvers).subspan(1)) {
    figures.push_back(speed_up(solver, solver, solvers[0]));
  }
  return figures;
}

std::vector<TableColumn> landmark_figures(const std::string& plain) {
  const std::string guided = plain + ":h=landmarks";
  const auto extra_ns = [=](const MapFigures& map) {
    return map.at(guided).prepare_ns - map.at(plain).prepare_ns;
  };
  return {speed_up("as fast", guided, plain),
          {"fewer expansions",
           [=](const MapFigures& map) { return map.at(plain).expanded / map.at(guided).expanded; }},
          {"preparing, in full searches",
           [=](const MapFigures& map) {
             return map.at(guided).prepare_ns / map.at("full search").query_ns;
           },
           ""},
          {"more bytes a cell",
           [=](const MapFigures& map) {
             return map.at(guided).prepared_bytes - map.at(plain).prepared_bytes;
           },
           ""},
          {"queries until it pays",
           [=](const MapFigures& map) {
             return extra_ns(map) / (map.at(plain).query_ns - map.at(guided).query_ns);
           },
           ""}};
}

void print(const std::string& title, const std::vector<TableColumn>& columns,
           const std::vector<MapFigures>& measured) {
  Table table{{{title, Align::left}}};
  for (const char* map : maps) {
    table.rows.push_back({map});
  }
  table.rows.push_back({"geometric mean"});
  for (const TableColumn& figure : columns) {
    table.columns.push_back({figure.heading});
    const auto add = [&](std::size_t row, double value) {
      table.rows[row].push_back(fmt::format("{:.{}f}{}", value, value < 10 ? 2 : 0, figure.unit));
    };
    double logs = 0;
    for (std::size_t m = 0; m < maps.size(); ++m) {
      add(m, figure.of(measured[m]));
      logs += std::log(figure.of(measured[m]));
    }
    add(maps.size(), std::exp(logs / maps.size()));
  }
  fmt::print("{}\n", as_markdown({table}));
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  std::size_t count = 48;
  Arguments arguments("speed-benchmark", "Time the solvers beside Boost.Graph",
                      {argv + 1, argv + argc});
  arguments.positionals("FOLDER", "The folder with the Moving AI maps and scenarios", 1, 1);
  arguments.option(
      "--count", "N", "Queries from each map (default 48)",
      [&](std::string_view text) { count = parse_number<std::size_t>(text, 16, max_count); });
  const std::string folder = arguments.parse().front();
  Registry registry = builtin_solvers();
  add_boost_solvers(registry);
  registry.add<Proof>({.name = "proof", .terrain = TerrainUse::reads});

  const auto compare = [&](const std::string& title, Rules rules, Ground ground,
                           const std::vector<std::string>& names, std::size_t queries_a_map,
                           std::size_t turn = 16) {
    std::vector<const Solver*> solvers(names.size());
    std::ranges::transform(names, solvers.begin(), [&](auto& name) { return &registry.at(name); });
    std::vector<MapFigures> measured;
    for (const char* map : maps) {
      const std::vector<Problem> queries =
          queries_of(fmt::format("{}/{}.map.scen", folder, map), queries_a_map, ground);
      measured.push_back(measure(solvers, queries, rules, turn));
      measured.back()["full search"].query_ns =
          full_search_ns(registry.at("dijkstra"), queries.back(), rules);
    }
    print(title, speed_ups(names), measured);
    return measured;
  };
  fmt::print("Times leave out preparing. Boost has no preparation like that of landmarks.\n\n");
  const std::vector<MapFigures> measured =
      compare("8 moves", octile, Ground::plain,
              {"boost-astar", "astar-plain", "bi-astar", "astar", "astar:h=landmarks", "jps",
               "jps:h=landmarks", "proof"},
              count);
  print("astar with landmarks", landmark_figures("astar"), measured);
  // Sixteen of these searches are over before the cache is warm, so they also get one long turn.
  print("jps with landmarks", landmark_figures("jps"),
        compare("8 moves, in one turn", octile, Ground::plain,
                {"boost-astar", "jps", "jps:h=landmarks"}, 4 * count, 4 * count));
  compare("4 moves", {}, Ground::plain, {"boost-bfs", "bfs", "bi-bfs", "lee-bfs"}, count);
  compare("terrain", octile, Ground::terrain,
          {"boost-astar", "astar-plain", "bi-astar", "astar", "astar:h=landmarks", "proof"}, count);
  return 0;
} catch (const HelpShown&) {
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
