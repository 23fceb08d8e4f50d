// Breadth-first search with 4 moves. Test it with:
//   c++ -std=c++17 -O2 solver.cpp -o solver && mazebench check -- ./solver
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <vector>

struct Cell {
  int x = 0;
  int y = 0;
};

// Returns the cells from start to goal, both included; none if there is no path.
std::vector<Cell> solve(const std::vector<std::string>& rows, Cell start, Cell goal) {
  const int width = static_cast<int>(rows[0].size());
  const int height = static_cast<int>(rows.size());
  std::vector parent(height, std::vector<std::optional<Cell>>(width));
  parent[start.y][start.x] = start;
  std::queue<Cell> queue({start});
  while (!queue.empty() && !parent[goal.y][goal.x]) {
    const Cell cell = queue.front();
    queue.pop();
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell next{cell.x + step.x, cell.y + step.y};
      const bool inside = next.x >= 0 && next.x < width && next.y >= 0 && next.y < height;
      if (inside && rows[next.y][next.x] == '.' && !parent[next.y][next.x]) {
        parent[next.y][next.x] = cell;
        queue.push(next);
      }
    }
  }
  if (!parent[goal.y][goal.x]) {
    return {};
  }
  std::vector<Cell> back{goal};
  while (back.back().x != start.x || back.back().y != start.y) {
    back.push_back(*parent[back.back().y][back.back().x]);
  }
  return {back.rbegin(), back.rend()};
}

int main() {
  int width = 0;
  int height = 0;
  Cell start;
  Cell goal;
  std::cin >> width >> height >> start.x >> start.y >> goal.x >> goal.y;
  std::vector<std::string> rows(height);
  for (std::string& row : rows) {
    std::cin >> row;
  }

  const std::vector<Cell> path = solve(rows, start, goal);
  if (path.empty()) {
    std::cout << "none\n";
  }
  for (const Cell cell : path) {
    std::cout << cell.x << ' ' << cell.y << '\n';
  }
}
