// The flags that `check`, `grade` and `assignment` share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/check/options.hpp"
#include "harness/cli/arguments.hpp"

namespace mazebench::harness {

struct CheckFlags {
  std::string assignment_file{};  // empty if none was given
  CheckOptions given{};
  bool terrain = false;

  // `unwanted` is a setting that means nothing to the command.
  void add_to(Arguments& arguments, std::string_view unwanted = "");
  // Once the arguments are parsed: `options`, then the assignment's file, then the flags.
  CheckOptions over(CheckOptions options, std::span<const std::string> more_mazes) const;
};

}  // namespace mazebench::harness
