#include <algorithm>
#include <array>

#include "generators/catalogue.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/gates/compare_report.hpp"
#include "harness/results/results_file.hpp"

namespace mazebench::harness {
namespace {

struct CompareFormat {
  std::string_view name;
  std::string (*write)(const Page&);
};

constexpr std::array compare_formats{CompareFormat{"table", as_text},
                                     CompareFormat{"markdown", as_markdown}};

}  // namespace

Outcome compare_command(Arguments& arguments, const Registry& /*registry*/) {
  double tolerance = 0;
  CompareFormat format = compare_formats.front();
  std::string output = "-";
  arguments.positionals("BASE_AND_NEW", "Two results files: the baseline, then the new one", 2, 2);
  arguments.option("--tolerance", "PERCENT",
                   "How far a count may rise (default 0); a cost never may",
                   [&](std::string_view text) { tolerance = parse_percent(text); });
  arguments.option("--format", "table|markdown", "Default: table", [&](std::string_view name) {
    format = generation::look_up(compare_formats, "format", name);
  });
  arguments.option("-o,--output", "FILE", "Write to a file",
                   [&](std::string_view path) { output = path; });
  const std::vector<std::string> paths = arguments.parse();

  const Results base = load_results(paths[0]);
  const std::vector<RowChange> rows = compare(base, load_results(paths[1]), tolerance);
  write_file(output, format.write(compare_report(rows, paths[0], paths[1])));
  return std::ranges::any_of(rows, &RowChange::fails) ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
