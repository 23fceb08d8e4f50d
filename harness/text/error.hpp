// Bad usage or input. The command line prints the message as one line and exits with 2.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace mazebench::harness {

class InputError : public std::invalid_argument {
 public:
  template <class... Values>
  explicit InputError(fmt::format_string<Values...> format, Values&&... values)
      : std::invalid_argument(fmt::format(format, std::forward<Values>(values)...)) {}
};

}  // namespace mazebench::harness
