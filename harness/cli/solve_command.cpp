#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/reports/answers.hpp"
#include "harness/reports/page.hpp"
#include "harness/reports/svg.hpp"
#include "harness/run/runner.hpp"
#include "harness/run/solver_choice.hpp"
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

// A solver that is asked for by name is never too slow, so there is always an answer to show.
std::vector<const Solver*> solvers_for(const Problem& problem, Rules rules,
                                       const Registry& registry, const Plan& plan) {
  std::vector<const Solver*> solvers;
  for (const Solver* solver :
       choose_solvers(registry, plan.solvers, rules, ground_of(*problem.maze))) {
    if (!plan.no_skip && plan.solvers.empty() && is_too_slow(*solver, problem, rules)) {
      tell(fmt::format("Skipped: {} {}.", solver->name, skip_reason));
    } else {
      solvers.push_back(solver);
    }
  }
  return solvers;
}

constexpr std::size_t page_panes = 4;

// The page runs the built-in solvers itself. Any other goes into it as a saved answer.
bool is_own(const Registry& registry, const Solver* solver) {
  return find_named(registry.own_solvers(), solver->name) != nullptr;
}

std::string scene_of(const Registry& registry, const Answers& answers, Header header,
                     const ReadOptions& reading) {
  // The file's own answer is kept only if it is still one to this problem, and has a pane.
  if (reading != ReadOptions{} || header.rules.resolve() != answers.rules ||
      answers.solvers.size() == page_panes) {
    header.answer.reset();
  }
  header.rules = RulesChoice::of(answers.rules);
  header.solvers.clear();
  for (std::size_t i = 0; i < answers.solvers.size(); ++i) {
    const Solver& solver = *answers.solvers[i];
    if (!is_own(registry, &solver)) {
      header.solvers.push_back(solver.name);
    } else if (const WatchedSearch watched = answers.watch(i); watched.failure.empty()) {
      header.answer = {solver.name, answers.checked_answers[i].promise, watched.path,
                       watched.expansions};
    } else {
      header.caption = fmt::format("{} {}.", solver.name, watched.failure);
    }
  }
  const auto& [maze, start, goal] = answers.problem;
  return write_maze({maze, start, goal, header});
}

}  // namespace

Outcome solve_command(Arguments& arguments, const Registry& registry) {
  Plan plan;
  std::vector<Program> programs;
  bool json = false;
  bool force = false;
  std::optional<std::string> svg;
  std::optional<std::string> html;
  arguments.positionals("MAZE", "A file, - for standard input, or a preset's name", 1, 1);
  add_read_flags(arguments, plan.common.file);
  add_rules_flags(arguments, plan.rules);
  add_solver_flags(arguments, plan);
  add_program_flag(arguments, programs);
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--svg", "FILE", "Draw each solver's path and the cells that it explored", svg);
  arguments.option("-o,--output", "FILE.html", "Write a web page that plays these searches", html);
  add_force_flag(arguments, force);
  const std::string source = arguments.parse().front();
  const bool prints_file = svg == "-" || html == "-";
  if (json && prints_file) {
    throw InputError("--json and an output to - would both print; give that output a file");
  }
  require_format("svg", svg.value_or(""));
  require_format("html", html.value_or(""));
  std::vector<std::string> words{source};
  for (const Program& program : programs) {
    std::ranges::copy(words_in(program), std::back_inserter(words));
  }
  require_outputs({{svg.value_or("")}, {html.value_or("")}}, inputs_of({}, words), force,
                  plan.common.file);
  const std::filesystem::path page = html ? required_page() : "";

  const MazeFile file = load_maze(source, plan.common.file);
  const Problem problem = problem_of(source, file);
  const Rules rules = plan.rules.over(file.header.rules).resolve();
  adopt_header_solvers(registry, source, file, rules, plan);
  const Registry all =
      with_programs(registry, programs, rules, default_timeout(problem.maze->size()), plan.solvers);
  const std::vector<const Solver*> solvers = solvers_for(problem, rules, all, plan);
  const auto own = std::ranges::count_if(solvers, [&](auto each) { return is_own(all, each); });
  if (html && (solvers.size() > page_panes || own > 1)) {
    throw InputError("the page shows up to 4 solvers, of which 1 may be your own; choose fewer");
  }

  if (!file.guessed.empty()) {
    tell(file.guessed);
  }
  std::vector<std::string_view> idle = file.idle_flags;
  add_idle_rules(idle, plan.rules, rules);
  if (plan.no_skip && !plan.solvers.empty()) {
    idle.emplace_back("--no-skip");
  }
  tell_idle(idle);

  const Answers answers{problem, rules, solvers, solve_and_judge(solvers, problem, rules),
                        file.header.caption};
  write_then_print(
      [&] {
        if (svg) {
          write_file(*svg, answers_svg(answers));
        }
        if (html) {
          write_file(*html,
                     page_with_maze(page, scene_of(all, answers, file.header, plan.common.file)));
        }
      },
      [&] {
        if (!prints_file) {
          fmt::print("{}", json ? answers_json(answers) : answers_text(answers, wants_colour()));
        }
      });
  return answers.checked_answers[answers.featured()].failed() ? Outcome::finding : Outcome::fine;
}

}  // namespace mazebench::harness
