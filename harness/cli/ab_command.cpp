// `ab`, and the `worker` command through which it drives each program.
#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/gates/ab_report.hpp"
#include "harness/gates/instructions.hpp"
#include "harness/gates/worker.hpp"
#include "harness/programs/program.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// A file in this folder comes before a program of that name on the PATH.
std::string program_named(const std::string& word) {
  std::error_code missing;
  if (std::filesystem::is_directory(word, missing) && word.find('/') != std::string::npos) {
    throw InputError("{}: this is a folder; name the mazebench program in it", word);
  }
  const bool is_here =
      word.find('/') == std::string::npos && std::filesystem::is_regular_file(word, missing);
  return is_here ? "./" + word : word;
}

// Both programs become solvers of one name, each in a registry of its own.
void take_programs(AbSettings& settings, const std::vector<Program>& programs,
                   const std::vector<Workload>& workloads) {
  const Rules rules = workloads.front().rules;
  if (programs.size() != 2 || !settings.plan.solvers.empty()) {
    throw InputError("give --program twice, for OLD and for NEW, and no --solver");
  }
  const std::string name = name_of(programs[1]);
  settings.plan.solvers = {name};
  for (const std::size_t s : {0U, 1U}) {
    Side& side = settings.sides[s];
    side.program = programs[s].command;
    side.launch = launch_of(programs[s]);
    Solver solver = solver_of(*side.launch, rules, settings.timeout);
    solver.name = name;
    side.registry.insert(std::move(solver));
    // It must accept every workload, or a part of the gate would be left out unseen.
    for (const Workload& workload : workloads) {
      choose_solvers(side.registry, {name}, workload.rules, workload.origin.ground());
    }
    side.settings.isolation = {.timeout = settings.timeout, .grace = program_grace};
    side.settings.programs[name] = Program{name, side.program}.argument();
  }
  // Otherwise a slip in OLD's command would make every row `fixed`, and pass the gate for ever.
  try {
    settings.sides[0].registry.at(name).instantiate()(Maze({1, 1}), rules);
  } catch (const NoAnswer& none) {
    if (none.is_before_any_maze) {
      throw InputError("there is nothing to compare with, as the old program, {}, {}",
                       programs[0].command, none.what());
    }
  }
}

// The thresholds that the user gave, for each gate.
using Thresholds = std::array<std::optional<double>, 6>;

void add_gate_flags(Arguments& arguments, AbSettings& settings, Thresholds& thresholds) {
  arguments.option("--threshold", "PERCENT",
                   "The slowdown that fails the gate (default 5, or 0.5 with --instructions)",
                   [&](std::string_view text) {
                     thresholds[search_gate] = thresholds[processor_gate] = parse_percent(text);
                   });
  for (const GateIndex g : {tail_gate, prepare_gate, memory_gate, start_gate}) {
    Gate& gate = settings.gates[g];
    arguments.option(
        fmt::format("--{}-threshold", gate.name), "PERCENT",
        fmt::format("The same for {} (default {})", gate.what, gate.threshold_percent),
        [&thresholds, g](std::string_view text) { thresholds[g] = parse_percent(text); });
    arguments.option(
        fmt::format("--{}-floor", gate.name), g == memory_gate ? "MB" : "MS",
        fmt::format("A smaller increase in that never counts (default {})", gate.floor / 1e6),
        [&gate](std::string_view text) { gate.floor = 1e6 * parse_number(text, 0.0, 1e9); });
  }
}

void count_instructions_instead(AbSettings& settings) {
  for (const char* const flag : {"--budget", "--prepare-floor", "--start-floor",
                                 "--start-threshold", "--tail-floor", "--tail-threshold"}) {
    if (std::ranges::count(settings.plan.given, flag) > 0) {
      throw InputError("{} is for times, and --instructions measures none", flag);
    }
  }
  require_valgrind();
  const auto text = [](double count) { return grouped(std::llround(std::max(count, 0.0))); };
  settings.gates[search_gate] = {"search", "the instructions of a search", 0.5, 0, text};
  settings.gates[prepare_gate] = {"prepare", "the instructions for a problem with its preparation",
                                  0.5, 0, text};
}

}  // namespace

