// The symbols of a text maze, and the roles that the flags or custom give them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/read_options.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {

enum class Role : std::uint8_t { unknown, free, wall, start, goal };

// An ASCII character is its own id. A space and an empty cell are both `blank`.
using SymbolId = char16_t;
inline constexpr SymbolId blank = ' ';

struct Symbol {
  SymbolId id = blank;
  std::string_view text;
  Role given = Role::unknown;  // by the flags
  Role usual = Role::unknown;  // in drawings
  bool is_number = false;
  std::size_t count = 0;  // of its cells

  bool is_named_wall() const { return given == Role::wall; }
  bool may_be_an_end() const { return (given == Role::unknown ? usual : given) >= Role::start; }
};

using Symbols = std::vector<Symbol>;  // of a row or a grid; the commonest first

std::size_t cells_with(const Symbols& symbols, auto is_such) {
  std::size_t cells = 0;
  for (const Symbol& symbol : symbols) {
    cells += is_such(symbol) ? symbol.count : 0;
  }
  return cells;
}
std::size_t cells_of(const Symbols& symbols, SymbolId id);

class SymbolTable {
 public:
  // Both must outlive the table. `name` is for messages.
  SymbolTable(std::string_view name, const ReadOptions& options);

  SymbolId id_of(std::string_view text) {
    const bool is_ascii = text.size() == 1 && static_cast<unsigned char>(text[0]) < 0x80;
    return is_ascii ? static_cast<SymbolId>(text[0]) : look_up_or_add(text);
  }
  const Symbol& operator[](SymbolId id) const { return symbols_[id]; }
  std::size_t size() const { return symbols_.size(); }
  bool is_named(char character) const { return symbols_[character].given != Role::unknown; }
  // One character, a number, or a word that a flag names. With --wall 1, "111" is three symbols.
  bool is_one_symbol(std::string_view text) const;
  Symbols with_counts(const std::map<SymbolId, std::size_t>& counts) const;

  std::string_view name() const { return name_; }
  const ReadOptions& options() const { return *options_; }

  // Line 0 stands for the whole text.
  template <class... Values>
  [[noreturn]] void fail(std::size_t line, fmt::format_string<Values...> cause,
                         Values&&... values) const {
    throw InputError("{}{}: {}", name_, line > 0 ? fmt::format(":{}", line) : "",
                     fmt::format(cause, std::forward<Values>(values)...));
  }

 private:
  SymbolId look_up_or_add(std::string_view text);

  std::string_view name_;
  const ReadOptions* options_;
  std::vector<Symbol> symbols_;  // their texts are the keys of `ids_`
  std::map<std::string, SymbolId, std::less<>> ids_;
};

// As a message names it.
std::string shown(std::string_view symbol);

}  // namespace mazebench::harness
