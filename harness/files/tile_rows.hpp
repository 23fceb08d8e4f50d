// Splits a grid into rows of entries, however it was typed, saved or pasted.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "harness/text/lines.hpp"

namespace mazebench::harness {

// One cell as it is written, which may not be a tile.
struct Entry {
  std::string_view text;
  std::size_t line = 0;
};

// What `tile_of` gives for anything but the tiles '0' to '3'.
inline constexpr char not_a_tile = '?';
char tile_of(std::string_view entry);

// Calls `take` for each row, which has from 1 to `max_side` entries. Comments and titles are left
// out. Throws InputError where the separators leave it unclear which cell is which.
void for_each_row(Text text, const std::function<void(std::span<const Entry>)>& take);

}  // namespace mazebench::harness
