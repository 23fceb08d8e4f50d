#include "harness/files/grid/symbols.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "harness/files/maze_file.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Role usual_role(std::string_view symbol) {
  for (const auto& [letters, role] : {std::pair{" .0Oo", Role::free},
                                      {"#Xx%", Role::wall},
                                      {"SAPsap", Role::start},
                                      {"GEBFgebf", Role::goal}}) {
    if (symbol.size() == 1 && std::string_view(letters).find(symbol) != std::string_view::npos) {
      return role;
    }
  }
  return symbol == "█" ? Role::wall : Role::unknown;
}

// "-1" or "3.0", but not "007" or "1E0", which are rows of three cells.
bool is_number(std::string_view symbol) {
  const auto has_digit_at = [&](std::size_t i) {
    return i < symbol.size() && symbol[i] >= '0' && symbol[i] <= '9';
  };
  symbol.remove_prefix(symbol.starts_with('-') ? 1 : 0);
  return has_digit_at(0) && (symbol[0] != '0' || !has_digit_at(1)) && symbol.size() < 32 &&
         (symbol.find_first_of("eE") == std::string_view::npos ||
          symbol.find_first_of(".+-") != std::string_view::npos) &&
         to_number<double>(symbol).has_value();
}

// NumPy and spreadsheets may write 3 as 3., 3.0 or 3E+00, and a Japanese keyboard as ３.
std::string canonical(std::string_view symbol) {
  if (symbol.size() == 3 && symbol >= "０" && symbol <= "９") {
    return {static_cast<char>('0' + (symbol[2] & 0xf))};
  }
  const double value =
      symbol.size() > 1 && is_number(symbol) ? to_number<double>(symbol).value_or(0) : 0.5;
  if (std::abs(value) < 1e15 && value == std::floor(value)) {
    return fmt::to_string(static_cast<std::int64_t>(value));
  }
  return symbol.find_first_not_of(' ') == std::string_view::npos ? " " : std::string(symbol);
}

// `symbol` is canonical.
Role role_given(const ReadOptions& options, std::string_view symbol) {
  const auto is_it = [&](const std::string& named) { return canonical(named) == symbol; };
  const auto marks = [&](const std::optional<End>& end) {
    return symbol_in(end) != nullptr && is_it(*symbol_in(end));
  };
  if (std::ranges::any_of(options.walls, is_it)) {
    return Role::wall;
  }
  if (marks(options.start)) {
    return Role::start;
  }
  return marks(options.goal) ? Role::goal : Role::unknown;
}

}  // namespace

std::size_t cells_of(const Symbols& symbols, SymbolId id) {
  return cells_with(symbols, [&](const Symbol& symbol) { return symbol.id == id; });
}

SymbolTable::SymbolTable(std::string_view name, const ReadOptions& options)
    : name_(name), options_(&options) {
  for (int code = 0; code < 0x80; ++code) {
    look_up_or_add(std::string(1, static_cast<char>(code)));
  }
}

SymbolId SymbolTable::look_up_or_add(std::string_view text) {
  if (const auto known = ids_.find(text); known != ids_.end()) {
    return known->second;
  }
  if (const std::string plain = canonical(text); plain != text) {
    return ids_.emplace(text, id_of(plain)).first->second;
  }
  if (size() > std::numeric_limits<SymbolId>::max()) {
    throw NoMaze("{}: no maze: there are more than 65,536 different symbols", name_);
  }
  const auto& [key, id] = *ids_.emplace(text, static_cast<SymbolId>(size())).first;
  symbols_.push_back({id, key, role_given(*options_, key), usual_role(key), is_number(key)});
  return id;
}

Symbols SymbolTable::with_counts(const std::map<SymbolId, std::size_t>& counts) const {
  Symbols symbols;
  for (const auto& [id, count] : counts) {
    symbols.emplace_back(symbols_[id]).count = count;
  }
  std::ranges::stable_sort(symbols, std::greater(), &Symbol::count);
  return symbols;
}

bool SymbolTable::is_one_symbol(std::string_view text) const {
  if (text.size() < 2 || first_character(text) == text) {
    return true;
  }
  const auto is_cell = [&](char digit) { return is_named(digit); };
  return (is_number(text) && !std::ranges::all_of(text, is_cell)) ||
         (text.size() < 32 && role_given(*options_, canonical(text)) != Role::unknown);
}

std::string shown(std::string_view symbol) {
  return symbol == " " ? "space" : fmt::format("'{}'", excerpt(symbol));
}

}  // namespace mazebench::harness
