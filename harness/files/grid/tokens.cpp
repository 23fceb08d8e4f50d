#include "harness/files/grid/tokens.hpp"

#include <algorithm>
#include <array>

#include "harness/files/grid/symbols.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

using Kind = Token::Kind;

constexpr std::array<Kind, 256> kinds = [] {
  std::array<Kind, 256> table{};
  for (const auto& [letters, kind] : {std::pair<std::string_view, Kind>{" \"'", Kind::blank},
                                      {",;\t", Kind::separator},
                                      {"[{(", Kind::opener},
                                      {"]})", Kind::closer}}) {
    for (const char letter : letters) {
      table[letter] = kind;
    }
  }
  return table;
}();

Token first_token(std::string_view text) {
  const auto kind_at = [&](std::size_t i) { return kinds[static_cast<unsigned char>(text[i])]; };
  std::size_t length = 0;
  while (length < text.size() && kind_at(length) == Kind::entry &&
         (text[length] != no_break_space[0] || !text.substr(length).starts_with(no_break_space))) {
    ++length;
  }
  if (length > 0) {
    return {Kind::entry, text.substr(0, length)};
  }
  return kind_at(0) == Kind::entry ? Token{Kind::blank, text.substr(0, no_break_space.size())}
                                   : Token{kind_at(0), text.substr(0, 1)};
}

std::size_t characters_in(std::string_view text) {
  std::size_t count = 0;
  for_each_character(text, [&](std::string_view /*character*/) { ++count; });
  return count;
}

}  // namespace

std::optional<Token> Tokens::next() {
  while (!rest_.empty()) {
    const Token token = first_token(rest_);
    rest_.remove_prefix(token.text.size());
    if (token.kind != Kind::blank) {
      return token;
    }
    if (token.text.data() == closing_quote_) {
      closing_quote_ = nullptr;
    } else if (closing_quote_ == nullptr && (token.text == "\"" || token.text == "'")) {
      const std::string_view quoted = rest_.substr(0, rest_.find(token.text[0]));
      if (quoted.size() == rest_.size()) {
        continue;
      }
      if (!quoted.empty() && first_character(quoted) == quoted) {
        rest_.remove_prefix(quoted.size() + 1);
        return Token{Kind::entry, quoted};
      }
      closing_quote_ = &rest_[quoted.size()];
    }
  }
  return std::nullopt;
}

Form form_of(std::string_view line) {
  Form form{.is_prose = is_prose(line)};
  std::string_view first;
  std::string_view last;
  bool has_tabs = false;
  for (Tokens tokens(line); const std::optional<Token> token = tokens.next();) {
    if (token->kind != Kind::entry) {
      form.has_brackets |= token->kind != Kind::separator;
      form.has_separators |= token->kind == Kind::separator && token->text != "\t";
      has_tabs |= token->text == "\t" && form.entries > 0;
      continue;
    }
    last = token->text;
    first = form.entries++ == 0 ? last : first;
    form.has_separators |= has_tabs;
    if (!is_number(last)) {
      form.is_numbers = false;
      form.has_runs |= last.size() > 1 && first_character(last) != last && !is_prose(last);
    }
  }
  if (form.entries > 0) {
    form.span = characters_in({first.begin(), last.end()});
    form.length = form.span + characters_in({line.begin(), first.begin()});
  }
  form.is_numbers |= form.entries == 1 && std::ranges::all_of(first, is_digit);
  return form;
}

bool is_letter(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character[0]);
  const unsigned lower = lead | 0x20U;
  return (lower >= 'a' && lower <= 'z') || (lead > 0xc2 && lead < 0xef && lead != 0xe2);
}

bool is_prose(std::string_view text) {
  std::array<std::string_view, 2> seen;
  bool found = false;
  for_each_character(text, [&](std::string_view character) {
    if (!is_letter(character)) {
      seen = {};
    } else if (character != seen[0] && character != seen[1] &&
               std::string_view("XxOo").find(character) == std::string_view::npos) {
      // One character of Chinese, say, counts for more than a letter.
      found |= !seen[character.size() > 2 ? 0 : 1].empty();
      seen = {character, seen[0]};
    }
  });
  return found;
}

}  // namespace mazebench::harness
