// The refusal of a grid whose symbols could mean more than one thing.
#pragma once

#include <string_view>

#include "harness/files/grid/grid.hpp"

namespace mazebench::harness {

// Throws UnclearSymbols with the cause, the symbols and a command to try; or NoMaze for what is
// only a line of text.
[[noreturn]] void refuse_as_unclear(const Text& text, const Grid& grid, const ReadOptions& options,
                                    std::string_view cause);

}  // namespace mazebench::harness
