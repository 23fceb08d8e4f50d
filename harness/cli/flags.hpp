// The flags that several commands share. What they fill in must live until `parse` returns.
#pragma once

#include <string>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/programs/program.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

void add_rules_flags(Arguments& arguments, RulesChoice& rules);
void add_read_flags(Arguments& arguments, ReadOptions& options);
void add_generator_flags(Arguments& arguments, GeneratorOptions& options);
void add_jobs_flag(Arguments& arguments, int& jobs);
void add_solver_flags(Arguments& arguments, Plan& plan);

// All of the above, and the families, generators, sizes, seed and count.
void add_plan_flags(Arguments& arguments, Plan& plan);

// `use` says what the command does with the programs.
void add_program_flag(Arguments& arguments, std::vector<Program>& programs,
                      const std::string& use = "It joins the other solvers");

// `timeout` is a duration, or an optional one. `otherwise` describes its default.
void add_timeout_flag(Arguments& arguments, auto& timeout, const std::string& otherwise) {
  arguments.option("--timeout", "SECONDS",
                   "The time limit for one problem (default " + otherwise + ")",
                   [&timeout](std::string_view text) { timeout = parse_seconds(text); });
}

}  // namespace mazebench::harness
