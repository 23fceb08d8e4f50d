// How values are written and read as text: the same on the command line, in files and in reports.
#pragma once

#include <fmt/format.h>
#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/error.hpp"

namespace mazebench::harness {

// An enumeration gets its words from an overload of `words_of`.
template <class Enum, std::size_t count>
using Words = std::array<std::pair<Enum, std::string_view>, count>;

constexpr Words<Moves, 2> words_of(Moves /*tag*/) {
  return {{{Moves::four, "4"}, {Moves::eight, "8"}}};
}
constexpr Words<Corners, 3> words_of(Corners /*tag*/) {
  return {{{Corners::avoid, "avoid"}, {Corners::cut, "cut"}, {Corners::squeeze, "squeeze"}}};
}
constexpr Words<CostModel, 3> words_of(CostModel /*tag*/) {
  return {{{CostModel::unit, "unit"},
           {CostModel::ten_fourteen, "10-14"},
           {CostModel::octile, "octile"}}};
}
constexpr Words<Promise, 3> words_of(Promise /*tag*/) {
  return {{{Promise::cheapest, "cheapest"},
           {Promise::fewest_moves, "fewest-moves"},
           {Promise::any, "any"}}};
}

template <class Enum>
std::string_view word(Enum value) {
  const auto words = words_of(value);
  return std::ranges::find(words, value, &std::pair<Enum, std::string_view>::first)->second;
}

template <class Enum>
Enum parse_word(std::string_view text) {
  std::string known;
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): only its type is used
  for (const auto& [value, name] : words_of(Enum{})) {
    if (name == text) {
      return value;
    }
    known.append(known.empty() ? "" : ", ").append(name);
  }
  throw InputError("'{}' is not one of {}", text, known);
}

// Empty unless the whole text is one decimal number that the type can hold.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is passed too
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

template <class Number>
Number parse_number(std::string_view text, Number lowest, Number highest) {
  const std::optional<Number> number = to_number<Number>(text);
  if (number && *number >= lowest && *number <= highest) {
    return *number;
  }
  throw InputError("'{}' is not a {}number from {} to {}", text,
                   std::is_integral_v<Number> ? "whole " : "", lowest, highest);
}

Cell parse_cell(std::string_view text);  // "3,4"
Size parse_size(std::string_view text);  // "64" or "64x48"

std::string to_text(Cell cell);
std::string to_text(Size size);
std::string to_text(Cost cost);    // to 6 decimals, unless it is whole
std::string to_text(Rules rules);  // "8 moves, avoid, octile"
std::string to_flags(Rules rules);

std::string duration_text(double nanoseconds);                    // "12.3 µs"
std::string grouped(std::uint64_t number);                        // "1,234,567"
std::string counted(std::uint64_t count, std::string_view noun);  // "1 maze", "2 mazes"

// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// A user's text as one word of a shell command.
std::string shell_word(std::string_view text);
// A user's text on one line of a terminal, with control characters written as \x0a and the like.
std::string one_line(std::string_view text);

}  // namespace mazebench::harness
