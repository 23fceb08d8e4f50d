// The problem being drawn, with its history. A maze is copied, never changed, so a search on
// another thread can go on reading it.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace mazebench::viewer {

enum class Tool : std::uint8_t { start, goal, wall, erase, weight };

bool is_same(const Problem& a, const Problem& b);

class Editor {
 public:
  explicit Editor(Problem problem) : problem_(std::move(problem)) {}

  const Problem& problem() const { return problem_; }

  // A stroke runs from a press to a release, and is undone as one. Cells outside the maze are
  // ignored. Each of these returns whether the problem changed.
  bool press(Tool tool, Cell cell, int weight = 1);
  bool drag(Cell cell);
  void release() { stroke_.reset(); }
  bool cancel();  // ends the stroke, as if it had never begun
  bool clear();
  bool undo();
  bool redo();

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

 private:
  struct Stroke {
    Tool tool;
    int weight;
    Problem before;
    Cell last;
    bool is_in_history = false;
  };

  void remember();

  Problem problem_;
  std::deque<Problem> past_;
  std::vector<Problem> future_;
  std::optional<Stroke> stroke_;
};

}  // namespace mazebench::viewer
