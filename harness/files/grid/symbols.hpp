// The symbols of a text maze, and the roles that the flags or custom give them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/read_options.hpp"

namespace mazebench::harness {

enum class Role : std::uint8_t { unknown, free, wall, start, goal };

// An ASCII character is its own id. A space and an empty cell are both `blank`.
using SymbolId = std::uint16_t;
inline constexpr SymbolId blank = ' ';

struct Symbol {
  std::string text;
  Role given = Role::unknown;  // by the flags
  Role usual = Role::unknown;  // in drawings
  bool is_number = false;
};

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

  // One character, a number, or a word that a flag names. With --wall 1, "111" is three symbols.
  bool is_one_symbol(std::string_view text) const;
  bool is_named(char character) const { return symbols_[character].given != Role::unknown; }

  std::string_view name() const { return name_; }
  const ReadOptions& options() const { return *options_; }

 private:
  SymbolId look_up_or_add(std::string_view text);

  std::string_view name_;
  const ReadOptions* options_;
  std::vector<Symbol> symbols_;
  std::map<std::string, SymbolId, std::less<>> ids_;
};

Role role_given(const ReadOptions& options, std::string_view symbol);

// As a message names it.
std::string shown(std::string_view symbol);

}  // namespace mazebench::harness
