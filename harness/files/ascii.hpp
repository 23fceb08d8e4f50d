// Rows of # for a wall, . for a free cell and 2 to 9 for a weight: how mazebench writes a maze for
// people and for programs.
#pragma once

#include <mazebench/maze.hpp>

#include <string>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

// Each row ends in a newline.
std::string write_rows(const Maze& maze);

// The symbols of a format. Those of `free` that are digits are weights.
struct Legend {
  std::string_view free;
  std::string_view walls;
  std::string_view note{};  // for the message about any other
};

inline constexpr Legend drawn_legend{".23456789", "#"};  // that of `write_rows`

// The rest of the text, after the line `last`, as the rows of a maze whose size was stated above.
Maze read_sized_rows(Text text, Line last, Size size, const Legend& legend);

// With S and G in place of the ends, which must differ and weigh 1.
std::string write_ascii(const MazeFile& file);

// The same as rows of 0 free, 1 start, 2 goal and 3 wall. Throws InputError for terrain.
std::string write_tiles(const MazeFile& file);

// For the writer of a format that cannot hold weights.
void require_no_terrain(std::string_view format, const Maze& maze);

// For a reader, before it sets weights. `name` is for the message.
void require_room_for_terrain(std::string_view name, Size size);

}  // namespace mazebench::harness
