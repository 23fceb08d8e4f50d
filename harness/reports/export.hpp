// Writes generated problems out, in the formats of `generate`.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "harness/text/names.hpp"

namespace mazebench::harness {

enum class ExportFormat : std::uint8_t { tiles, movingai, svg };

constexpr Words<ExportFormat, 3> words_of(ExportFormat /*tag*/) {
  return {{{ExportFormat::tiles, "tiles"},
           {ExportFormat::movingai, "movingai"},
           {ExportFormat::svg, "svg"}}};
}

std::string_view extension_of(ExportFormat format);

// The format that a file's name suggests.
ExportFormat format_for(const std::filesystem::path& path);

struct Export {
  ExportFormat format = ExportFormat::tiles;
  bool solution = false;  // for SVG
  std::string comment{};  // a Moving AI map has no place for it
};

// A Moving AI map that goes to a file gets its scenario beside it, with ".scen" added to its name.
void export_problem(const std::filesystem::path& path, const Problem& problem, const Export& how);

// The problem's detour, dead ends, loops and blind alleys, on one line.
std::string shape_text(const Problem& problem);

}  // namespace mazebench::harness
