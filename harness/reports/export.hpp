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
// `html` is a booklet, which holds all the mazes and is not for `export_problem`.
enum class ExportFormat : std::uint8_t { tiles, ascii, movingai, svg, png, html };

constexpr Words<ExportFormat, 6> words_of(ExportFormat /*tag*/) {
  return {{{ExportFormat::tiles, "tiles"},
           {ExportFormat::ascii, "ascii"},
           {ExportFormat::movingai, "movingai"},
           {ExportFormat::svg, "svg"},
           {ExportFormat::png, "png"},
           {ExportFormat::html, "html"}}};
}

std::string_view extension_of(ExportFormat format);

// Whether a file in this format holds the comment.
inline bool holds_comment(ExportFormat format) {
  return format == ExportFormat::tiles || format == ExportFormat::svg ||
         format == ExportFormat::html;
}

struct ExportOptions {
  ExportFormat format = ExportFormat::tiles;
  bool solution = false;  // for SVG
  std::string comment{};
  bool is_in_folder = false;  // so mazebench made the name up
  bool force = false;
  std::string mask{};  // the path of the picture whose shape the maze has, if any
};

// The problem as SVG, with the comment for its caption.
std::string worksheet_of(const Problem& problem, const ExportOptions& how);

// A Moving AI map that goes to a file gets its scenario beside it, with ".scen" added to its name.
// Throws InputError, and writes nothing, if `require_outputs` refuses either file.
void export_problem(const std::filesystem::path& path, const Problem& problem,
                    const ExportOptions& how);

// The problem's detour, dead ends, loops and blind alleys, on one line.
std::string shape_text(const Problem& problem);

}  // namespace mazebench::harness
