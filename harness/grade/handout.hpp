// The two zips of an assignment: the students' handout, and the autograder for Gradescope.
#pragma once

#include <string>

#include "harness/check/options.hpp"
#include "harness/programs/starters.hpp"

namespace mazebench::harness {

// Its files are in a folder that has the assignment's `name`.
std::string handout_zip(CheckOptions options, const Language& language, const std::string& name);

// The bytes of the program that is `named`, or else of the running one. It must be this version of
// mazebench, for Linux on x86-64, with no need of any library. A running one that is not gives
// none.
std::string program_for_gradescope(const std::string& named);
std::string autograder_zip(const CheckOptions& options, const Language& language,
                           std::string program);

}  // namespace mazebench::harness
