// A solver for `mazebench check` that shares no code with mazebench. Its argument picks a variant:
// one of several correct searches, or a bug.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <limits>
#include <numbers>
#include <queue>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();
constexpr double rounding = 1e-9;

std::string_view variant;

bool is(std::string_view name) {
  return variant == name;
}

std::string_view rule(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

struct Move {
  int to;
  double cost;
};

struct Grid {
  int width = 0;
  int height = 0;
  std::string tiles;
  bool diagonals = rule("MAZEBENCH_MOVES") == "8" && !is("never-diagonal");
  int sides_needed = 0;
  double diagonal_cost = 1;

  bool is_free(int x, int y) const {
    if (is("wraps-round-a-row")) {
      const int index = y * width + x;
      return index >= 0 && index < width * height && tiles[index] == '.';
    }
    if (is("reads-transposed")) {
      std::swap(x, y);
    }
    const int columns = is("misses-the-last-column") ? width - 1 : width;
    const int rows = is("square-only") ? std::min(width, height) : height;
    const int top = is("misses-the-first-row") ? 1 : 0;
    return x >= 0 && x < columns && y >= top && y < rows && tiles[y * width + x] != '#';
  }

  int weight(int from, int to) const {
    const char tile = tiles[is("charges-on-leaving") ? from : to];
    return tile < '2' || is("ignores-weights") ? 1 : tile - '0';
  }

  std::vector<Move> moves(int from) const {
    constexpr std::array<std::pair<int, int>, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const int x = from % width;
    const int y = from / width;
    std::vector<Move> found;
    for (const auto& [dx, dy] : steps) {
      const bool straight = dx == 0 || dy == 0;
      const int sides = (is_free(x + dx, y) ? 1 : 0) + (is_free(x, y + dy) ? 1 : 0);
      const int to = from + dy * width + dx;
      if (is_free(x + dx, y + dy) && (straight || (diagonals && sides >= sides_needed)) &&
          to < width * height && to >= 0) {
        found.push_back({to, weight(from, to) * (straight ? 1 : diagonal_cost)});
      }
    }
    if (is("other-ties")) {
      std::ranges::reverse(found);
    }
    return found;
  }

  double estimate(int from, int to) const {
    const int across = std::abs(from % width - to % width);
    const int down = std::abs(from / width - to / width);
    if (is("straight-line")) {
      return std::hypot(across, down);
    }
    const double saving = diagonals && !is("manhattan") ? 2 - diagonal_cost : 0;
    return across + down - saving * std::min(across, down);
  }
};

using Cells = std::vector<int>;

// A best-first search that can be advanced one expansion at a time.
struct Search {
  const Grid* grid;
  int goal;
  double weight;
  std::vector<double> cost = std::vector(grid->tiles.size(), unreached);
  Cells parent = Cells(grid->tiles.size(), -1);
  std::vector<bool> closed = std::vector(grid->tiles.size(), false);
  std::priority_queue<std::pair<double, int>> open{};

  void reach(int cell, int from, double at) {
    const bool seen = cost[cell] != unreached;
    if (closed[cell] || at > cost[cell] - rounding || (seen && is("keeps-the-first-cost"))) {
      return;
    }
    cost[cell] = at;
    parent[cell] = from;
    if (!seen || !is("stale-priority")) {
      open.emplace(-at - weight * grid->estimate(cell, goal), cell);
    }
  }

  int expand() {
    const int cell = open.top().second;
    open.pop();
    if (!closed[cell]) {
      closed[cell] = true;
      for (const Move move : grid->moves(cell)) {
        reach(move.to, cell, cost[cell] + move.cost);
      }
    }
    return cell;
  }
};

Cells trace(const Cells& parent, int cell) {
  Cells path;
  for (; cell != -1; cell = parent[cell]) {
    path.push_back(cell);
  }
  std::ranges::reverse(path);
  return path;
}

Cells best_first(const Grid& grid, int start, int goal, double weight) {
  Search search{&grid, goal, weight};
  search.reach(start, -1, 0);
  while (!search.open.empty()) {
    if (search.expand() == goal) {
      return trace(search.parent, goal);
    }
  }
  return {};
}

Cells to_the_first_meeting(const Grid& grid, int start, int goal, double weight) {
  std::array searches{Search{&grid, goal, weight}, Search{&grid, start, weight}};
  searches[0].reach(start, -1, 0);
  searches[1].reach(goal, -1, 0);
  for (int side = 0; !searches[side].open.empty(); side = 1 - side) {
    const int cell = searches[side].expand();
    if (searches[1 - side].closed[cell]) {
      Cells path = trace(searches[0].parent, cell);
      const Cells rest = trace(searches[1].parent, cell);
      path.insert(path.end(), rest.rbegin() + 1, rest.rend());
      return path;
    }
  }
  return {};
}

Cells uninformed(const Grid& grid, int start, int goal) {
  Cells parent(grid.tiles.size(), -1);
  std::deque<int> waiting{start};
  while (!waiting.empty()) {
    const int cell = waiting.front();
    waiting.pop_front();
    if (cell == goal) {
      return trace(parent, goal);
    }
    for (const Move move : grid.moves(cell)) {
      if (move.to != start && parent[move.to] == -1) {
        parent[move.to] = cell;
        waiting.insert(is("depth-first") ? waiting.begin() : waiting.end(), move.to);
      }
    }
  }
  return {};
}

// It queues a cell once for each shortest way to it.
Cells marking_on_pop(const Grid& grid, int start, int goal) {
  Cells parent(grid.tiles.size(), -1);
  std::vector<bool> visited(grid.tiles.size());
  std::deque<int> waiting{start};
  for (; !waiting.empty() && waiting.front() != goal; waiting.pop_front()) {
    visited[waiting.front()] = true;
    for (const Move move : grid.moves(waiting.front())) {
      if (!visited[move.to]) {
        parent[move.to] = waiting.front();
        waiting.push_back(move.to);
      }
    }
  }
  return waiting.empty() ? Cells{} : trace(parent, goal);
}

Cells turning_points(const Cells& path) {
  Cells points;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i == 0 || i + 1 == path.size() || path[i] - path[i - 1] != path[i + 1] - path[i]) {
      points.push_back(path[i]);
    }
  }
  return points;
}

