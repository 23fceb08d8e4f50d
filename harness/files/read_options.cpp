#include "harness/files/read_options.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view space_name = "space";

std::string parse_symbol(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  if (text.empty() || words.size() > 1) {
    throw InputError("'{}' is not a symbol; write one such as X or -1, and part several by commas",
                     text);
  }
  return std::string(words.empty() || words[0] == space_name ? " " : words[0]);
}

std::string typed_form(const std::string& symbol) {
  return symbol == " " ? std::string(space_name) : symbol;
}

// A value that begins with a dash would be taken for a flag if it stood by itself.
std::string flag(std::string_view name, std::string_view value) {
  return fmt::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

std::string flag_for(std::string_view name, const std::optional<End>& end) {
  if (const Cell* const place = place_in(end)) {
    return flag(name, to_text(*place));
  }
  return end ? flag(name, typed_form(*symbol_in(end))) : "";
}

}  // namespace

End parse_end(std::string_view text) {
  if (text.size() > 1 &&
      (text.find(',') != std::string_view::npos || split(text, " ").size() > 1)) {
    return parse_cell(text);
  }
  return parse_symbol(text);
}

std::vector<std::string> parse_symbols(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.empty()) {
    return {parse_symbol(text)};
  }
  std::vector<std::string> symbols(parts.size());
  std::ranges::transform(parts, symbols.begin(), parse_symbol);
  return symbols;
}

std::string to_flags(const ReadOptions& options) {
  std::string flags = options.terrain ? " --terrain" : "";
  if (options.cell) {
    flags += fmt::format(" --cell {}", *options.cell);
  }
  if (!options.walls.empty()) {
    std::vector<std::string> names(options.walls.size());
    std::ranges::transform(options.walls, names.begin(), typed_form);
    flags += flag("--wall", fmt::to_string(fmt::join(names, ",")));
  }
  return flags + flag_for("--start", options.start) + flag_for("--goal", options.goal);
}

}  // namespace mazebench::harness
