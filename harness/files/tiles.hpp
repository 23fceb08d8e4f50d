// The native format: rows of 0 free, 1 start, 2 goal and 3 wall. Lines that start with # are
// comments.
#pragma once

#include <string>
#include <string_view>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

MazeFile read_tiles(Text text, const ReadOptions& options);

// The comment, if any, becomes the first line.
std::string write_tiles(const MazeFile& file, std::string_view comment = {});

}  // namespace mazebench::harness
