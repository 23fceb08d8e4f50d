// One number for a sequence of problems, by which two results files know that they ran the same.
// Stored baselines hold it, so it must never change.
#pragma once

#include <fmt/format.h>
#include <mazebench/maze.hpp>

#include <cstdint>
#include <memory>
#include <string>

namespace mazebench::harness {

class Fingerprint {
 public:
  void add(const Problem& problem) {
    if (const Maze& maze = *problem.maze; last_maze_.lock() != problem.maze) {
      last_maze_ = problem.maze;
      maze_hash_ = mix(mix(basis, maze.width()), maze.height());
      for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
          // A plain cell is 0 and a wall 1, which leaves 2 to 9 for the weights.
          const int weight = maze.weight({x, y});
          maze_hash_ =
              mix(maze_hash_, weight > 1 ? weight : static_cast<int>(!maze.is_free({x, y})));
        }
      }
    }
    hash_ = mix(hash_, maze_hash_);
    for (const Cell end : {problem.start, problem.goal}) {
      hash_ = mix(mix(hash_, end.x), end.y);
    }
  }

  std::string text() const { return fmt::format("{:016x}", hash_); }

 private:
  // FNV-1a, a value at a time, with a shift that brings the high bits back down.
  static constexpr std::uint64_t basis = 0xcbf29ce484222325;
  static std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    const std::uint64_t product = (hash ^ value) * 0x100000001b3;
    return product ^ product >> 32U;
  }

  std::uint64_t hash_ = basis;
  std::uint64_t maze_hash_ = 0;
  std::weak_ptr<const Maze> last_maze_;
};

}  // namespace mazebench::harness
