// Interrupts on Windows: Ctrl-C, Ctrl-Break and a closing console, each handled in a new thread.
#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"

namespace mazebench::harness {
namespace {

BOOL WINAPI handle_event(DWORD event) {
  handle_interrupt(static_cast<int>(event) + 1);  // Ctrl-C is 0, which would mean none
  return TRUE;
}

}  // namespace

void catch_interrupts() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(handle_event, TRUE);
}

void end_later(int signal, unsigned seconds) {
  Sleep(seconds * 1000);
  end_by(signal);
}

void die_of(int /*signal*/) {
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

}  // namespace mazebench::harness
