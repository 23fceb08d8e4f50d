// Puts a new process under a `Confinement`. On Linux, Landlock limits its files, and a seccomp
// filter its system calls. Other systems have only the limits on resources.
#pragma once

#include <sys/types.h>

#include <filesystem>

#include "harness/system/native.hpp"

namespace mazebench::harness {

class ProcessRestrictions {
 public:
  // Before `fork`. `program` is the file that will run. Throws std::exception.
  ProcessRestrictions(Confinement& confinement, const std::filesystem::path& program);
  ~ProcessRestrictions();
  ProcessRestrictions(const ProcessRestrictions&) = delete;
  ProcessRestrictions& operator=(const ProcessRestrictions&) = delete;

  // In the new process, where it allocates nothing. False, with errno set, on failure.
  bool enter() const;

 private:
  const Confinement* confinement_;
  int rules_ = -1;
};

ResourceUse resource_use_of(pid_t process);

}  // namespace mazebench::harness
