#include <fmt/format.h>
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/reports/answers.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/reports/svg.hpp"
#include "harness/run/skip.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"

namespace mazebench::harness {

Outcome solve_command(Arguments& arguments, const Registry& registry) {
  Plan plan;
  bool json = false;
  std::optional<std::string> svg;
  arguments.positionals("MAZE", "A file, - for standard input, or a preset's name", 1, 1);
  add_read_flags(arguments, plan.common.file);
  add_rules_flags(arguments, plan.rules);
  add_solver_flags(arguments, plan);
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--svg", "FILE", "Draw each solver's path and the cells that it explored",
                   [&](std::string_view path) { svg = path; });
  const std::string source = arguments.parse().front();
  if (json && svg == "-") {
    throw InputError("--json and --svg - would both print; give --svg a file");
  }
  if (svg) {
    require_format("svg", *svg);
    require_outputs({*svg}, {source});
  }

  const Rules rules = plan.rules.resolve();
  std::vector<const Solver*> solvers = choose_solvers(registry, plan.solvers, rules);
  const Problem problem = problem_of(source, load_maze(source, plan.common.file));
  // A solver that is asked for by name is never skipped, so there is always an answer to show.
  if (!plan.no_skip && plan.solvers.empty()) {
    std::erase_if(solvers, [&](const Solver* solver) {
      const bool is_skipped = is_too_slow(*solver, problem, rules);
      if (is_skipped) {
        fmt::print(stderr, "Skipped: {} {}.\n", solver->name, skip_reason);
      }
      return is_skipped;
    });
  }

  const Answers answers{problem, rules, solvers, Panel(solvers, rules).examine(problem).trials};
  write_then_print(
      [&] {
        if (svg) {
          write_file(*svg, answers_svg(answers));
        }
      },
      [&] {
        if (svg != "-") {
          fmt::print("{}", json ? answers_json(answers) : answers_text(answers, wants_colour()));
        }
      });
  return answers.trials[answers.featured()].failed() ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
