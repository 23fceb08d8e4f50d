#include "harness/text/formats.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace mazebench::harness {

std::string_view format_named_by(std::string_view path) {
  struct Extension {
    std::string_view name;
    std::string_view format;
  };
  static constexpr auto extensions = std::to_array<Extension>(
      {{".csv", "csv"},      {".json", "json"}, {".md", "markdown"}, {".markdown", "markdown"},
       {".xml", "junit"},    {".html", "html"}, {".htm", "html"},    {".pdf", "pdf"},
       {".map", "movingai"}, {".svg", "svg"},   {".png", "png"},     {".gif", "gif"},
       {".jpg", "jpeg"},     {".jpeg", "jpeg"}, {".bmp", "bmp"},     {".tif", "tiff"},
       {".tiff", "tiff"},    {".webp", "webp"}, {".avif", "avif"},   {".eps", "eps"},
       {".pbm", "pbm"},      {".pgm", "pgm"},   {".ppm", "ppm"}});
  std::string extension(path.substr(std::min(path.rfind('.'), path.size())));
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const Extension* const found = find_named(extensions, extension);
  return found == nullptr ? "" : found->format;
}

void require_format(std::string_view format, std::string_view path) {
  if (const std::string_view named = format_named_by(path); !named.empty() && named != format) {
    throw InputError("{}: cannot write {} here; the only format is {}", path, named, format);
  }
}

}  // namespace mazebench::harness
