#include <algorithm>

#include "harness/check/report.hpp"
#include "harness/cli/check_flags.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/programs/program.hpp"
#include "harness/programs/starters.hpp"
#include "harness/reports/page.hpp"
#include "harness/system/terminal.hpp"

namespace mazebench::harness {
namespace {

Command after_dashes(const std::vector<std::string>& words, bool has_program) {
  const auto dashes = std::ranges::find(words, "--");
  if (has_program && dashes != words.end()) {
    throw InputError("give either --program, or -- and a command");
  }
  if (!has_program && words.end() - dashes < 2) {
    throw InputError(
        "expected -- and a command, or --program, as in `mazebench check --program mine`");
  }
  return has_program ? Command{} : Command{dashes + 1, words.end()};
}

Contact contact_with(const Command& program) {
  return language_in(program.front()) ? Contact::starter : Contact::protocol;
}

// After a pass, the file of an earlier check must not go on showing its failure. So it gets the new
// answer to a maze: its own, where it can be read.
std::optional<Attempt> answer_to_saved(const std::string& view, const Solver& solver,
                                       const CheckOptions& options) {
  if (std::error_code unreadable; !std::filesystem::is_regular_file(view, unreadable)) {
    return std::nullopt;
  }
  Problem problem = probes(options.rules, Ground::plain).back();
  try {
    const MazeFile saved = load_maze(view);
    // A crash or a timeout leaves only the caption.
    if (!saved.header.answer && !saved.header.caption.starts_with(wrong_answer_caption)) {
      return std::nullopt;
    }
    problem = problem_of(view, saved);
  } catch (const InputError&) {
    if (!is_export(read_file(view))) {
      return std::nullopt;
    }
  }
  return SolverUnderTest(options.applied_to(solver), options).ask(problem);
}

}  // namespace

Outcome check_command(Arguments& arguments, const Registry& /*registry*/) {
  std::vector<Program> programs;
  CheckFlags flags;
  bool force = false;
  ReplayFiles replay;
  bool json = false;
  std::string junit;
  arguments.positionals("FILES", "Mazes to add; a program for one problem comes last, after --", 0,
                        Arguments::unlimited);
  add_program_flag(arguments, programs, "It is the one to check");
  flags.add_to(arguments, /*unwanted=*/"memory");
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--junit", "FILE", "Write JUnit XML, with a test for each group", junit);
  arguments.option("-o,--output", "FILE", "Save the counterexample, if there is one", replay.saved);
  arguments.option("--view", "FILE",
                   "Save it with the rules and the answer; as a web page, if FILE.html",
                   replay.view);
  add_force_flag(arguments, force);
  std::vector<std::string> files = arguments.parse();
  if (programs.size() > 1) {
    throw InputError("check takes one program, and grade a folder of them");
  }
  const bool is_one_shot = programs.empty();
  const Command one_shot = after_dashes(arguments.words(), !is_one_shot);
  const Command words = is_one_shot ? one_shot : words_in(programs[0]);
  files.resize(files.size() - one_shot.size());
  replay.command = is_one_shot ? one_shot : Command{programs[0].command};
  CheckOptions asked = flags.over({}, files);
  asked.problems.repeats = !is_one_shot;
  asked.contact = is_one_shot ? Contact::one_shot : contact_with(words);
  if (is_one_shot && asked.expected) {
    throw InputError("--expect needs --program, since a program after -- shows only its paths");
  }
  const bool writes_page = format_named_by(replay.view) == "html";

  require_format("tiles", replay.saved);
  require_format(writes_page ? "html" : "tiles", replay.view);
  require_format("junit", junit);
  std::vector<std::string> inputs = inputs_of({}, words);
  inputs.insert(inputs.end(), asked.problems.files.begin(), asked.problems.files.end());
  inputs.push_back(flags.assignment_file);
  require_outputs({{.path = replay.saved, .is_maze = true},
                   {.path = replay.view, .is_maze = !writes_page},
                   {junit}},
                  inputs, force);
  const std::filesystem::path page = writes_page ? required_page() : "";

  const std::vector<Group> groups = make_groups(asked.problems, asked.rules);
  const Solver solver = is_one_shot ? one_shot_solver(one_shot, asked.timeout)
                                    : solver_of(programs[0], asked.rules, asked.timeout);
  const CheckOptions options = asked.settled_for(solver);
  const CheckResult result =
      check(options.applied_to(solver), options, groups, ProgressBar().progress());

  const Attempt* const failure = result.first_failure();
  const bool shows_score = options.expected || !flags.assignment_file.empty();
  write_then_print(
      [&] {
        if (failure != nullptr && !replay.saved.empty()) {
          write_file(replay.saved, write_check_input(failure->problem));
        }
        if (const std::optional<Attempt> shown =
                failure != nullptr ? *failure : answer_to_saved(replay.view, solver, options);
            shown && !replay.view.empty()) {
          const std::string maze = failure_as_maze(*shown, options.expected);
          write_file(replay.view, writes_page ? page_with_maze(page, maze) : maze);
        }
        if (!junit.empty()) {
          write_file(junit, check_junit(result));
        }
      },
      [&] {
        fmt::print("{}{}",
                   json ? check_json(options, result)
                        : check_text(options, result, wants_colour(), shows_score),
                   json || failure == nullptr ? "" : replay_text(options, *failure, replay));
      });
  return result.passed() ? Outcome::fine : Outcome::finding;
}

}  // namespace mazebench::harness
