// Which format an output gets, from `--format` and from the file's name.
#pragma once

#include <string_view>

#include "algorithms/look_up.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {

// The format that the extension names, in any case, such as "markdown" for "A.MD". Empty for an
// extension that promises nothing, such as ".txt".
std::string_view format_named_by(std::string_view path);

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
void require_format(std::string_view format, std::string_view path);

}  // namespace mazebench::harness
