// Writes generated problems out, in the formats of `generate`.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "harness/text/names.hpp"

namespace mazebench::harness {

// `tiles` is the default, and so turns to rows of digits under a header where there is terrain.
enum class ExportFormat : std::uint8_t { tiles, ascii, movingai, svg, png };

constexpr Words<ExportFormat, 5> words_of(ExportFormat /*tag*/) {
  return {{{ExportFormat::tiles, "tiles"},
           {ExportFormat::ascii, "ascii"},
           {ExportFormat::movingai, "movingai"},
           {ExportFormat::svg, "svg"},
           {ExportFormat::png, "png"}}};
}

std::string_view extension_of(ExportFormat format);

// Whether a file in this format holds the comment.
inline bool holds_comment(ExportFormat format) {
  return format == ExportFormat::tiles || format == ExportFormat::svg;
}

struct Export {
  ExportFormat format = ExportFormat::tiles;
  bool solution = false;  // for SVG
  std::string comment{};
  bool is_in_folder = false;  // so mazebench made the name up
  bool force = false;
};

// A Moving AI map that goes to a file gets its scenario beside it, with ".scen" added to its name.
// Throws InputError, and writes nothing, if `require_outputs` refuses either file.
void export_problem(const std::filesystem::path& path, const Problem& problem, const Export& how);

// The problem's detour, dead ends, loops and blind alleys, on one line.
std::string shape_text(const Problem& problem);

}  // namespace mazebench::harness
