// In one file a # begins a comment, and in another it is a wall.
#pragma once

#include "harness/files/grid/grid_lines.hpp"
#include "harness/files/read_options.hpp"

namespace mazebench::harness {

// Among rows of numbers a # begins a comment, unless that would lose what could be a row.
GridLines lines_without_comments(const Text& text, const ReadOptions& options);

}  // namespace mazebench::harness
