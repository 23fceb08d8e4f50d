// Makes one problem from another. The ends stay free cells, and free cells keep their weights.
#pragma once

#include <mazebench/maze.hpp>

#include <span>

namespace mazebench::harness {

// With x and y swapped.
Problem transposed(const Problem& problem);

// At least one column must remain. An end in a deleted column moves to the next one.
Problem without_columns(const Problem& problem, int first, int count);

// The cells become free, if they were walls.
Problem with_weight(const Problem& problem, std::span<const Cell> cells, int weight);

}  // namespace mazebench::harness
