// JUnit XML, which CI systems and graders read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"

namespace mazebench::harness {

struct TestCase {
  std::string group;  // its `classname`
  std::string name;
  Status status = Status::ok;
  std::string message{};  // why it failed or was skipped
  std::string details{};  // shown with a failure
  double seconds = 0;
};

std::string junit_xml(std::string_view suite, const std::vector<TestCase>& cases);

}  // namespace mazebench::harness
