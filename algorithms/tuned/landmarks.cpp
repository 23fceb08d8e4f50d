#include "algorithms/tuned/landmarks.hpp"

#include <limits>

#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {

Landmarks::Landmarks(AStarSettings settings, const Maze& maze, Rules rules)
    : open_ground_({.hundredths = settings.hundredths}, maze, rules),
      width_(maze.width()),
      table_(maze.size().cells()) {
  const PaddedGrid grid(maze, rules);
  const ScaledCost straight = rules.cost == CostModel::octile ? 169 : 160;
  const ScaledCost unit = grid.costs().straight / straight;
  unit_ = unit * settings.hundredths / 100;
  constexpr ScaledCost unreached = std::numeric_limits<ScaledCost>::max();
  std::vector<ScaledCost> distance(grid.node_count(), unreached);
  std::vector<ScaledCost> nearest(grid.node_count(), unreached);
  std::vector<Node> part;
  std::array<std::vector<Node>, 16> ring;
  const auto flood = [&](Node root) {
    part.clear();
    distance[index(root)] = 0;
    ring[0].push_back(root);
    for (std::size_t band = 0, waiting = 1; waiting > 0; ring[band++ % 16].clear()) {
      for (const Node node : ring[band % 16]) {
        --waiting;
        part.push_back(node);
        grid.for_each_move(node, grid.legal_moves(node), [&](const Move& move) {
          const ScaledCost weight = grid.has_terrain()
                                        ? std::min(grid.weight<Ground::terrain>(node),
                                                   grid.weight<Ground::terrain>(move.to))
                                        : 1;
          const ScaledCost next = distance[index(node)] + move.cost / unit * weight;
          if (next < distance[index(move.to)]) {
            distance[index(move.to)] = next;
            ring[next / straight % 16].push_back(move.to);
            ++waiting;
          }
        });
      }
    }
  };
  grid.for_each_node([&](Node first) {
    if (grid.legal_moves(first) == 0 || nearest[index(first)] != unreached) {
      return;
    }
    flood(first);
    Node landmark = part.back();
    for (std::size_t i = 0; i < count; ++i) {
      for (const Node node : part) {
        distance[index(node)] = unreached;
      }
      flood(landmark);
      for (const Node node : part) {
        table_[maze.index(grid.cell(node))].to[i] = static_cast<std::int32_t>(
            std::min<ScaledCost>(distance[index(node)], std::numeric_limits<std::int32_t>::max()));
        nearest[index(node)] = std::min(nearest[index(node)], distance[index(node)]);
      }
      landmark =
          *std::ranges::max_element(part, {}, [&](Node node) { return nearest[index(node)]; });
    }
  });
}

}  // namespace mazebench::algorithms
