// The flags that `check` and `grade` share.
#pragma once

#include "harness/check/terms.hpp"
#include "harness/cli/arguments.hpp"
#include "harness/files/rules_choice.hpp"

namespace mazebench::harness {

class TermsFlags {
 public:
  explicit TermsFlags(Arguments& arguments);
  TermsFlags(const TermsFlags&) = delete;
  TermsFlags& operator=(const TermsFlags&) = delete;

  // Once the arguments are parsed.
  Terms terms(std::vector<std::string> files, Contact contact) const;

 private:
  Terms terms_;
  RulesChoice rules_;
  bool terrain_ = false;
};

}  // namespace mazebench::harness
