// How a program ends: the one place that picks an exit code, for mazebench and for the viewer.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace mazebench::harness {

// The values are the exit codes. `undecided` is for work that could prove nothing.
enum class Outcome : std::uint8_t { fine = 0, finding = 1, undecided = 2 };

// Runs `work`. An exception, or output that could not be written, becomes one line on standard
// error, which starts with `program`, and the code 2.
int exit_code_of(std::string_view program, const std::function<Outcome()>& work);

}  // namespace mazebench::harness
