#include "harness/files/grid/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

Meaning Convention::meaning_of(std::string_view symbol) const {
  for (const auto& [symbols, meaning] : {std::pair{free, Meaning::free},
                                         {walls, Meaning::wall},
                                         {starts, Meaning::start},
                                         {goals, Meaning::goal}}) {
    const std::size_t place = symbols.find(symbol);
    if (place != std::string_view::npos && first_character(symbols.substr(place)) == symbol &&
        (symbol.size() > 1 || static_cast<unsigned char>(symbol[0]) < 0x80)) {
      return meaning;
    }
  }
  return Meaning::unknown;
}

Meaning meaning_given(const ReadOptions& options, std::string_view symbol) {
  const std::string wanted = canonical(symbol);
  const auto is_it = [&](const std::string& named) { return canonical(named) == wanted; };
  for (const auto& [end, meaning] : {std::pair{symbol_in(options.start), Meaning::start},
                                     {symbol_in(options.goal), Meaning::goal}}) {
    if (end != nullptr && is_it(*end)) {
      return meaning;
    }
  }
  return std::ranges::any_of(options.walls, is_it) ? Meaning::wall : Meaning::unknown;
}

bool is_number(std::string_view symbol) {
  symbol.remove_prefix(symbol.starts_with('-') ? 1 : 0);
  if (symbol.empty() || !is_digit(symbol[0])) {
    return false;
  }
  if (symbol.size() == 1) {
    return true;
  }
  const bool has_exponent = symbol.find_first_of("eE") != std::string_view::npos;
  return (symbol[0] != '0' || !is_digit(symbol[1])) &&
         (!has_exponent || symbol.find_first_of(".+-") != std::string_view::npos) &&
         to_number<double>(symbol).has_value();
}

std::string shown(std::string_view symbol) {
  return symbol == " " ? "space" : fmt::format("'{}'", excerpt(symbol));
}

std::string canonical(std::string_view symbol) {
  if (symbol.size() == 3 && symbol >= "０" && symbol <= "９") {
    return {static_cast<char>('0' + (symbol[2] & 0xf))};
  }
  if (symbol.size() > 1 && is_number(symbol)) {
    const double value = to_number<double>(symbol).value_or(0);
    if (std::abs(value) < 1e15 && value == std::floor(value)) {
      return fmt::to_string(static_cast<std::int64_t>(value));
    }
  }
  return std::string(symbol);
}

bool is_spreadsheet_error(std::string_view symbol) {
  constexpr std::array errors{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(errors, [&](const char* error) { return symbol.starts_with(error); });
}

}  // namespace mazebench::harness
