#include "harness/cli/commands.hpp"
#include "harness/cli/output.hpp"
#include "harness/reports/reports.hpp"
#include "harness/results/merge.hpp"

namespace mazebench::harness {

Outcome report_command(Arguments& arguments, const Registry& /*registry*/) {
  Output output;
  arguments.positionals("RESULTS", "Results files, or the parts of one run", 1,
                        Arguments::unlimited);
  add_output_flags(arguments, output, report_formats, "Write to a file");
  const std::vector<std::string> paths = arguments.parse();
  const Format<Results> format = choose_format(report_formats, output.format, output.path);
  require_outputs({{output.path}}, paths, output.force);

  Results results;
  for (const std::string& path : paths) {
    merge(results, path, load_results(path));
  }
  write_file(output.path, format.write(results));
  return Outcome::fine;
}

}  // namespace mazebench::harness
