// Says why a block of rows is no maze, and what would make it one.
#pragma once

#include "harness/files/grid/rectangle.hpp"

namespace mazebench::harness {

// Throws NoMaze for prose, and InputError for a kind of maze file that is not read.
void refuse_other_kinds(const RowBlock& block, const SymbolTable& symbols);

// Throws InputError if the first row or column only numbers the others.
void refuse_numbering(const RowBlock& block, const SymbolTable& symbols);

// Throws UnclearSymbols, with the symbols and, if just one joins the ends, a command.
[[noreturn]] void refuse_as_unclear(const SymbolGrid& grid, const SymbolTable& symbols,
                                    std::string_view cause);

}  // namespace mazebench::harness
