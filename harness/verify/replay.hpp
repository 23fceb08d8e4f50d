// Replays a path move by move against the rules. It shares no code with the solvers' move tables,
// so that a mistake in those cannot hide itself.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace mazebench::harness {

enum class Violation : std::uint8_t {
  wrong_start,
  wrong_goal,
  outside,
  wall,
  jump,
  diagonal,
  corner
};

// What is wrong with a move from a free cell, if anything.
std::optional<Violation> violation_of(const Maze& maze, Rules rules, Cell from, Cell to);

struct IllegalStep {
  Violation violation;
  std::size_t index;  // of the first cell of the path that is wrong
  std::string what;   // "steps on the wall at 3,4"
};

// The path must not be empty.
std::optional<IllegalStep> first_illegal_step(const Problem& problem, Rules rules,
                                              const Path& path);

struct Length {
  std::uint64_t moves = 0;
  Cost cost;
};

// Zero for no path. A cell outside the maze, in an illegal path, weighs 1.
Length length_of(const Maze& maze, const Path& path, Rules rules);

}  // namespace mazebench::harness
