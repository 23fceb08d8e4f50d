// `run`, and `verify`, which is `run` without the timing.
#include <optional>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/reports/reports.hpp"
#include "harness/run/run.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Outcome run_or_verify(Arguments& arguments, const Registry& registry,
                      std::optional<int> repetitions) {
  Plan plan{.program = arguments.program()};
  std::optional<std::string> output;
  arguments.positionals("FILE", "Mazes, scenarios, folders of them, or presets", 0,
                        Arguments::unlimited);
  add_plan_flags(arguments, plan);
  if (repetitions) {
    arguments.option("--repetitions", "N", "Each of at least 10 ms (default 5)",
                     [&](std::string_view text) { repetitions = parse_number(text, 1, 10'000); });
  }
  arguments.option("-o,--output", "FILE",
                   "Write the results file; - prints it in place of the table",
                   [&](std::string_view path) { output = path; });
  plan.files = arguments.parse();
  if (output) {
    require_outputs({*output}, plan.files);
  }

  const Results results = run(registry, plan, repetitions, ProgressBar().progress());
  if (output) {
    write_file(*output, to_json(results));
  }
  if (output != "-") {
    fmt::print("{}", table_report(results));
  }
  return results.count(Status::failed) == 0 ? Outcome::fine : Outcome::finding;
}

}  // namespace

Outcome run_command(Arguments& arguments, const Registry& registry) {
  return run_or_verify(arguments, registry, default_repetitions);
}

Outcome verify_command(Arguments& arguments, const Registry& registry) {
  return run_or_verify(arguments, registry, std::nullopt);
}

}  // namespace mazebench::harness
