// Your pathfinder. In this folder, try:
//
//   mazebench check --program . --view failure.txt    # test it, and save a maze that it fails
//   c++ -std=c++20 -g solver.cpp -o solver
//   ./solver failure.txt                              # run it alone on that maze
//
// A Cell has x, which runs right, and y, which runs down, from 0. It can be a key. The Maze has:
//
//   neighbours(cell)               the legal moves from a cell, each with `to` and `cost`
//   straight_cost, diagonal_cost   of a move onto plain ground, for a heuristic
//   moves                          4 or 8
//   width, height, is_free(cell), weight(cell)
//
// Each call of `neighbours` counts as expanding that cell. Print whatever you like.
// If you define `void prepare(const Maze&)`, it is called once for each maze, before its searches.
#include <queue>
#include <unordered_map>
#include <vector>

#include "runner.hpp"

// Returns the cells from start to goal, both included, or none if there is no path.
std::vector<Cell> solve(const Maze& maze, Cell start, Cell goal) {
  // Example begins: a breadth-first search. Replace it with your own.
  std::unordered_map<Cell, Cell> parent{{start, start}};
  std::queue<Cell> queue({start});
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop();
    if (cell == goal) {
      std::vector<Cell> back{goal};
      while (back.back() != start) {
        back.push_back(parent[back.back()]);
      }
      return {back.rbegin(), back.rend()};
    }
    for (const Move& move : maze.neighbours(cell)) {
      if (!parent.contains(move.to)) {
        parent[move.to] = cell;
        queue.push(move.to);
      }
    }
  }
  // Example ends.
  return {};
}
