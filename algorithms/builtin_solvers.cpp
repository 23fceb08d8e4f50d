// The table of built-in solvers.
#include <mazebench/solver.hpp>

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "algorithms/astar_plain.hpp"
#include "algorithms/astar_variants.hpp"
#include "algorithms/bfs.hpp"
#include "algorithms/bi_astar.hpp"
#include "algorithms/bi_bfs.hpp"
#include "algorithms/dfs.hpp"
#include "algorithms/lee_naive.hpp"
#include "algorithms/tuned/astar.hpp"
#include "algorithms/tuned/greedy.hpp"
#include "algorithms/tuned/jps.hpp"
#include "algorithms/tuned/landmarks.hpp"
#include "algorithms/tuned/lee_bfs.hpp"

namespace mazebench {
namespace {

using namespace algorithms;

// All that is true of an A* follows from its settings.
void add_astar(Registry& registry, SolverInfo info, AStarSettings settings) {
  const bool is_weighted = settings.hundredths > AStarSettings::lightest;
  info.promise = is_weighted ? Promise::any : Promise::cheapest;
  info.bound = is_weighted ? std::optional(settings.weight()) : std::nullopt;
  info.promise_holds = [settings](Rules rules) {
    return is_admissible(settings.heuristic_under(rules), rules);
  };
  info.terrain = TerrainUse::reads;
  info.order = settings.heuristic == Heuristic::zero ? SearchOrder::g : SearchOrder::f;
  if (settings.heuristic == Heuristic::zero) {
    registry.add<AStar<NoEstimate>>(std::move(info), settings);
  } else if (settings.heuristic == Heuristic::euclidean) {
    registry.add<AStar<StraightLine>>(std::move(info), settings);
  } else if (settings.heuristic == Heuristic::landmarks) {
    registry.add<AStar<Landmarks>>(std::move(info), settings);
  } else if (is_weighted) {
    registry.add<AStar<WeightedGridEstimate>>(std::move(info), settings);
  } else {
    registry.add<AStar<GridEstimate>>(std::move(info), settings);
  }
}

}  // namespace

Registry builtin_solvers() {
  Registry registry;
  registry.add<LeeNaive>({.name = "lee-naive",
                          .summary = "Lee's wave, by scanning every cell",
                          .promise = Promise::fewest_moves,
                          .order = SearchOrder::wave,
                          .scans_every_cell = true,
                          .baseline_rank = 2});
  registry.add<LeeBfs>({.name = "lee-bfs",
                        .summary = "Lee's wave, driven by a queue",
                        .promise = Promise::fewest_moves,
                        .order = SearchOrder::wave});
  add_astar(registry, {.name = "astar", .summary = "A* on a binary heap", .baseline_rank = 1}, {});
  add_astar(registry, {"dijkstra", "A* with no heuristic"}, {Heuristic::zero});
  registry.add<Greedy>({.name = "greedy",
                        .summary = "best-first on the heuristic alone",
                        .promise = Promise::any,
                        .terrain = TerrainUse::reads,
                        .order = SearchOrder::h});
  add_astar(registry, {"astar-manhattan", "A* with Manhattan distance"}, {Heuristic::manhattan});
  registry.add<Jps<GridEstimate>>(
      {.name = "jps",
       .summary = "jump point search; 8 moves, avoid, with 10-14 or octile",
       .accepts = jps_accepts,
       .terrain = TerrainUse::refuses,
       .order = SearchOrder::f});
  registry.add<Textbook<Bfs>>({.name = "bfs",
                               .summary = "the textbook's breadth-first search",
                               .promise = Promise::fewest_moves,
                               .order = SearchOrder::moves});
  registry.add<Textbook<Dfs>>({.name = "dfs",
                               .summary = "the textbook's depth-first search",
                               .promise = Promise::any,
                               .order = SearchOrder::newest});
  registry.add<Textbook<AStarPlain>>({.name = "astar-plain",
                                      .summary = "the textbook's A*",
                                      .terrain = TerrainUse::reads,
                                      .order = SearchOrder::f});
  registry.add<Textbook<BiBfs>>({.name = "bi-bfs",
                                 .summary = "breadth-first search from both ends",
                                 .promise = Promise::fewest_moves,
                                 .order = SearchOrder::moves,
                                 .bidirectional = true});
  registry.add<Textbook<BiAStar>>({.name = "bi-astar",
                                   .summary = "A* from both ends",
                                   .terrain = TerrainUse::reads,
                                   .order = SearchOrder::f,
                                   .bidirectional = true});
  add_astar(registry,
            {"astar:h=landmarks", "A* with distances to landmarks, prepared for each maze"},
            {Heuristic::landmarks});
  registry.add<Jps<Landmarks>>({.name = "jps:h=landmarks",
                                .summary = "jps with the same landmarks",
                                .accepts = jps_accepts,
                                .terrain = TerrainUse::refuses,
                                .order = SearchOrder::f});
  registry.builtins_ = registry.solvers().size();
  return registry;
}

const Solver& algorithms::astar_variant(std::string_view name) {
  const AStarSettings settings = astar_settings(name).value();
  static std::mutex mutex;
  static std::map<std::string, Registry> made;
  const std::scoped_lock lock(mutex);
  Registry& holder = made[std::string(name)];
  if (holder.solvers().empty()) {
    add_astar(holder, {std::string(name), "A* with a heuristic and a weight of your choice"},
              settings);
  }
  return holder.solvers().front();
}

}  // namespace mazebench
