// A maze and a path, drawn for a terminal.
#pragma once

#include <mazebench/maze.hpp>

#include <string>
#include <vector>

namespace mazebench::harness {

// One line for each row, two columns for each cell: ## is a wall, * the path, ! a step on a wall,
// S and G the ends, and a digit a weight. The path need not be legal.
std::vector<std::string> draw(const Problem& problem, const Path& path, bool colour);

}  // namespace mazebench::harness
