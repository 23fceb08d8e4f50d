// Users' text, made safe for a shell, a terminal, a CSV file and XML.
#pragma once

#include <string>
#include <string_view>

namespace mazebench::harness {

// A user's text as one word of a shell command.
std::string shell_word(std::string_view text);
// The same for a file's path, which a command must not take for a flag.
std::string path_word(std::string_view path);
// Bytes that are not UTF-8 are written as \xff and the like, so that two names stay two.
std::string as_utf8(std::string_view text);
// A user's text on one line of a terminal, with control characters written as \x0a and the like.
std::string one_line(std::string_view text);
// One cell, which a spreadsheet does not take for a formula.
std::string csv_text(std::string_view text);
// Fit for an element or a quoted attribute. What XML cannot hold at all becomes U+FFFD.
std::string xml_text(std::string_view text);

}  // namespace mazebench::harness
