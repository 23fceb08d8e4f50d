// A file's text as numbered lines, for readers whose errors name the place and the cause.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/text/error.hpp"

namespace mazebench::harness {

struct Line {
  std::string_view text;  // without its ending
  std::size_t number = 0;
};

// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// At most so many, without the empty ones.
std::vector<std::string_view> last_lines(std::string_view text, std::ptrdiff_t most);

// Only its ASCII letters change.
std::string lower_case(std::string_view text);

// The bytes of the first UTF-8 character of a text that is not empty.
std::string_view first_character(std::string_view text);

// The start of a text that may be very long, for a message.
std::string excerpt(std::string_view text);

// The content in UTF-8. A byte-order mark gives the encoding; `storage` holds what was UTF-16.
std::string_view decode_text(std::string_view content, std::string& storage);

// Cheap to copy, and a copy reads on by itself. The name and the content must outlive it.
class Text {
 public:
  // Drops a UTF-8 byte-order mark.
  Text(std::string_view name, std::string_view content);

  std::string_view name() const { return name_; }
  std::string_view rest() const { return rest_; }
  // The next line that is not blank. A line ends in LF, CRLF or CR.
  std::optional<Line> next_line();
  // The next line, blank or not, with any spaces at its end.
  std::optional<Line> next_whole_line();

  template <class... Values>
  [[noreturn]] void fail(const Line& line, fmt::format_string<Values...> cause,
                         Values&&... values) const {
    throw InputError("{}:{}: {}", name_, line.number,
                     fmt::format(cause, std::forward<Values>(values)...));
  }

  // `part` is a view of the content, on the line with that number.
  template <class... Values>
  [[noreturn]] void fail_at(std::size_t line, std::string_view part,
                            fmt::format_string<Values...> cause, Values&&... values) const {
    throw InputError("{}:{}:{}: {}", name_, line, column_of(part),
                     fmt::format(cause, std::forward<Values>(values)...));
  }

 private:
  std::size_t column_of(std::string_view part) const;

  std::string_view name_;
  std::string_view content_;
  std::string_view rest_;
  std::size_t lines_read_ = 0;
};

}  // namespace mazebench::harness
