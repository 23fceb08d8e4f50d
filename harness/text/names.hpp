// The names of enumerations' values: the same on the command line, in files and in reports.
#pragma once

#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <algorithm>
#include <array>
#include <string_view>

#include "algorithms/look_up.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {

template <class Enum>
struct Word {
  Enum value;
  std::string_view name;
};

// An enumeration gets its words from an overload of `words_of`.
template <class Enum, std::size_t count>
using Words = std::array<Word<Enum>, count>;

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
  return std::ranges::find(words, value, &Word<Enum>::value)->name;
}

template <class Enum>
Enum parse_word(std::string_view text) {
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): only its type is used
  const auto words = words_of(Enum{});
  if (const Word<Enum>* const found = find_named(words, text)) {
    return found->value;
  }
  throw InputError("'{}' is not one of {}", text, names_in(words));
}

}  // namespace mazebench::harness
