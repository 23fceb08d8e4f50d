// The problem being drawn, with its history. A maze is copied, never changed, so a search on
// another thread can go on reading it.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazebench::viewer {

enum class Tool : std::uint8_t { start, goal, wall, erase, weight };

bool is_same(const Problem& a, const Problem& b);

class Editor {
 public:
  explicit Editor(const Problem& problem) : history_{problem} {}

  const Problem& problem() const { return history_[place_]; }

  // A stroke runs from a press to a release, and is undone as one. Cells outside the maze are
  // ignored. Each of these returns whether the problem changed.
  bool press(Tool tool, Cell cell, int weight = 1);
  bool drag(Cell cell);
  void release() { stroke_.reset(); }
  bool cancel();  // ends the stroke, as if it had never begun
  bool clear();
  bool undo() { return go_to(place_ - (can_undo() ? 1 : 0)); }
  bool redo() { return go_to(place_ + (can_redo() ? 1 : 0)); }

  bool can_undo() const { return place_ > 0; }
  bool can_redo() const { return place_ + 1 < history_.size(); }

 private:
  struct Stroke {
    Tool tool;
    int weight;
    Problem before;
    Cell last;
    bool has_drawn = false;
  };

  bool change_to(const Problem& next);
  bool go_to(std::size_t place);

  std::vector<Problem> history_;
  std::size_t place_ = 0;
  std::optional<Stroke> stroke_;
};

}  // namespace mazebench::viewer
