#include "generators/catalogue.hpp"
#include "harness/cli/commands.hpp"
#include "harness/files/disk.hpp"
#include "harness/reports/reports.hpp"
#include "harness/results/merge.hpp"

namespace mazebench::harness {

Outcome report_command(Arguments& arguments, const Registry& /*registry*/) {
  ReportFormat format = report_formats.front();
  std::string output = "-";
  std::string names;
  for (const ReportFormat& each : report_formats) {
    names.append(names.empty() ? "" : "|").append(each.name);
  }
  arguments.positionals("RESULTS", "Results files, or the parts of one run", 1,
                        Arguments::unlimited);
  arguments.option("--format", names, "Default: table", [&](std::string_view name) {
    format = generation::look_up(report_formats, "format", name);
  });
  arguments.option("-o,--output", "FILE", "Write to a file",
                   [&](std::string_view path) { output = path; });

  Results results;
  for (const std::string& path : arguments.parse()) {
    merge(results, path, load_results(path));
  }
  write_file(output, format.write(results));
  return Outcome::fine;
}

}  // namespace mazebench::harness
