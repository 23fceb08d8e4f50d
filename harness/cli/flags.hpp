// The flags that several commands share. What they fill in must live until `parse` returns.
#pragma once

#include <string>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

void add_rules_flags(Arguments& arguments, RulesChoice& rules);
void add_read_flags(Arguments& arguments, ReadOptions& options);
void add_generator_flags(Arguments& arguments, GeneratorOptions& options);
void add_jobs_flag(Arguments& arguments, int& jobs);
void add_solver_flags(Arguments& arguments, Plan& plan);

// All of the above, and the families, generators, sizes, seed and count.
void add_plan_flags(Arguments& arguments, Plan& plan);

std::uint64_t parse_seed(std::string_view text);
std::size_t parse_count(std::string_view text);
double parse_percent(std::string_view text);  // "5" or "5%"

}  // namespace mazebench::harness