void read_rules(Grid& grid) {
  const std::string_view corners = rule("MAZEBENCH_CORNERS");
  if (is("avoids-corners") || (corners == "avoid" && !is("cuts-corners"))) {
    grid.sides_needed = 2;
  } else if (is("cuts-corners") || (corners == "cut" && !is("squeezes"))) {
    grid.sides_needed = 1;
  }
  if (rule("MAZEBENCH_COST") != "unit") {
    grid.diagonal_cost = rule("MAZEBENCH_COST") == "octile" ? std::numbers::sqrt2 : 1.4;
  }
}

Cells spoiled(Cells path, std::size_t amount) {
  if (is("reversed")) {
    std::ranges::reverse(path);
  } else if (is("turning-points")) {
    path = turning_points(path);
  } else if (is("leaves-out-the-start") && !path.empty()) {
    path.erase(path.begin());
  } else if (is("leaves-out-the-goal") && !path.empty()) {
    path.pop_back();
  } else if (is("misses-start-is-goal") && path.size() == 1) {
    path.clear();
  } else if (is("capped") && path.size() > amount) {
    path.resize(amount);
  } else if (is("hangs-without-a-path") && path.empty()) {
    pause();
  } else if (is("crashes-without-a-path") && path.empty()) {
    std::cerr << "pop from an empty heap\n";
    std::_Exit(3);
  }
  return path;
}

}  // namespace

// The second argument is the heuristic's weight, or the cap on the path's length.
int main(int argc, char** argv) {
  variant = argc > 1 ? argv[1] : "astar";
  const double amount = argc > 2 ? std::stod(argv[2]) : 1;
  Grid grid;
  std::array<int, 4> ends{};
  std::cin >> grid.width >> grid.height >> ends[0] >> ends[1] >> ends[2] >> ends[3];
  for (std::string row; std::cin >> row;) {
    grid.tiles += row;
  }
  read_rules(grid);
  const int start = ends[1] * grid.width + ends[0];
  const int goal = ends[3] * grid.width + ends[2];

  Cells path;
  if (is("breadth-first") || is("depth-first")) {
    path = uninformed(grid, start, goal);
  } else if (is("marks-on-pop")) {
    path = marking_on_pop(grid, start, goal);
  } else if (is("first-meeting")) {
    path = to_the_first_meeting(grid, start, goal, amount);
  } else {
    path = best_first(grid, start, goal, is("capped") ? 1 : amount);
  }
  std::string output = path.empty() ? "none\n" : "";
  for (const int cell : spoiled(path, static_cast<std::size_t>(amount))) {
    const int first = is("counts-from-1") ? 1 : 0;
    const std::string x = std::to_string(first + cell % grid.width);
    const std::string y = std::to_string(first + cell / grid.width);
    output.append(is("prints-y-first") ? y : x).append(" ");
    output.append(is("prints-y-first") ? x : y).append("\n");
  }
  std::cout << (output.empty() && is("misses-start-is-goal") ? "none\n" : output);
}
