// What the symbols of a grid mean where no flag says otherwise.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "harness/files/read_options.hpp"

namespace mazebench::harness {

enum class Meaning : std::uint8_t { unknown, free, wall, start, goal };

// The symbols that may have each meaning, one character each.
struct Convention {
  std::string_view free;
  std::string_view walls;
  std::string_view starts;
  std::string_view goals;

  Meaning meaning_of(std::string_view symbol) const;
};

inline constexpr Convention tile_symbols{"0", "3", "1", "2"};
inline constexpr Convention drawn_symbols{" .0Oo", "#Xx%█", "SAPsap", "GEBFgebf"};

// What the flags say of a symbol.
Meaning meaning_given(const ReadOptions& options, std::string_view symbol);

inline bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}
// "-1" or "3.0", but not "007" or "1E0", which are rows of three cells.
bool is_number(std::string_view symbol);

// 0 unless the symbol is a digit from 1 to 9.
inline int weight_of(std::string_view symbol) {
  return symbol.size() == 1 && is_digit(symbol[0]) ? symbol[0] - '0' : 0;
}

// As a message names it.
std::string shown(std::string_view symbol);

// NumPy and spreadsheets may write 3 as 3., 3.0 or 3E+00, and a Japanese keyboard as ３.
std::string canonical(std::string_view symbol);

// Such as "#REF!".
bool is_spreadsheet_error(std::string_view symbol);

}  // namespace mazebench::harness
