#include <algorithm>

#include "harness/check/report.hpp"
#include "harness/cli/check_flags.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/program_flag.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/check_input.hpp"
#include "harness/programs/one_shot.hpp"
#include "harness/programs/program.hpp"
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

}  // namespace

Outcome check_command(Arguments& arguments, const Registry& /*registry*/) {
  std::vector<Program> programs;
  bool force = false;
  Replay replay;
  bool json = false;
  std::string junit;
  arguments.positionals("FILES", "Mazes to add; a program for one problem comes last, after --", 0,
                        Arguments::unlimited);
  add_program_flag(arguments, programs, "It is the one to check");
  const CheckFlags flags(arguments, Audience::student);
  arguments.flag("--json", "Print JSON", json);
  arguments.option("--junit", "FILE", "Write JUnit XML, with a test for each group",
                   [&](std::string_view path) { junit = path; });
  arguments.option("-o,--output", "FILE", "Save the counterexample, if there is one",
                   [&](std::string_view path) { replay.saved = path; });
  arguments.option("--view", "FILE", "Save it for the viewer, with the rules and the answer",
                   [&](std::string_view path) { replay.view = path; });
  add_force_flag(arguments, force);
  std::vector<std::string> files = arguments.parse();
  if (programs.size() > 1) {
    throw InputError("check takes one program, and grade a folder of them");
  }
  const std::optional<Program> program =
      programs.empty() ? std::nullopt : std::optional(programs[0]);
  const Command one_shot = after_dashes(arguments.words(), program.has_value());
  files.resize(files.size() - one_shot.size());
  replay.command = program ? Command{program->command} : one_shot;
  const CheckOptions asked =
      flags.options(files, {{.contact = program ? Contact::protocol : Contact::one_shot}});

  require_format("tiles", replay.saved);
  require_format("tiles", replay.view);
  require_format("junit", junit);
  std::vector<std::string> inputs = inputs_of({}, program ? words_in(*program) : one_shot);
  inputs.insert(inputs.end(), files.begin(), files.end());
  require_outputs(
      {{.path = replay.saved, .is_maze = true}, {.path = replay.view, .is_maze = true}, {junit}},
      inputs, force);

  const std::vector<Group> groups = make_groups(asked.problems, asked.rules);
  const Solver solver = program ? solver_of(*program, asked.rules, asked.timeout)
                                : one_shot_solver(one_shot, asked.timeout);
  const CheckOptions options = asked.settled_for(solver);
  const CheckResult result =
      check(options.applied_to(solver), options, groups, ProgressBar().progress());

  const Attempt* const failure = result.passed() ? nullptr : &result.counterexamples[0].attempt;
  write_then_print(
      [&] {
        if (failure != nullptr && !replay.saved.empty()) {
          write_file(replay.saved, write_check_input(failure->problem));
        }
        if (failure != nullptr && !replay.view.empty()) {
          write_file(replay.view, failure_as_maze(*failure, options.expected));
        }
        if (!junit.empty()) {
          write_file(junit, check_junit(result));
        }
      },
      [&] {
        fmt::print("{}{}",
                   json ? check_json(options, result) : check_text(options, result, wants_colour()),
                   json || failure == nullptr ? "" : replay_text(options, *failure, replay));
      });
  return result.passed() ? Outcome::fine : Outcome::finding;
}

}  // namespace mazebench::harness
