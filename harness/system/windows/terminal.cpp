// The console on Windows. Ctrl-C, Ctrl-Break and its closing are each handled in a new thread.
#include "harness/system/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdlib>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"

// This needs <windows.h> before it.
#include <shlwapi.h>

namespace mazebench::harness {
namespace {

// The console outlives this program, so it gets its own code page back.
const UINT first_code_page = GetConsoleOutputCP();

BOOL WINAPI handle_event(DWORD event) {
  handle_interrupt(static_cast<int>(event) + 1);  // Ctrl-C is 0, which would mean none
  return TRUE;
}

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
  std::atexit([] { SetConsoleOutputCP(first_code_page); });
  catch_interrupts();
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
  File taken = duplicate(_fileno(stdout));
  check_errno(_dup2(_fileno(stderr), _fileno(stdout)) >= 0);
  return taken.release();
}

// The C library can do this too, but it would also expand the `*` of `--wall *`.
std::vector<std::string> expand_wildcards(const std::string& argument) {
  const std::filesystem::path pattern(argument);
  if (pattern.relative_path().string().find_first_of("*?") == std::string::npos) {
    return {argument};
  }
  std::vector<std::string> paths;
  for (const std::string& parent : expand_wildcards(pattern.parent_path().string())) {
    std::error_code no_folder;
    for (const auto& entry :
         std::filesystem::directory_iterator(parent.empty() ? "." : parent, no_folder)) {
      if (PathMatchSpecW(entry.path().filename().c_str(), pattern.filename().c_str()) != 0) {
        paths.push_back((std::filesystem::path(parent) / entry.path().filename()).generic_string());
      }
    }
  }
  std::ranges::sort(paths);
  return paths.empty() ? std::vector{argument} : paths;
}

void catch_interrupts() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(handle_event, TRUE);
}

void end_by(int /*signal*/) {
  remove_partial_file();
  clear_leftovers();
  SetConsoleOutputCP(first_code_page);
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

void end_later(int signal, unsigned seconds) {
  Sleep(seconds * 1000);
  end_by(signal);
}

}  // namespace mazebench::harness
