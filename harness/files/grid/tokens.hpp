// One line of a grid, taken apart: its entries, and what stands between them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazebench::harness {

struct Token {
  enum class Kind : std::uint8_t { entry, blank, separator, opener, closer };

  Kind kind = Kind::entry;
  std::string_view text;
};

// Blanks are left out, and so are quotes; but any one character in quotes is an entry.
class Tokens {
 public:
  explicit Tokens(std::string_view line) : rest_(line) {}

  std::optional<Token> next();

 private:
  std::string_view rest_;
  const char* closing_quote_ = nullptr;
};

// What a line looks like, before it is known whether it is a row.
struct Form {
  std::size_t entries = 0;
  std::size_t span = 0;    // in characters, from the first entry to the end of the last
  std::size_t length = 0;  // the same, from the start of the line
  bool has_separators = false;
  bool has_brackets = false;
  bool has_runs = false;  // entries of several characters that are neither numbers nor words
  bool is_numbers = true;
  bool is_prose = false;

  bool is_packed() const { return entries == 1 && span > 1; }
  // Whether its cells can only be its characters.
  bool is_drawn() const { return is_packed() || (has_runs && !has_separators); }
  std::size_t cells() const { return is_packed() ? span : entries; }
};

Form form_of(std::string_view line);

// Beyond ASCII, all but the first signs of Latin-1, the blocks of symbols and boxes, and emoji.
bool is_letter(std::string_view character);

// Whether it has a word: a run of letters more varied than those of a row, such as XAOOX.
bool is_prose(std::string_view text);

// Calls visit(character) for each character of UTF-8, and for each stray byte.
void for_each_character(std::string_view text, auto visit) {
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    const bool leads = static_cast<unsigned char>(text[begin]) >= 0xc0;
    while (leads && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80) {
      ++end;
    }
    visit(text.substr(begin, end - begin));
  }
}

inline constexpr std::size_t nowhere = std::string_view::npos;
inline constexpr std::string_view no_break_space = "\xc2\xa0";

}  // namespace mazebench::harness
