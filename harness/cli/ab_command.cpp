// `ab`, and the `worker` command through which it drives each program.
#include <algorithm>
#include <array>

#include "generators/catalogue.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/disk.hpp"
#include "harness/gates/ab_report.hpp"
#include "harness/gates/worker.hpp"

namespace mazebench::harness {
namespace {

struct AbFormat {
  std::string_view name;
  std::string (*write)(const AbSettings&, const std::vector<AbRow>&);
};

constexpr std::array ab_formats{AbFormat{"table", ab_table}, AbFormat{"markdown", ab_markdown},
                                AbFormat{"json", ab_json}};

}  // namespace

Outcome ab_command(Arguments& arguments, const Registry& /*registry*/) {
  AbSettings settings;
  AbFormat format = ab_formats.front();
  std::string output = "-";
  arguments.positionals("OLD_AND_NEW", "Two mazebench programs, then any maze files", 2,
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
  arguments.option("--format", "table|markdown|json", "Default: table", [&](std::string_view name) {
    format = generation::look_up(ab_formats, "format", name);
  });
  arguments.option("-o,--output", "FILE", "Write that format to a file, and print the table",
                   [&](std::string_view path) { output = path; });
  const std::vector<std::string> words = arguments.parse();
  settings.old_program = words[0];
  settings.new_program = words[1];
  settings.plan.files.assign(words.begin() + 2, words.end());
  require_writable(output);

  const std::vector<AbRow> rows = run_ab(settings, ProgressBar().progress());
  write_file(output, format.write(settings, rows));
  if (output != "-") {
    fmt::print("{}", ab_table(settings, rows));
  }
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
  serve(registry);
  return Outcome::fine;
}

}  // namespace mazebench::harness
