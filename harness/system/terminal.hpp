// What a terminal and its shell give the program: the standard streams, and expanded wildcards.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

// Makes a write to a closed stream, or past a limit on the size of files, fail like any other.
// On Windows, makes the streams carry bytes as they are, and the console show UTF-8 and colour.
void prepare_streams();

// Whether the stream goes to a terminal that understands escape codes.
bool is_terminal(std::FILE* stream);
// Whether standard output is such a terminal, and NO_COLOR is not set.
bool wants_colour();
// Empty unless standard output is a terminal that tells it.
std::optional<int> terminal_width();

// Writes a line on standard error. Whatever the text holds, it stays one line; and where there is
// no standard error, nothing fails.
void tell(std::string_view text);

// Gives the caller standard output to itself: what anyone else prints goes to standard error.
std::FILE* take_standard_output();

// What a POSIX shell does to `levels/*.scen`, and no shell on Windows does: gives the files that an
// argument stands for, in order; or the argument itself, if there are none.
std::vector<std::string> expand_wildcards(const std::string& argument);

}  // namespace mazebench::harness
