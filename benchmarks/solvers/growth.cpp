// How the solvers' time and memory grow with the maze, and whether the harness's clock is honest.
#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <array>
#include <vector>

#include "benchmarks/solvers/meters.hpp"
#include "harness/run/problems.hpp"
#include "harness/run/run.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/table.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::benchmarks;
using namespace mazebench::harness;

constexpr Rules octile{Moves::eight, Corners::avoid, CostModel::octile};

// The median, over three stretches of at least 20 ms, of the processor time for one call, in ns.
double plain_loop(auto work) {
  std::vector<double> times;
  for (int stretch = 0; stretch < 3; ++stretch) {
    const double began = cpu_time_ns();
    double elapsed = 0;
    int calls = 0;
    for (; elapsed < 20e6; ++calls) {
      work();
      elapsed = cpu_time_ns() - began;
    }
    times.push_back(elapsed / calls);
  }
  return median(times);
}

constexpr std::array measures{"ns an expansion", "bytes a cell", "µs a short query"};
constexpr std::array sides{256, 512, 1024, 2048, 4096};
using Figures = std::array<double, measures.size()>;

// The goal is walled in, so that the search covers the maze and every buffer is at its fullest.
Figures figures_of(const Solver& solver, Rules rules, int side) {
  const double before = bytes_allocated();
  const Problem problem = generate_family("easy", {side, side}, 1);
  Maze maze = *problem.maze;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
    maze.set(problem.goal - step, Tile::wall);
  }
  const Search search = solver.instantiate()(maze, rules);
  const auto expanded =
      static_cast<double>(*search(problem.start, problem.goal, nullptr).counts.expanded);
  const auto cells = static_cast<double>(maze.size().cells());
  const double bytes = bytes_allocated() - before - cells;  // less the maze's second copy
  const double flood_ns = plain_loop([&] { search(problem.start, problem.goal, nullptr); });

  // Short queries, each from another place, with an answer of 10 to 20 moves.
  std::vector<std::pair<Cell, Cell>> queries;
  const Search flood = builtin_solvers().at("lee-bfs").instantiate()(*problem.maze, Rules{});
  const Path across = flood(problem.start, problem.goal, nullptr).path;
  for (std::size_t i = 0; i + 40 < across.size(); i += 7) {
    queries.emplace_back(across[i], across[i + 20]);
  }
  const double short_ns = plain_loop([&] {
    for (const auto& [start, goal] : queries) {
      search(start, goal, nullptr);
    }
  });
  return {flood_ns / expanded, bytes / cells,
          short_ns / 1000 / static_cast<double>(queries.size())};
}

Table growth_table(const Registry& registry) {
  Table table{{{"solver", Align::left}, {"measure", Align::left}}};
  for (const int side : sides) {
    table.columns.push_back({fmt::format("{}²", side)});
  }
  for (const auto& [name, rules] :
       {std::pair{"lee-bfs", Rules{}}, {"astar", octile}, {"jps", octile}}) {
    const std::size_t first_row = table.rows.size();
    for (const char* measure : measures) {
      table.rows.push_back({name, measure});
    }
    for (const int side : sides) {
      const Figures figures = figures_of(registry.at(name), rules, side);
      for (std::size_t m = 0; m < measures.size(); ++m) {
        table.rows[first_row + m].push_back(fmt::format("{:.1f}", figures[m]));
      }
    }
  }
  return table;
}

// The two are measured in turns, and each figure is a median, since the machine's speed drifts.
std::vector<std::string> honesty_row(const Registry& registry, const Solver& solver,
                                     const char* family) {
  const Plan plan{.families = {family}, .sizes = {{64, 64}}, .solvers = {solver.name}};
  const std::vector<Problem> problems = problems_of(open_workloads(plan).front(), 1);
  const Prepare prepare = solver.instantiate();
  std::vector<Search> searches;
  searches.reserve(problems.size());
  for (const Problem& problem : problems) {
    searches.push_back(prepare(*problem.maze, Rules{}));
  }
  std::vector<double> ratios;
  std::vector<double> harness_times;
  for (int turn = 0; turn < 3; ++turn) {
    harness_times.push_back(
        run(registry, plan, {default_repetitions}).workloads[0].rows[0].timing->time_ns());
    const double batch_ns = plain_loop([&] {
      for (std::size_t i = 0; i < problems.size(); ++i) {
        searches[i](problems[i].start, problems[i].goal, nullptr);
      }
    });
    ratios.push_back(harness_times.back() * static_cast<double>(problems.size()) / batch_ns);
  }
  return {solver.name, fmt::format("{}/64", family), duration_text(median(harness_times)),
          fmt::format("{:.3f}", median(ratios))};
}

}  // namespace

int main() {
  const Registry registry = builtin_solvers();
  fmt::print("{}\n", as_markdown({growth_table(registry)}));

  Table honesty{
      {{"solver", Align::left}, {"workload", Align::left}, {"harness"}, {"harness ÷ plain loop"}}};
  for (const char* name : {"lee-naive", "lee-bfs", "astar"}) {
    for (const char* family : {"easy", "hard"}) {
      honesty.rows.push_back(honesty_row(registry, registry.at(name), family));
    }
  }
  fmt::print("{}", as_markdown({honesty}));
}
