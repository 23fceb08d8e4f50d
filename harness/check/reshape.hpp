// Makes one problem from another. The ends stay free cells.
#pragma once

#include <mazebench/maze.hpp>

#include <functional>
#include <span>

namespace mazebench::harness {

// With x and y swapped.
Problem transposed(const Problem& problem);

// At least one column must remain. An end in a deleted column moves to the next one.
Problem without_columns(const Problem& problem, int first, int count);

Problem with_walls(const Problem& problem, const std::function<bool(Cell)>& where);

Problem without_walls(const Problem& problem, std::span<const Cell> walls);

}  // namespace mazebench::harness
