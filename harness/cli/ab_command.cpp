// `ab`, and the `worker` command through which it drives each program.
#include <algorithm>
#include <array>
#include <filesystem>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/program_flag.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/gates/ab_report.hpp"
#include "harness/gates/worker.hpp"
#include "harness/programs/program.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

struct AbFormat {
  std::string_view name;
  std::string (*write)(const AbSettings&, const AbResult&);
};

constexpr std::array ab_formats{AbFormat{"table", ab_table}, AbFormat{"markdown", ab_markdown},
                                AbFormat{"json", ab_json}};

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
void take_programs(AbSettings& settings, const std::vector<Program>& programs, Rules rules) {
  if (programs.size() != 2 || !settings.plan.solvers.empty()) {
    throw InputError("give --program twice, for OLD and for NEW, and no --solver");
  }
  const std::string name = name_of(programs[1]);
  settings.plan.solvers = {name};
  const Program* program = programs.data();
  for (Side* const side : {&settings.old_side, &settings.new_side}) {
    Solver solver = solver_of(*program, rules, settings.timeout);
    solver.name = name;
    side->program = program->command;
    side->registry.emplace().insert(std::move(solver));
    side->settings.isolation.grace = program_grace;
    side->settings.programs[name] = Program{name, program->command}.argument();
    ++program;
  }
}

}  // namespace

Outcome ab_command(Arguments& arguments, const Registry& /*registry*/) {
  AbSettings settings;
  Output output;
  std::vector<Program> programs;
  arguments.positionals("PROGRAMS", "Two mazebench programs, then any maze files", 0,
                        Arguments::unlimited);
  add_plan_flags(arguments, settings.plan);
  arguments.option(
      "--threshold", "PERCENT", "The slowdown that fails the gate (default 5)",
      [&](std::string_view text) { settings.threshold_percent = parse_percent(text); });
  for (Gate& gate : settings.gates) {
    arguments.option(
        fmt::format("--{}-threshold", gate.name), "PERCENT",
        fmt::format("The same for {} (default {})", gate.what, gate.threshold_percent),
        [&gate](std::string_view text) { gate.threshold_percent = parse_percent(text); });
  }
  add_timeout_flag(arguments, settings.timeout, "30");
  add_program_flag(arguments, programs, "Give it twice, in place of two mazebench programs");
  add_output_flags(arguments, output, ab_formats,
                   "Write that format to a file, and print the table");
  std::vector<std::string>& files = settings.plan.files;
  files = arguments.parse();
  const AbFormat format = choose_format(ab_formats, output.format, output.path);
  if (programs.empty()) {
    if (files.size() < 2) {
      throw InputError("expected two mazebench programs, OLD and NEW, or --program twice");
    }
    settings.old_side.program = program_named(files[0]);
    settings.new_side.program = program_named(files[1]);
    files.erase(files.begin(), files.begin() + 2);
  }
  if (std::ranges::count(files, "-") > 0) {
    throw InputError("the workers cannot read a maze from standard input; give a file");
  }
  const std::vector<Workload> workloads = open_workloads(settings.plan);
  std::vector<std::string> commands{settings.old_side.program, settings.new_side.program};
  for (const Program& program : programs) {
    commands.push_back(program.command);
  }
  require_outputs({{output.path}}, inputs_of(workloads, commands), output.force,
                  settings.plan.common.file);
  if (!programs.empty()) {
    take_programs(settings, programs, workloads.front().rules);
  }

  const LastWords last_words;
  AbResult result;
  try {
    run_ab(result, settings, workloads, ProgressBar().progress(), tell);
  } catch (...) {
    if (std::ranges::any_of(result.rows,
                            [](const AbRow& row) { return row.estimate || row.fails(); })) {
      fmt::print(output.path == "-" && format.name != "table" ? stderr : stdout, "{}",
                 ab_table(settings, result));
    }
    throw;
  }
  write_then_print([&] { write_file(output.path, format.write(settings, result)); },
                   [&] { fmt::print("{}", output.path == "-" ? "" : ab_table(settings, result)); });
  return std::ranges::any_of(result.rows, &AbRow::fails) ? Outcome::finding : Outcome::fine;
}

Outcome worker_command(Arguments& arguments, const Registry& registry) {
  std::string protocol;
  arguments.option("--protocol", "VERSION", "The version that the driver speaks",
                   [&](std::string_view text) { protocol = text; });
  arguments.parse();
  if (protocol != worker_protocol) {
    throw InputError("this worker speaks --protocol {}, not '{}'", worker_protocol, protocol);
  }
  serve(registry, arguments.program());
  return Outcome::fine;
}

}  // namespace mazebench::harness
