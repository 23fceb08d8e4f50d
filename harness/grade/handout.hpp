// The two zips of an assignment: the students' handout, and the autograder for Gradescope.
#pragma once

#include <string>
#include <string_view>

#include "harness/check/options.hpp"
#include "harness/programs/starters.hpp"

namespace mazebench::harness {

// Its files are in a folder that has the assignment's `name`.
std::string handout_zip(const CheckOptions& options, const Language& language,
                        const std::string& name);

// Whether these are the bytes of a program that `autograder_zip` can use: this version of
// mazebench, for Linux on x86-64, with no need of any library.
bool runs_on_gradescope(std::string_view program);
std::string autograder_zip(const CheckOptions& options, const Language& language,
                           std::string program);

}  // namespace mazebench::harness
