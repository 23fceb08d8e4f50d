// `run`, and `verify`, which is `run` without the timing.
#include <algorithm>
#include <optional>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/reports/reports.hpp"
#include "harness/run/run.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

struct RunRequest {
  Plan plan;
  RunSettings settings;
  std::vector<Program> programs{};
  Output output{.format = "", .path = ""};
};

RunRequest parse_run(Arguments& arguments, std::optional<int> repetitions) {
  RunRequest request{{}, {.repetitions = repetitions, .program = arguments.program()}};
  RunSettings& settings = request.settings;
  std::optional<Seconds> timeout;
  bool in_process = false;
  arguments.positionals("FILE", "Mazes, scenarios, folders of them, or presets", 0,
                        Arguments::unlimited);
  add_plan_flags(arguments, request.plan);
  add_program_flag(arguments, request.programs);
  if (repetitions) {
    arguments.option(
        "--repetitions", "N", "The samples of each row (default 5 to 25, by its speed)",
        [&](std::string_view text) { settings.repetitions = parse_number(text, 1, 10'000); });
  }
  add_timeout_flag(arguments, timeout, "10, and 1 more for each 4,000 cells");
  add_jobs_flag(arguments, settings.jobs);
  arguments.flag("--in-process", "Run the solvers in this process, for a debugger or a profiler",
                 in_process);
  add_output_flags(arguments, request.output, report_formats,
                   "Write the results file, or that format; - prints it in place of the table");
  request.plan.files = arguments.parse();

  settings.isolation = isolation_for(timeout, in_process);
  if (settings.isolation.in_process && !in_process && can_fork()) {
    tell(
        "This program has started threads, which its solvers may need, so they run in this "
        "process.");
  }
  if (settings.isolation.in_process && timeout && request.programs.empty()) {
    tell("--timeout has no effect on solvers that run in this process.");
  }
  return request;
}

void take_programs(RunRequest& request, Registry& registry,
                   const std::vector<Workload>& workloads) {
  RunSettings& settings = request.settings;
  Seconds timeout{};
  for (const Workload& workload : workloads) {
    timeout = std::max(timeout, default_timeout(workload.origin.size));
  }
  // The programs have one limit for all the workloads, and the Runner's must not come first.
  settings.isolation.grace = program_grace + (settings.isolation.timeout ? Seconds() : timeout);
  registry = with_programs(registry, request.programs, workloads.front().rules,
                           settings.isolation.timeout.value_or(timeout), request.plan.solvers);
  for (std::size_t i = 0; i < request.programs.size(); ++i) {
    const std::string& name = request.plan.solvers[i];
    Program program = request.programs[i];
    program.name = name_of(program) == name ? program.name : name;  // two may have had one name
    settings.programs[name] = program.argument();
  }
}

Outcome run_or_verify(Arguments& arguments, Registry registry, std::optional<int> repetitions) {
  RunRequest request = parse_run(arguments, repetitions);
  Output& output = request.output;
  if (output.format.empty() && format_named_by(output.path).empty()) {
    output.format = output.path.empty() ? "table" : "json";
  }
  output.path = output.path.empty() ? "-" : output.path;
  const Format<Results> format = choose_format(report_formats, output.format, output.path);
  if (format.name == "gbench" && !repetitions) {
    throw InputError("the gbench format needs the times of `run`");
  }
  const std::vector<Workload> workloads = open_workloads(request.plan);
  std::vector<std::string> commands(request.programs.size());
  std::ranges::transform(request.programs, commands.begin(), &Program::command);
  require_outputs({{output.path}}, inputs_of(workloads, commands), output.force,
                  request.plan.common.file);
  if (!request.programs.empty()) {
    take_programs(request, registry, workloads);
  }

  const DeferredInterrupt deferred_interrupt;
  Results results;
  try {
    run_into(results, registry, request.plan, workloads, request.settings,
             ProgressBar().progress());
  } catch (...) {
    // Only people get to see a part of the results, so it can replace no file and pass no gate.
    if (!results.workloads.empty()) {
      fmt::print(
          output.path == "-" && format.name != "table" ? stderr : stdout,
          "{}STOPPED EARLY: these are only the rows that were finished, and nothing was saved.\n",
          table_report(results));
    }
    throw;
  }
  write_then_print([&] { write_file(output.path, format.write(results)); },
                   [&] { fmt::print("{}", output.path == "-" ? "" : table_report(results)); });
  if (results.count(Status::failed) > 0) {
    return Outcome::finding;
  }
  if (results.count(Status::ok) == 0) {
    throw InputError("nothing was verified, as every row was skipped; see --no-skip");
  }
  return Outcome::fine;
}

}  // namespace

Outcome run_command(Arguments& arguments, const Registry& registry) {
  return run_or_verify(arguments, registry, default_repetitions);
}

Outcome verify_command(Arguments& arguments, const Registry& registry) {
  return run_or_verify(arguments, registry, std::nullopt);
}

}  // namespace mazebench::harness
