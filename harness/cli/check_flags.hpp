// The flags that `check`, `grade` and `assignment` share.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/check/assignment.hpp"
#include "harness/cli/arguments.hpp"

namespace mazebench::harness {

class CheckFlags {
 public:
  // `--memory` is only for the teacher's commands.
  CheckFlags(Arguments& arguments, Audience audience);
  CheckFlags(const CheckFlags&) = delete;
  CheckFlags& operator=(const CheckFlags&) = delete;

  // Once the arguments are parsed: `assignment`, then the assignment's file, then the flags.
  // `files` are mazes to add.
  CheckOptions options(const std::vector<std::string>& files, Assignment assignment = {}) const;

  // That of `--assignment`, or empty.
  const std::string& assignment_file() const { return assignment_file_; }

 private:
  std::string assignment_file_;
  std::vector<std::pair<const CheckSetting*, std::string>> given_;
  std::vector<std::string> groups_;
  bool terrain_ = false;
};

}  // namespace mazebench::harness
