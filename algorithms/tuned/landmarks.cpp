#include "algorithms/tuned/landmarks.hpp"

#include <limits>
#include <span>

#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {
namespace {

// Dijkstra's algorithm over the whole of one part of a maze. The cells wait in buckets that are one
// straight move wide, so none can improve another in its own bucket, and no heap is needed.
class Flood {
 public:
  explicit Flood(const PaddedGrid& grid) : grid_(&grid), distances_(grid.node_count(), unreached) {}

  // The cells of the last flood, from the nearest to the farthest.
  const std::vector<Node>& cells() const { return cells_; }
  ScaledCost distance(Node node) const { return distances_[index(node)]; }

  void from(Node root) {
    for (const Node node : cells_) {
      distances_[index(node)] = unreached;
    }
    cells_.clear();
    const ScaledCost width = grid_->costs().straight;
    distances_[index(root)] = 0;
    buckets_[0].push_back({root, 0});
    for (std::size_t bucket = 0, waiting = 1; waiting > 0; ++bucket) {
      std::vector<Entry>& entries = buckets_[bucket % buckets_.size()];
      for (const Entry& entry : entries) {
        if (entry.distance != distance(entry.node)) {
          continue;  // an old entry
        }
        cells_.push_back(entry.node);
        grid_->for_each_move(entry.node, grid_->legal_moves(entry.node), [&](const Move& move) {
          const ScaledCost next = entry.distance + move.cost * weight_between(entry.node, move.to);
          if (next < distance(move.to)) {
            distances_[index(move.to)] = next;
            buckets_[next / width % buckets_.size()].push_back({move.to, next});
            ++waiting;
          }
        });
      }
      waiting -= entries.size();
      entries.clear();
    }
  }

 private:
  static constexpr ScaledCost unreached = std::numeric_limits<ScaledCost>::max();

  struct Entry {
    Node node;
    ScaledCost distance;
  };

  // On terrain, the way back has another cost. The lower of the two serves for both.
  ScaledCost weight_between(Node a, Node b) const {
    return grid_->has_terrain()
               ? std::min(grid_->weight<Ground::terrain>(a), grid_->weight<Ground::terrain>(b))
               : 1;
  }

  const PaddedGrid* grid_;
  std::vector<ScaledCost> distances_;
  std::vector<Node> cells_;
  std::array<std::vector<Entry>, 16> buckets_;  // a ring: no move costs 15 straight ones
};

}  // namespace

Landmarks::Landmarks(AStarSettings settings, const Maze& maze, Rules rules)
    : without_walls_({.hundredths = settings.hundredths}, maze, rules),
      stride_(maze.width() + 2),
      table_(stride_ * (maze.height() + 2)) {
  // A double holds every whole number up to this. To cap a distance keeps its bounds consistent.
  constexpr ScaledCost cap = ScaledCost{1} << 53U;
  const PaddedGrid grid(maze, rules);
  Flood flood(grid);
  std::vector<bool> is_done(grid.node_count());
  grid.for_each_node([&](Node first) {
    if (grid.legal_moves(first) == 0 || is_done[index(first)]) {
      return;
    }
    flood.from(first);
    std::vector<Node> part = flood.cells();
    Node landmark = part.back();
    std::ranges::sort(part);  // so that the table is written in order
    for (std::size_t i = 0; i < count; ++i) {
      flood.from(landmark);
      double farthest = 0;
      for (const Node node : part) {
        is_done[index(node)] = true;
        auto& to = table_[index(node)].to;
        to[i] = static_cast<double>(std::min(flood.distance(node), cap)) * settings.weight();
        if (const double nearest = std::ranges::min(std::span(to).first(i + 1));
            nearest > farthest) {
          farthest = nearest;
          landmark = node;
        }
      }
    }
  });
}

}  // namespace mazebench::algorithms
