// The mazes in mazes/ and the starters, compiled in so that they work from any folder.
#pragma once

#include <span>
#include <string_view>

namespace mazebench::harness {

struct BuiltInFile {
  std::string_view name;
  std::string_view text;  // as in its file
};

std::span<const BuiltInFile> presets();
std::span<const BuiltInFile> lesson_mazes();   // for the viewer, in the order of their names
std::span<const BuiltInFile> starter_files();  // named as in "python/solver.py"

}  // namespace mazebench::harness
