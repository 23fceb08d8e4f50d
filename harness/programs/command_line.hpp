// How a program is started: the words of its command, and the variables that hold the rules.
#pragma once

#include <mazebench/rules.hpp>

#include <string>
#include <string_view>

#include "harness/system/process.hpp"

namespace mazebench::harness {

// Splits at spaces outside quotes, as a shell does, and expands nothing. Where a backslash parts
// folders, it is a plain character. Throws InputError for what only a shell could run.
Command split_command(std::string_view text);
std::string command_text(const Command& command);

Environment environment_for(Rules rules);
// The rules that this process was given. Throws InputError for a value that is not one.
Rules rules_in_environment();

}  // namespace mazebench::harness
