#include "algorithms/tuned/landmarks.hpp"

#include <limits>
#include <vector>

#include "algorithms/moves.hpp"
#include "algorithms/padded_grid.hpp"

namespace mazebench::algorithms {
namespace {

constexpr ScaledCost unreached = std::numeric_limits<ScaledCost>::max();

// Dijkstra's algorithm over the whole of one part of a maze. The cells wait in buckets that are one
// straight move wide, so none can improve another in its own bucket, and no heap is needed.
class Flood {
 public:
  explicit Flood(const PaddedGrid& grid) : grid_(&grid), distances_(grid.node_count(), unreached) {}

  const std::vector<Node>& cells() const { return cells_; }  // of the last flood, nearest first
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
        grid_->for_each_move(entry.node, improving_moves(entry), [&](const Move& move) {
          // On terrain, the way back has another cost. The lower of the two serves for both.
          const ScaledCost weight = std::min(grid_->weight(entry.node), grid_->weight(move.to));
          const ScaledCost next = entry.distance + move.cost * weight;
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
  struct Entry {
    Node node;
    ScaledCost distance;
  };

  // The legal moves that would improve their target if it weighed 1, found with no branch.
  MoveSet improving_moves(Entry from) const {
    MoveSet moves = 0;
    for (unsigned i = 0; i < directions.size(); ++i) {
      const ScaledCost cost = i < 4 ? grid_->costs().straight : grid_->costs().diagonal;
      const ScaledCost target = distances_[index(from.node) + grid_->offset(i)];
      moves |= static_cast<MoveSet>(from.distance + cost < target) << i;
    }
    return moves & grid_->legal_moves(from.node);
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
  std::vector<ScaledCost> to_nearest(grid.node_count(), unreached);  // landmark
  grid.for_each_node([&](Node first) {
    if (grid.legal_moves(first) == 0 || to_nearest[index(first)] != unreached) {
      return;
    }
    flood.from(first);
    std::vector<Node> part = flood.cells();
    Node landmark = part.back();
    std::ranges::sort(part);  // so that the table is written in order
    for (std::size_t i = 0; i < count; ++i) {
      flood.from(landmark);
      ScaledCost farthest = 0;
      for (const Node node : part) {
        table_[index(node)].to[i] =
            static_cast<double>(std::min(flood.distance(node), cap)) * settings.weight();
        to_nearest[index(node)] = std::min(to_nearest[index(node)], flood.distance(node));
        if (to_nearest[index(node)] > farthest) {
          farthest = to_nearest[index(node)];
          landmark = node;
        }
      }
    }
  });
}

}  // namespace mazebench::algorithms
