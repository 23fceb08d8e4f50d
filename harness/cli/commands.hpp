// The commands. Each parses its arguments, calls the library and prints; bad input throws.
#pragma once

#include <mazebench/solver.hpp>

#include "harness/cli/arguments.hpp"
#include "harness/cli/exit_code.hpp"

namespace mazebench::harness {

Outcome run_command(Arguments& arguments, const Registry& registry);
Outcome verify_command(Arguments& arguments, const Registry& registry);
Outcome solve_command(Arguments& arguments, const Registry& registry);
Outcome generate_command(Arguments& arguments, const Registry& registry);
Outcome report_command(Arguments& arguments, const Registry& registry);
Outcome compare_command(Arguments& arguments, const Registry& registry);
Outcome ab_command(Arguments& arguments, const Registry& registry);
Outcome worker_command(Arguments& arguments, const Registry& registry);
Outcome check_command(Arguments& arguments, const Registry& registry);
Outcome starter_command(Arguments& arguments, const Registry& registry);
Outcome assignment_command(Arguments& arguments, const Registry& registry);
Outcome grade_command(Arguments& arguments, const Registry& registry);
Outcome serve_command(Arguments& arguments, const Registry& registry);
Outcome list_command(Arguments& arguments, const Registry& registry);

}  // namespace mazebench::harness
