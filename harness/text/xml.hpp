// Users' text inside XML or SVG.
#pragma once

#include <string>
#include <string_view>

namespace mazebench::harness {

// Fit for an element or a quoted attribute. What XML cannot hold at all becomes U+FFFD.
std::string xml_text(std::string_view text);

}  // namespace mazebench::harness
