// A file's text as numbered lines, for readers whose errors name the place and the cause.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "harness/error.hpp"

namespace mazebench::harness {

struct Line {
  std::string_view text;  // without its ending
  std::size_t number = 0;
};

// Cheap to copy, and a copy reads on by itself. The name and the content must outlive it.
class Text {
 public:
  // Drops a UTF-8 byte-order mark.
  Text(std::string_view name, std::string_view content);

  std::string_view name() const { return name_; }
  // The next line that is not blank.
  std::optional<Line> next_line();

  template <class... Values>
  [[noreturn]] void fail(const Line& line, fmt::format_string<Values...> cause,
                         Values&&... values) const {
    throw InputError("{}:{}: {}", name_, line.number,
                     fmt::format(cause, std::forward<Values>(values)...));
  }

 private:
  std::string_view name_;
  std::string_view rest_;
  std::size_t lines_read_ = 0;
};

}  // namespace mazebench::harness
