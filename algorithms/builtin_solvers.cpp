// The table of built-in solvers.
#include <mazebench/solver.hpp>

#include "algorithms/astar.hpp"
#include "algorithms/astar_manhattan.hpp"
#include "algorithms/dijkstra.hpp"
#include "algorithms/greedy.hpp"
#include "algorithms/jps.hpp"
#include "algorithms/lee_bfs.hpp"
#include "algorithms/lee_naive.hpp"

namespace mazebench {

Registry builtin_solvers() {
  using namespace algorithms;
  Registry registry;
  registry.add<LeeNaive>({.name = "lee-naive",
                          .summary = "Lee's wave, by scanning every cell",
                          .promise = Promise::fewest_moves,
                          .scans_every_cell = true,
                          .yardstick = 2});
  registry.add<LeeBfs>({"lee-bfs", "Lee's wave, driven by a queue", Promise::fewest_moves});
  registry.add<AStar<EmptyGridCost>>(
      {.name = "astar", .summary = "A* on a binary heap", .yardstick = 1});
  registry.add<Dijkstra>(
      {.name = "dijkstra", .summary = "A* with no heuristic", .order = SearchOrder::g});
  registry.add<Greedy>({.name = "greedy",
                        .summary = "best-first on the heuristic alone",
                        .promise = Promise::any,
                        .order = SearchOrder::h});
  registry.add<AStarManhattan>(
      {"astar-manhattan", "A* with Manhattan distance", Promise::cheapest, Promise::any});
  registry.add<Jps>({.name = "jps",
                     .summary = "jump point search; 8 moves, avoid, with 10-14 or octile",
                     .accepts = Jps::accepts,
                     .terrain = TerrainUse::refuses});
  return registry;
}

}  // namespace mazebench
