#include "harness/system/terminal.hpp"

#include <cstdlib>

#include "harness/system/native.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  return is_console(stream) && variable("TERM") != "dumb";
}

bool wants_colour() {
  return is_terminal(stdout) && variable("NO_COLOR").empty();
}

void tell(std::string_view text) {
  // A progress bar may be on the line.
  std::fputs(((is_terminal(stderr) ? "\r\x1b[K" : "") + one_line(text) + '\n').c_str(), stderr);
}

}  // namespace mazebench::harness
