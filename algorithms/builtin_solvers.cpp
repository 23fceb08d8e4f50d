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
  registry.add<LeeNaive>(
      {"lee-naive", "Lee's wave, by scanning every cell", Promise::fewest_moves});
  registry.add<LeeBfs>({"lee-bfs", "Lee's wave, driven by a queue", Promise::fewest_moves});
  registry.add<AStar<EmptyGridCost>>({"astar", "A* on a binary heap", Promise::cheapest});
  registry.add<Dijkstra>({"dijkstra", "A* with no heuristic", Promise::cheapest});
  registry.add<Greedy>({"greedy", "best-first on the heuristic alone", Promise::any});
  registry.add<AStarManhattan>(
      {"astar-manhattan", "A* with Manhattan distance", Promise::cheapest, Promise::any});
  registry.add<Jps>({"jps", "jump point search; 8 moves, avoid, with 10-14 or octile",
                     Promise::cheapest, std::nullopt, Jps::accepts});
  return registry;
}

}  // namespace mazebench
