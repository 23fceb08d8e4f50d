// Mazes as SVG, sized to print on A4 or Letter paper.
#pragma once

#include <mazebench/maze.hpp>

#include <string>

#include "harness/reports/answers.hpp"

namespace mazebench::harness {

// A sheet to solve by pencil or, given a path, its answer sheet. Corridors get thin walls,
// and those of a maze in a shape stand on blank paper.
std::string worksheet_svg(const Problem& problem, const Path& path, const std::string& caption,
                          bool is_in_shape);

// One picture for each solver, with its path and the cells that it expanded.
std::string answers_svg(const Answers& answers);

}  // namespace mazebench::harness
