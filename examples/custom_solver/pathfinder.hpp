// Stands for the pathfinder that you already have: it has its own types, and knows nothing of
// mazebench. It labels the regions of a level once, so that a hopeless search ends at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace game {

struct Point {
  int column = 0;
  int row = 0;
};

struct Route {
  std::vector<Point> points;  // empty if there is no way
  std::size_t visited = 0;
};

// Tiles are numbered row by row, inside a blocked border.
class Level {
 public:
  Level(int columns, int rows)
      : stride_(columns + 2), region_(static_cast<std::size_t>(stride_) * (rows + 2), blocked) {}

  void open(Point point) { region_[tile(point)] = unlabelled; }

  // Call it after the last `open`.
  void label_regions() {
    came_from_.assign(region_.size(), nowhere);
    const int cells = static_cast<int>(region_.size());
    for (int seed = 0; seed < cells; ++seed) {
      if (region_[seed] == unlabelled) {
        flood(seed, nowhere);
        for (const int reached : queue_) {
          region_[reached] = seed;
        }
      }
    }
  }

  Route find_route(Point from, Point to) {
    Route route;
    if (region_[tile(from)] == region_[tile(to)]) {
      route.visited = flood(tile(from), tile(to));
      for (int at = tile(to); at != tile(from); at = came_from_[at]) {
        route.points.push_back({at % stride_ - 1, at / stride_ - 1});
      }
      route.points.push_back(from);
      std::ranges::reverse(route.points);
    }
    return route;
  }

 private:
  static constexpr int blocked = -1;
  static constexpr int unlabelled = 0;
  static constexpr int nowhere = 0;  // a tile of the border

  int tile(Point point) const { return (point.row + 1) * stride_ + point.column + 1; }

  // Breadth-first, until `target` is reached. Returns how many tiles it visited.
  std::size_t flood(int source, int target) {
    for (const int reached : queue_) {
      came_from_[reached] = nowhere;
    }
    queue_ = {source};
    came_from_[source] = source;
    std::size_t visited = 0;
    while (visited < queue_.size() && came_from_[target] == nowhere) {
      const int at = queue_[visited++];
      for (const int next : {at + 1, at + stride_, at - 1, at - stride_}) {
        if (region_[next] != blocked && came_from_[next] == nowhere) {
          came_from_[next] = at;
          queue_.push_back(next);
        }
      }
    }
    return visited;
  }

  int stride_;
  std::vector<int> region_;
  std::vector<int> came_from_;
  std::vector<int> queue_;
};

}  // namespace game