Outcome ab_command(Arguments& arguments, const Registry& /*registry*/) {
  AbSettings settings;
  Thresholds thresholds;
  Output output;
  std::vector<Program> programs;
  settings.sides[0].settings.program = settings.sides[1].settings.program = arguments.program();
  arguments.positionals("PROGRAMS", "Two mazebench programs, then any maze files", 0,
                        Arguments::unlimited);
  add_plan_flags(arguments, settings.plan);
  arguments.flag("--instructions", "Count instructions under Valgrind, in place of timing",
                 settings.counts_instructions);
  arguments.option("--budget", "SECONDS",
                   "How long to go on timing while a row is undecided (default 120)",
                   [&](std::string_view text) { settings.budget = parse_seconds(text); });
  add_gate_flags(arguments, settings, thresholds);
  add_timeout_flag(arguments, settings.timeout, "30");
  add_program_flag(arguments, programs, "Give it twice, in place of two mazebench programs");
  add_output_flags(arguments, output, ab_formats,
                   "Write that format to a file, and print the table");
  std::vector<std::string>& files = settings.plan.files;
  files = arguments.parse();
  const Format<AbSettings, AbRows> format = choose_format(ab_formats, output.format, output.path);
  if (programs.empty()) {
    if (files.size() < 2) {
      throw InputError("expected two mazebench programs, OLD and NEW, or --program twice");
    }
    for (const std::size_t s : {0U, 1U}) {
      settings.sides[s].program = settings.sides[s].settings.program = program_named(files[s]);
    }
    files.erase(files.begin(), files.begin() + 2);
  }
  if (std::ranges::count(files, "-") > 0) {
    throw InputError("the workers cannot read a maze from standard input; give a file");
  }
  if (settings.counts_instructions) {
    count_instructions_instead(settings);
  }
  for (std::size_t g = 0; g < thresholds.size(); ++g) {
    settings.gates[g].threshold_percent =
        thresholds[g].value_or(settings.gates[g].threshold_percent);
  }
  std::vector<Workload> workloads = open_workloads(settings.plan);
  std::vector<std::string> commands{settings.sides[0].program, settings.sides[1].program};
  for (const Program& program : programs) {
    commands.push_back(program.command);
  }
  require_outputs({{output.path}}, inputs_of(workloads, commands), output.force,
                  settings.plan.common.file);
  if (!programs.empty()) {
    take_programs(settings, programs, workloads);
  }

  const DeferredInterrupt deferred_interrupt;
  AbRows rows;
  try {
    if (!programs.empty() && settings.plan.common.count == 0 && files.empty() &&
        !settings.counts_instructions) {
      grow_to_fit_warm_up(workloads, settings, ProgressBar().progress());
    }
    run_ab(rows, settings, workloads, ProgressBar().progress());
  } catch (...) {
    fmt::print(output.path == "-" && format.name != "table" ? stderr : stdout, "{}",
               ab_partial_table(settings, rows));
    throw;
  }
  write_then_print(
      [&] { write_file(output.path, format.write(settings, rows)); },
      [&] { fmt::print("{}", output.path == "-" ? "" : ab_formats[0].write(settings, rows)); });
  const AbVerdict worst = worst_verdict(rows);
  if (worst == AbVerdict::inconclusive) {
    return Outcome::undecided;
  }
  return worst < AbVerdict::inconclusive ? Outcome::finding : Outcome::fine;
}

Outcome worker_command(Arguments& arguments, const Registry& registry) {
  std::string protocol;
  arguments.option("--protocol", "VERSION", "The version that the driver speaks", protocol);
  arguments.parse();
  if (protocol != worker_protocol) {
    throw InputError(
        "this worker speaks --protocol {}, not '{}'; build both programs with the same mazebench",
        worker_protocol, protocol);
  }
  serve_as_worker(registry);
  return Outcome::fine;
}

}  // namespace mazebench::harness
