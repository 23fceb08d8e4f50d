// The flags that several commands share. What they fill in must live until `parse` returns.
#pragma once

#include <string>
#include <vector>

#include "generators/catalogue.hpp"
#include "harness/cli/arguments.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {

void add_rules_flags(Arguments& arguments, RulesChoice& rules);
void add_read_flags(Arguments& arguments, ReadOptions& options);
void add_generator_flags(Arguments& arguments, GeneratorOptions& options);
void add_solver_flags(Arguments& arguments, Plan& plan);

// All of the above, and the families, generators, sizes, seed and count.
void add_plan_flags(Arguments& arguments, Plan& plan);

// Fails, before a long run is wasted, for a path that cannot be written or that is also an input.
void require_output(const std::string& path, const std::vector<std::string>& inputs);

struct Output {
  std::string format;  // empty if not given
  std::string path = "-";
};

// `--format`, for one of a table of formats, and `-o`.
void add_output_flags(Arguments& arguments, Output& output, const auto& formats,
                      const std::string& path_help) {
  std::string names;
  for (const auto& format : formats) {
    names.append(names.empty() ? "" : "|").append(format.name);
  }
  arguments.option("--format", names, "Default: by the extension of -o, or table",
                   [&output](std::string_view name) { output.format = name; });
  arguments.option("-o,--output", "FILE", path_help,
                   [&output](std::string_view path) { output.path = path; });
}

std::string_view format_suggested_by(std::string_view path);

// The one of the formats that `--format` chose; or else that the file's extension suggests; or else
// the first.
auto choose_format(const auto& formats, const Output& output) {
  if (!output.format.empty()) {
    return look_up(formats, "format", output.format);
  }
  for (const auto& format : formats) {
    if (format.name == format_suggested_by(output.path)) {
      return format;
    }
  }
  return formats.front();
}

std::uint64_t parse_seed(std::string_view text);
std::size_t parse_count(std::string_view text);
double parse_percent(std::string_view text);  // "5" or "5%"

}  // namespace mazebench::harness
