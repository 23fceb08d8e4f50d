// `ab`, and the `worker` command through which it drives each program.
#include <algorithm>
#include <array>
#include <filesystem>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/gates/ab_report.hpp"
#include "harness/gates/worker.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

struct AbFormat {
  std::string_view name;
  std::string (*write)(const AbSettings&, const std::vector<AbRow>&);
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

}  // namespace

Outcome ab_command(Arguments& arguments, const Registry& /*registry*/) {
  AbSettings settings;
  Output output;
  arguments.positionals("PROGRAMS", "Two mazebench programs, then any maze files", 2,
                        Arguments::unlimited);
  add_plan_flags(arguments, settings.plan);
  arguments.option(
      "--threshold", "PERCENT", "The slowdown that fails the gate (default 5)",
      [&](std::string_view text) { settings.threshold_percent = parse_percent(text); });
  arguments.option("--timeout", "SECONDS", "How long a worker may be silent (default 30)",
                   [&](std::string_view text) {
                     settings.timeout =
                         std::chrono::duration<double>(parse_number(text, 0.1, 86400.0));
                   });
  add_output_flags(arguments, output, ab_formats,
                   "Write that format to a file, and print the table");
  const std::vector<std::string> words = arguments.parse();
  settings.old_program = program_named(words[0]);
  settings.new_program = program_named(words[1]);
  settings.plan.files.assign(words.begin() + 2, words.end());
  const AbFormat format = choose_format(ab_formats, output.format, output.path);
  require_outputs({output.path}, inputs_of(open_workloads(settings.plan), {words[0], words[1]}));

  const std::vector<AbRow> rows = run_ab(settings, ProgressBar().progress());
  write_then_print([&] { write_file(output.path, format.write(settings, rows)); },
                   [&] { fmt::print("{}", output.path == "-" ? "" : ab_table(settings, rows)); });
  return std::ranges::any_of(rows, &AbRow::fails) ? Outcome::finding : Outcome::fine;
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
