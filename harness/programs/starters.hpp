// A starter is a student's file with `solve` in it, and a runner that speaks the protocol for it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/system/process.hpp"

namespace mazebench::harness {

// How a program is started.
struct Launch {
  Command command;
  std::optional<std::string> compiler_errors{};
  std::shared_ptr<const void> built{};  // what was compiled is deleted with the last copy of this
};

// Returns the student's file. Throws InputError, and writes nothing, if either file exists.
std::filesystem::path write_starter(std::string_view language, const std::filesystem::path& folder);

// Empty unless the folder holds a student's file.
std::optional<std::string_view> language_in(const std::filesystem::path& folder);

// Compiles it, if its language needs that, and writes nothing in the folder. A missing runner is
// supplied. Throws InputError if the folder is no starter's, or its language is not installed.
Launch build_starter(const std::filesystem::path& folder);

// The text of a file in examples/starters, as in "python/solver.py".
std::string_view starter_file(std::string_view name);

}  // namespace mazebench::harness
