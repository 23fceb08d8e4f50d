// A fixture for tests that run the real program.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "tests/support/shell.hpp"

namespace mazebench::tests {

class ProgramTest : public testing::Test, protected Shell {
 protected:
  std::string succeeds(std::string_view command) const {
    const Ran ran = run(command);
    EXPECT_EQ(ran.exit_code, 0) << command << '\n' << ran.out << ran.err;
    return ran.out;
  }

  void expect_refusal(std::string_view command, const std::string& message) const {
    const Ran ran = run(command);
    EXPECT_EQ(ran.exit_code, 2) << command;
    EXPECT_THAT(ran.err, testing::HasSubstr(message)) << command;
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
    EXPECT_EQ(ran.out, "") << command;
  }
};

}  // namespace mazebench::tests
