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
  const double value = is_number(symbol) ? to_number<double>(symbol).value_or(0) : 0.5;
  if (std::abs(value) < 1e15 && value == std::floor(value)) {
    return fmt::to_string(static_cast<std::int64_t>(value));
  }
  return symbol.find_first_not_of(' ') == std::string_view::npos ? " " : std::string(symbol);
}

}  // namespace

Role role_given(const ReadOptions& options, std::string_view symbol) {
  const auto is_it = [wanted = canonical(symbol)](const std::string& named) {
    return canonical(named) == wanted;
  };
  for (const auto& [end, role] :
       {std::pair{symbol_in(options.start), Role::start}, {symbol_in(options.goal), Role::goal}}) {
    if (end != nullptr && is_it(*end)) {
      return role;
    }
  }
  return std::ranges::any_of(options.walls, is_it) ? Role::wall : Role::unknown;
}

SymbolTable::SymbolTable(std::string_view name, const ReadOptions& options)
    : name_(name), options_(&options) {
  symbols_.reserve(0x100);
  for (int code = 0; code < 0x80; ++code) {
    const std::string text(1, static_cast<char>(code));
    symbols_.push_back({text, Role::unknown, usual_role(text), code >= '0' && code <= '9'});
  }
  const auto name_it = [&](const std::string* text) {
    if (text != nullptr) {
      const SymbolId id = id_of(*text);
      symbols_[id].given = role_given(options, *text);
    }
  };
  std::ranges::for_each(options.walls, [&](const std::string& wall) { name_it(&wall); });
  name_it(symbol_in(options.start));
  name_it(symbol_in(options.goal));
}

SymbolId SymbolTable::look_up_or_add(std::string_view text) {
  if (const auto known = ids_.find(text); known != ids_.end()) {
    return known->second;
  }
  if (const std::string plain = canonical(text); plain != text) {
    const SymbolId id = id_of(plain);
    return ids_[std::string(text)] = id;
  }
  if (symbols_.size() > std::numeric_limits<SymbolId>::max()) {
    throw NoMaze("{}: no maze: there are more than 65,536 different symbols", name_);
  }
  symbols_.push_back({std::string(text), Role::unknown, usual_role(text), is_number(text)});
  return ids_[std::string(text)] = static_cast<SymbolId>(symbols_.size() - 1);
}

bool SymbolTable::is_one_symbol(std::string_view text) const {
  if (text.size() < 2 || first_character(text) == text) {
    return true;
  }
  const auto is_cell = [&](char digit) { return is_named(digit); };
  return (is_number(text) && !std::ranges::all_of(text, is_cell)) ||
         (text.size() < 32 && role_given(*options_, text) != Role::unknown);
}

std::string shown(std::string_view symbol) {
  return symbol == " " ? "space" : fmt::format("'{}'", excerpt(symbol));
}

}  // namespace mazebench::harness
