#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/program_flag.hpp"
#include "harness/reports/answers.hpp"
#include "harness/reports/drawing.hpp"
#include "harness/reports/svg.hpp"
#include "harness/run/runner.hpp"
#include "harness/run/skip.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"
#include "harness/workloads/idle_flags.hpp"

namespace mazebench::harness {

namespace {

// Its solvers stand in for those of --solver, so they must be as good.
void adopt_header_solvers(const Registry& registry, std::string_view source, const MazeFile& file,
                          Rules rules, Plan& plan) {
  if (!plan.solvers.empty() || file.header.solvers.empty()) {
    return;
  }
  try {
    choose_solvers(registry, file.header.solvers, rules, ground_of(*file.maze));
  } catch (const std::invalid_argument& error) {
    throw InputError("{}: in its header, which --solver overrides: {}", source, error.what());
  }
  plan.solvers = file.header.solvers;
}

void skip_too_slow(std::vector<const Solver*>& solvers, const Problem& problem, Rules rules) {
  std::erase_if(solvers, [&](const Solver* solver) {
    const bool is_skipped = is_too_slow(*solver, problem, rules);
    if (is_skipped) {
      tell(fmt::format("Skipped: {} {}.", solver->name, skip_reason));
    }
    return is_skipped;
  });
}

}  // namespace

Outcome solve_command(Arguments& arguments, const Registry& registry) {
  Plan plan;
  std::vector<Program> programs;
  bool json = false;
  bool force = false;
  std::optional<std::string> svg;
  arguments.positionals("MAZE", "A file, - for standard input, or a preset's name", 1, 1);
  add_read_flags(arguments, plan.common.file);
  add_rules_flags(arguments, plan.rules);
  add_solver_flags(arguments, plan);
  add_program_flag(arguments, programs);
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--svg", "FILE", "Draw each solver's path and the cells that it explored",
                   [&](std::string_view path) { svg = path; });
  add_force_flag(arguments, force);
  const std::string source = arguments.parse().front();
  if (json && svg == "-") {
    throw InputError("--json and --svg - would both print; give --svg a file");
  }
  if (svg) {
    require_format("svg", *svg);
    std::vector<std::string> words{source};
    for (const Program& program : programs) {
      std::ranges::copy(words_in(program), std::back_inserter(words));
    }
    require_outputs({{*svg}}, inputs_of({}, words), force, plan.common.file);
  }

  const MazeFile file = load_maze(source, plan.common.file);
  const Problem problem = problem_of(source, file);
  const Rules rules = plan.rules.over(file.header.rules).resolve();
  adopt_header_solvers(registry, source, file, rules, plan);
  const Registry all =
      with_programs(registry, programs, rules, default_timeout(problem.maze->size()), plan.solvers);
  std::vector<const Solver*> solvers =
      choose_solvers(all, plan.solvers, rules, ground_of(*problem.maze));
  // A solver that is asked for by name is never too slow, so there is always an answer to show.
  const bool are_named = !plan.solvers.empty();
  if (!plan.no_skip && !are_named) {
    skip_too_slow(solvers, problem, rules);
  }

  if (!file.guessed.empty()) {
    tell(file.guessed);
  }
  std::vector<std::string_view> idle = file.idle_flags;
  add_idle_rules(idle, plan.rules, rules);
  if (plan.no_skip && are_named) {
    idle.emplace_back("--no-skip");
  }
  tell_idle(idle);

  const Answers answers{problem, rules, solvers, SolverSet(solvers, rules).examine(problem),
                        file.header.caption};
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
  return answers.checked_answers[answers.featured()].failed() ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
