// The mazes in mazes/, compiled in so that they work from any folder.
#pragma once

#include <span>
#include <string_view>

namespace mazebench::harness {

struct Preset {
  std::string_view name;
  std::string_view text;  // as in its file
};

std::span<const Preset> presets();
std::span<const Preset> lesson_mazes();  // for the viewer, in the order of their names

}  // namespace mazebench::harness
