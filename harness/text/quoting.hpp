// Users' text, made safe for a shell and for a terminal.
#pragma once

#include <string>
#include <string_view>

namespace mazebench::harness {

// A user's text as one word of a shell command.
std::string shell_word(std::string_view text);
// The same for a file's path, which a command must not take for a flag.
std::string path_word(std::string_view path);
// A user's text on one line of a terminal, with control characters written as \x0a and the like.
std::string one_line(std::string_view text);

}  // namespace mazebench::harness
