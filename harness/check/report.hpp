// The result of a check: for a person, for a script, and for a grader that reads JUnit.
#pragma once

#include <string>

#include "harness/check/check.hpp"
#include "harness/programs/one_shot.hpp"

namespace mazebench::harness {

// What is wrong, the likely cause, the drawing and the standard error.
std::string counterexample_text(const Counterexample& counterexample, bool colour);

// `saved` is the file that holds the counterexample, or empty.
std::string check_text(const OneShot& program, const CheckResult& result, const std::string& saved,
                       bool colour);
std::string check_json(const OneShot& program, const CheckResult& result);
std::string check_junit(const CheckResult& result);

}  // namespace mazebench::harness
