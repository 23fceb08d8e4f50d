#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/files/disk.hpp"
#include "harness/reports/reports.hpp"
#include "harness/results/merge.hpp"

namespace mazebench::harness {

Outcome report_command(Arguments& arguments, const Registry& /*registry*/) {
  std::string format_name;
  std::string output = "-";
  std::string names;
  for (const ReportFormat& each : report_formats) {
    names.append(names.empty() ? "" : "|").append(each.name);
  }
  arguments.positionals("RESULTS", "Results files, or the parts of one run", 1,
                        Arguments::unlimited);
  arguments.option("--format", names, "Default: by the extension of -o, or table",
                   [&](std::string_view name) { format_name = name; });
  arguments.option("-o,--output", "FILE", "Write to a file",
                   [&](std::string_view path) { output = path; });
  const std::vector<std::string> paths = arguments.parse();
  const ReportFormat format = choose_format(report_formats, format_name, output);
  require_output(output, paths);

  Results results;
  for (const std::string& path : paths) {
    merge(results, path, load_results(path));
  }
  write_file(output, format.write(results));
  return Outcome::fine;
}

}  // namespace mazebench::harness
