#include "harness/system/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

HANDLE console_of(std::FILE* stream) {
  return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

void prepare_streams() {
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
  }
  for (std::FILE* const stream : {stdout, stderr}) {
    if (DWORD mode = 0; GetConsoleMode(console_of(stream), &mode) != 0) {
      SetConsoleMode(console_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  // The console outlives this program, so it gets its own code page back.
  static const UINT code_page = GetConsoleOutputCP();
  const auto restore = [] { SetConsoleOutputCP(code_page); };
  std::atexit(restore);
  on_interrupt(restore);
  SetConsoleOutputCP(CP_UTF8);
}

bool is_console(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(console_of(stream), &mode) != 0 &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<int> terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (GetConsoleScreenBufferInfo(console_of(stdout), &console) == 0) {
    return std::nullopt;
  }
  return console.srWindow.Right - console.srWindow.Left + 1;
}

std::FILE* take_standard_output() {
  std::fflush(stdout);
  std::FILE* const taken = _fdopen(_dup(_fileno(stdout)), "wb");
  if (taken == nullptr || _dup2(_fileno(stderr), _fileno(stdout)) < 0) {
    throw InputError("this command needs standard output and standard error");
  }
  return taken;
}

}  // namespace mazebench::harness
