// `ab --instructions`. Valgrind counts a whole process, so a side is run three times: it loads the
// problems, it also prepares them, and it also searches them. The differences are the counts. That
// needs nothing of the program, and includes every thread.
#pragma once

#include <vector>

#include "harness/gates/ab.hpp"

namespace mazebench::harness {

// Throws InputError, which says how to get Valgrind, if it is not installed.
void require_valgrind();

// Gives each row its results, verdict and causes. Throws InputError if a side does not run.
void count_instructions(const std::vector<PairedSamples>& pairs, const AbSettings& settings,
                        const Progress& progress);

}  // namespace mazebench::harness
