#include "harness/cli/exit_code.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

#include "harness/cli/arguments.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

constexpr int error_code = 2;
constexpr const char* out_of_memory =
    "mazebench: out of memory; try smaller files or mazes, or a lower --count\n";

// Freeing a large JSON document allocates, so memory can run out where nothing may be thrown.
void exit_if_memory_runs_out() {
  static const std::terminate_handler otherwise = std::set_terminate([] {
    try {
      if (const std::exception_ptr cause = std::current_exception()) {
        std::rethrow_exception(cause);
      }
    } catch (const std::bad_alloc&) {
      std::fputs(out_of_memory, stderr);
      std::_Exit(error_code);
    } catch (...) {
      otherwise();
    }
    otherwise();
  });
}

Outcome outcome_of(const std::function<Outcome()>& work) {
  try {
    return work();
  } catch (const HelpShown&) {
    return Outcome::fine;
  }
}

}  // namespace

int exit_code_of(std::string_view program, const std::function<Outcome()>& work) {
  prepare_streams();
  exit_if_memory_runs_out();
  try {
    const Outcome outcome = outcome_of(work);
    if (std::fflush(stdout) != 0) {
      throw InputError("cannot write to standard output: {}", std::strerror(errno));
    }
    if (std::ferror(stdout) != 0) {  // an earlier flush failed, and its cause is no longer known
      throw InputError("cannot write to standard output");
    }
    return static_cast<int>(outcome);
  } catch (const std::bad_alloc&) {
    std::fputs(out_of_memory, stderr);
  } catch (const std::exception& error) {
    tell(fmt::format("{}: {}", program, error.what()));
  }
  return error_code;
}

}  // namespace mazebench::harness
