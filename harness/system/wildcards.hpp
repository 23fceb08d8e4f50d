// What a POSIX shell does to `levels/*.scen` before a program starts, and no shell on Windows does.
#pragma once

#include <string>
#include <vector>

namespace mazebench::harness {

// The files that an argument stands for, in order; or the argument itself, if there are none.
std::vector<std::string> expand_wildcards(const std::string& argument);

}  // namespace mazebench::harness
