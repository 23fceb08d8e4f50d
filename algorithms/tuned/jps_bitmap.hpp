// A maze as one bit for each cell, so that `jps` can look along 56 cells at a time.
#pragma once

#include <mazebench/maze.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace mazebench::algorithms {

// Where a straight scan ended: at a jump point, or else in front of a wall.
struct Scan {
  int moves;
  bool at_jump_point;
};

// It scans along its lines only. These are the maze's rows or, transposed, its columns.
class Bitmap {
 public:
  Bitmap(const Maze& maze, bool transposed) {
    const Size size = transposed ? Size{maze.height(), maze.width()} : maze.size();
    stride_ = (margin + size.width + margin + 7) / 8;
    walls_.assign(stride_ * (size.height + 2), 0xff);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const unsigned free = maze.is_free(transposed ? Cell{y, x} : Cell{x, y}) ? 1 : 0;
        walls_[byte(y, x)] ^= static_cast<std::uint8_t>(free << (x & 7));
      }
    }
  }

  // The cell may be one outside the maze.
  bool is_free(Cell cell) const { return (walls_[byte(cell.y, cell.x)] >> (cell.x & 7) & 1) == 0; }

  // Goes along a line from `place`, by a `step` of 1 or -1, to the first jump point: a cell with an
  // opening beside it that the cell before it lacked, since only there can a best path turn.
  template <int step>
  Scan scan(int line, int place) const {
    for (int done = 0;; done += reach) {
      const int from = place + step * done;
      const Word left = window<step>(line - 1, from);
      const Word right = window<step>(line + 1, from);
      const Word walls = window<step>(line, from);
      const Word openings = (~left & later<step>(left, 1)) | (~right & later<step>(right, 1));
      if (const Word stops = (walls | openings) & ~later<step>(~Word{0}, reach + 1); stops != 0) {
        const int moves = first<step>(stops);
        const bool blocked = (walls & later<step>(nearest<step>, moves)) != 0;
        return {done + moves - static_cast<int>(blocked), !blocked};
      }
    }
  }

 private:
  using Word = std::uint64_t;
  static_assert(std::endian::native == std::endian::little, "a word is loaded from bytes");

  static constexpr int margin = 64;  // walls at both ends of a line, so that any load is inside
  static constexpr int reach = 56;  // a load is from a whole byte, and up to 7 bits are shifted out

  std::size_t byte(int line, int place) const {
    return (line + 1) * stride_ + static_cast<unsigned>(margin + place) / 8;
  }

  // The cells from `place` on: upwards from the lowest bit, or downwards from the highest.
  template <int step>
  Word window(int line, int place) const {
    Word word = 0;
    std::memcpy(&word, &walls_[byte(line, place) - (step > 0 ? 0 : 7)], sizeof word);
    return step > 0 ? word >> (place & 7) : word << (7 - (place & 7));
  }

  template <int step>
  static constexpr Word nearest = step > 0 ? Word{1} : Word{1} << 63U;

  template <int step>
  static Word later(Word word, int cells) {
    return step > 0 ? word << cells : word >> cells;
  }

  template <int step>
  static int first(Word word) {
    return step > 0 ? std::countr_zero(word) : std::countl_zero(word);
  }

  std::size_t stride_;
  std::vector<std::uint8_t> walls_;
};

}  // namespace mazebench::algorithms
