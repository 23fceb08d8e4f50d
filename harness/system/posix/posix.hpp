// What the files of this folder share.
#pragma once

#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

#include "harness/system/native.hpp"

namespace mazebench::harness {

inline constexpr std::array interrupt_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

// Owns a file descriptor; -1 is none.
struct Descriptor {
  int number;

  explicit Descriptor(int owned = -1) : number(owned) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int release() { return std::exchange(number, -1); }
  void close() {
    if (number >= 0) {
      ::close(release());
    }
  }
};

// Before `fork`. `program` is the file that will run. Returns the descriptor of the rules, or -1.
int prepare_confinement(Confinement& confinement, const std::filesystem::path& program);
// In the new process, where it allocates nothing. False, with errno set, on failure.
bool enter_confinement(const Confinement& confinement, int rules);

ResourceUse resource_use_of(pid_t id);

}  // namespace mazebench::harness
