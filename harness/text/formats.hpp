// Which format an output gets, from `--format` and from the file's name.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

#include "algorithms/look_up.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

// An entry in a table of the formats in which something can be written.
template <class... Content>
struct Format {
  std::string_view name;
  std::string (*write)(const Content&...);
};

// The format that the extension names, in any case, such as "markdown" for "A.MD". Empty for an
// extension that promises nothing, such as ".txt".
inline std::string_view format_named_by(std::string_view path) {
  static const std::map<std::string_view, std::string_view> formats{
      {".csv", "csv"},      {".json", "json"}, {".md", "markdown"}, {".markdown", "markdown"},
      {".xml", "junit"},    {".html", "html"}, {".htm", "html"},    {".pdf", "pdf"},
      {".map", "movingai"}, {".svg", "svg"},   {".png", "png"},     {".gif", "gif"},
      {".jpg", "jpeg"},     {".jpeg", "jpeg"}, {".bmp", "bmp"},     {".tif", "tiff"},
      {".tiff", "tiff"},    {".webp", "webp"}, {".avif", "avif"},   {".eps", "eps"},
      {".pbm", "pbm"},      {".pgm", "pgm"},   {".ppm", "ppm"}};
  const std::string extension = lower_case(path.substr(std::min(path.rfind('.'), path.size())));
  return formats.contains(extension) ? formats.at(extension) : "";
}

// The entry of the table that has this `name`; with no name, the one that the extension names, and
// failing that the first. An extension that names some other format is refused.
auto choose_format(const auto& formats, std::string_view name, std::string_view path) {
  if (!name.empty()) {
    return look_up(formats, "format", name);
  }
  const std::string_view named = format_named_by(path);
  if (const auto* const format = named.empty() ? &formats.front() : find_named(formats, named)) {
    return *format;
  }
  throw InputError("{}: cannot write {} here; the formats are {}", path, named, names_in(formats));
}

// For an output that has only one format: refuses an extension that names another.
inline void require_format(std::string_view format, std::string_view path) {
  if (const std::string_view named = format_named_by(path); !named.empty() && named != format) {
    throw InputError("{}: cannot write {} here; the only format is {}", path, named, format);
  }
}

}  // namespace mazebench::harness
