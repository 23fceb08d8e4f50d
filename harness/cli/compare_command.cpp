#include <algorithm>
#include <array>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/gates/compare.hpp"
#include "harness/results/results_file.hpp"

namespace mazebench::harness {
namespace {

constexpr auto compare_formats =
    std::to_array<Format<Page>>({{"table", as_text}, {"markdown", as_markdown}});

}  // namespace

Outcome compare_command(Arguments& arguments, const Registry& /*registry*/) {
  double tolerance = 0;
  Output output;
  arguments.positionals("FILES", "Two results files: the baseline, then the new one", 2, 2);
  arguments.option("--tolerance", "PERCENT",
                   "How far a count may rise (default 0); a cost never may",
                   [&](std::string_view text) { tolerance = parse_percent(text); });
  add_output_flags(arguments, output, compare_formats, "Write to a file");
  const std::vector<std::string> paths = arguments.parse();
  const Format<Page> format = choose_format(compare_formats, output.format, output.path);
  require_outputs({{output.path}}, paths, output.force);

  const Results base = load_results(paths[0]);
  const std::vector<RowChange> rows = compare(base, load_results(paths[1]), tolerance);
  write_file(output.path, format.write(compare_report(rows, paths[0], paths[1])));
  return std::ranges::any_of(rows, &RowChange::fails) ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
