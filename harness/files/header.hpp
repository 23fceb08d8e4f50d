// The header in which a saved maze keeps its settings. To other readers, its lines are comments.
//
//   # mazebench maze
//   # moves: 8
//   # caption: Both are right.
#pragma once

#include <optional>
#include <string>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

struct Heading {
  Header header{};
  bool terrain = false;
};

// If the text has a header, reads past it.
std::optional<Heading> read_header(Text& text);

// Empty if there is nothing to say.
std::string write_header(const Heading& heading);

}  // namespace mazebench::harness
