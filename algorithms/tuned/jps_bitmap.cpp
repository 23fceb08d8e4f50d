#include "algorithms/tuned/jps_bitmap.hpp"

namespace mazebench::algorithms {
namespace {

constexpr unsigned cells_in_word = 32;
constexpr std::uint64_t all_walls = 0x5555'5555'5555'5555;

// With a wall at each end, in whole words.
unsigned line_length(int cells) {
  return (cells + 2 + cells_in_word - 1) / cells_in_word * cells_in_word;
}

// Swaps its halves, then theirs, and so on down to single cells.
std::uint64_t back_to_front(std::uint64_t word) {
  std::uint64_t low_halves = ~std::uint64_t{0};
  for (unsigned bits = 32; bits > 1; bits /= 2) {
    low_halves ^= low_halves << bits;
    word = (word >> bits & low_halves) | (word & low_halves) << bits;
  }
  return word;
}

}  // namespace

JumpBitmap::JumpBitmap(const Maze& maze)
    : row_length_(line_length(maze.width())),
      column_length_(line_length(maze.height())),
      first_column_(row_length_ * (maze.height() + 2)),
      last_place_(2 * (first_column_ + column_length_ * (maze.width() + 2)) - 1) {
  const std::size_t words = (last_place_ + 1) / cells_in_word;
  words_.assign(words + 1, all_walls);
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      const Word to_clear = maze.is_free({x, y}) ? wall : 0;
      const Places places = places_of({x, y});
      for (const unsigned place : {places[0], places[1]}) {
        words_[place / cells_in_word] ^= to_clear << (place % cells_in_word * 2);
      }
    }
  }
  for (std::size_t word = 0; word < words / 2; ++word) {
    words_[words - 1 - word] = back_to_front(words_[word]);
  }
  const std::size_t rows = first_column_ / cells_in_word;
  mark_openings(0, rows, row_length_ / cells_in_word);
  mark_openings(rows, words - rows, column_length_ / cells_in_word);
  mark_openings(words - rows, words, row_length_ / cells_in_word);
}

void JumpBitmap::mark_openings(std::size_t first_word, std::size_t end_word,
                               std::size_t words_in_line) {
  const auto free_after_wall = [&](std::size_t word) {
    const Word last_before = word == 0 ? wall : words_[word - 1] >> 62U;
    return ~words_[word] & (words_[word] << 2U | last_before) & all_walls;
  };
  for (std::size_t word = first_word + words_in_line; word < end_word - words_in_line; ++word) {
    words_[word] |=
        (free_after_wall(word - words_in_line) | free_after_wall(word + words_in_line)) * opening;
  }
}

}  // namespace mazebench::algorithms
