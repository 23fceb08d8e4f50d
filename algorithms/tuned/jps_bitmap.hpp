// A maze as two bits for each cell: one for a wall, and one for a jump point. It is laid out once
// for each straight direction, with a move that way always to the next place. So `jps` looks along
// 28 cells at a time, with no test of which way it is going.
#pragma once

#include <mazebench/maze.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace mazebench::algorithms {

// Where a straight scan ended: at a jump point, or else in front of a wall.
struct Scan {
  unsigned moves;
  bool at_jump_point;
};

class JumpBitmap {
 public:
  // Where a cell is in the layout for each of the first four `directions`.
  using Places = std::array<unsigned, 4>;

  explicit JumpBitmap(const Maze& maze);

  Places places_of(Cell cell) const {
    const unsigned in_rows = (cell.y + 1) * row_length_ + cell.x + 1;
    const unsigned in_columns = first_column_ + (cell.x + 1) * column_length_ + cell.y + 1;
    return {in_rows, in_columns, last_place_ - in_rows, last_place_ - in_columns};
  }

  // What a move to one `side` adds to a place in the layout of a `heading`, modulo 2³².
  unsigned sideways(unsigned heading, unsigned side) const {
    const unsigned line = heading % 2 == 0 ? row_length_ : column_length_;
    return (heading ^ side) < 2 ? line : -line;
  }

  bool is_free(unsigned place) const { return (window(place) & wall) == 0; }

  // Whether it is a jump point for any direction. A corner that makes it one in its column also
  // does in its row.
  bool is_at_corner(Cell cell) const {
    const Places places = places_of(cell);
    return ((window(places[0]) | window(places[2])) & (wall | opening)) == opening;
  }

  // Goes on to the first jump point: a cell with an opening beside it that the cell before it
  // lacked, since only there can a best path turn.
  Scan scan(unsigned from) const {
    unsigned passed = 0;
    Word ahead = window(from) >> 2U;
    while (ahead == 0) {
      passed += reach;
      ahead = window(from + passed) >> 2U;
    }
    const auto bit = static_cast<unsigned>(std::countr_zero(ahead));
    return {passed + (bit + 1) / 2, bit % 2 == 1};
  }

 private:
  using Word = std::uint64_t;
  static_assert(std::endian::native == std::endian::little, "a word is loaded from any byte");

  static constexpr Word wall = 1;
  static constexpr Word opening = 2;
  // A load is from a whole byte, so up to three cells are shifted out, and then the cell itself.
  static constexpr unsigned reach = 28;

  Word window(unsigned place) const {
    Word word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(words_.data()) + place / 4, sizeof word);
    return word >> (place % 4 * 2);
  }

  void mark_openings(std::size_t first_word, std::size_t end_word, std::size_t words_in_line);

  // The rows, the columns, and then all that again back to front. Each has a border of walls.
  unsigned row_length_;
  unsigned column_length_;
  unsigned first_column_;
  unsigned last_place_;
  std::vector<Word> words_;
};

}  // namespace mazebench::algorithms
