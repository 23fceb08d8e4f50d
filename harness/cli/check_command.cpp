#include <algorithm>

#include "harness/check/report.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/check_input.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Command after_dashes(const std::vector<std::string>& words) {
  const auto dashes = std::ranges::find(words, "--");
  if (words.end() - dashes < 2) {
    throw InputError("expected -- and a command, as in `mazebench check -- python3 solver.py`");
  }
  return {dashes + 1, words.end()};
}

}  // namespace

Outcome check_command(Arguments& arguments, const Registry& /*registry*/) {
  OneShot program;
  GroupChoice choice;
  RulesChoice rules;
  bool json = false;
  std::string output;
  std::string junit;
  arguments.positionals("FILES", "Mazes to add; then come -- and the command that runs the solver",
                        0, Arguments::unlimited);
  add_rules_flags(arguments, rules);
  arguments.option("--promise", "cheapest|fewest-moves|any",
                   "What a path must be (default cheapest)",
                   [&](std::string_view text) { program.promise = parse_word<Promise>(text); });
  arguments.option(
      "--timeout", "SECONDS", "For each problem (default 5)", [&](std::string_view text) {
        program.timeout = std::chrono::duration<double>(parse_number(text, 0.001, 86400.0));
      });
  arguments.option("--seed", "N", "Varies the families and the scattered grids (default 1)",
                   [&](std::string_view text) { choice.seed = parse_seed(text); });
  arguments.option("--count", "N", "How many scattered grids (default 300)",
                   [&](std::string_view text) { choice.count = parse_count(text); });
  arguments.list("--group", "A,B", "Run only these groups of problems",
                 [&](std::string_view name) { choice.only.emplace_back(name); });
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--junit", "FILE", "Write JUnit XML, with a test for each group",
                   [&](std::string_view path) { junit = path; });
  arguments.option("-o,--output", "FILE", "Save the counterexample, if there is one",
                   [&](std::string_view path) { output = path; });
  choice.files = arguments.parse();
  program.command = after_dashes(arguments.words());
  choice.files.resize(choice.files.size() - program.command.size());
  program.rules = rules.resolve();
  require_format("tiles", output);
  require_format("junit", junit);
  std::vector<std::string> inputs = inputs_of({}, program.command);
  inputs.insert(inputs.end(), choice.files.begin(), choice.files.end());
  require_outputs({output, junit}, inputs);

  const CheckResult result = check(program.as_solver(), program.rules,
                                   make_groups(choice, program.rules), ProgressBar().progress());

  write_then_print(
      [&] {
        if (!output.empty() && result.counterexample) {
          write_file(output, write_check_input(result.counterexample->trial.problem));
        }
        if (!junit.empty()) {
          write_file(junit, check_junit(result));
        }
      },
      [&] {
        fmt::print("{}", json ? check_json(program, result)
                              : check_text(program, result, output, wants_colour()));
      });
  return result.counterexample ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
