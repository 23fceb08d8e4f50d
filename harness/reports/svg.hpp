// Mazes as SVG, sized to print on A4 or Letter paper.
#pragma once

#include <mazebench/maze.hpp>

#include <string>

#include "harness/reports/answers.hpp"

namespace mazebench::harness {

// From the reference field, so that it owes nothing to a solver that it may be used to test.
Path cheapest_path(const Problem& problem, Rules rules);

// A sheet to solve by pencil, or its answer sheet. Corridors get thin walls, and those of a maze
// in a shape stand on blank paper.
std::string worksheet_svg(const Problem& problem, bool has_solution, const std::string& caption,
                          bool is_in_shape);

// One picture for each solver, with its path and the cells that it expanded.
std::string answers_svg(const Answers& answers);

}  // namespace mazebench::harness
