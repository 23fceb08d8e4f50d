// The table of commands.
#include <fmt/format.h>
#include <mazebench/cli.hpp>

#include <algorithm>
#include <array>
#include <filesystem>

#include "algorithms/look_up.hpp"
#include "harness/cli/commands.hpp"
#include "harness/text/error.hpp"

namespace mazebench {
namespace {

using namespace harness;

struct Command {
  std::string_view name;
  std::string_view summary;
  Outcome (*run)(Arguments&, const Registry&);
};

constexpr std::array commands{
    Command{"run", "Verify the solvers, then time them", run_command},
    Command{"verify", "Verify the solvers: fast, and the same results every time", verify_command},
    Command{"solve", "Solve one maze and draw the path", solve_command},
    Command{"generate", "Make mazes", generate_command},
    Command{"report", "Print results files, merged, in any format", report_command},
    Command{"compare", "The gate on counts: compare results with a baseline", compare_command},
    Command{"ab", "The gate on time: race two mazebench programs", ab_command},
    Command{"worker", "One side of ab, which starts it", worker_command},
    Command{"starter", "Write a solver to start from, in Python, Java, C++ or JavaScript",
            starter_command},
    Command{"check", "Test a solver in any language, and tell its algorithm", check_command},
    Command{"assignment", "Write an assignment's settings, handout and autograder",
            assignment_command},
    Command{"grade", "Check and score the solvers that a class handed in", grade_command},
    Command{"serve", "Be a solver's --program, for the viewer or another mazebench", serve_command},
    Command{"list", "Name the solvers, families, generators and presets", list_command},
};

Outcome dispatch(const std::string& program, const std::vector<std::string>& words,
                 const Registry& registry) {
  if (words.empty()) {
    throw InputError("expected a command, such as run; see `mazebench --help`");
  }
  const std::string& name = words.front();
  if (name == "--version") {
    fmt::print("mazebench {}\n", MAZEBENCH_VERSION);
    return Outcome::fine;
  }
  if (name == "help" && words.size() > 1 && !words[1].starts_with('-') && words[1] != name) {
    return dispatch(program, {words[1], "--help"}, registry);
  }
  if (name == "--help" || name == "-h" || name == "help") {
    fmt::print(
        "Generate mazes, then verify, time and compare grid pathfinders.\n\n"
        "Usage: mazebench COMMAND [--help], or mazebench --version\n\n");
    for (const Command& command : commands) {
      fmt::print("  {:<12}{}\n", command.name, command.summary);
    }
    fmt::print(
        "\nExit 0: all is well. Exit 1: a finding. Exit 2: bad usage or input, or no verdict.\n");
    return Outcome::fine;
  }
  const Command* const command = find_named(commands, name);
  if (command == nullptr) {
    throw InputError("unknown command '{}'; see `mazebench --help`", name);
  }
  Arguments arguments(program + " " + name, std::string(command->summary),
                      {words.begin() + 1, words.end()}, program);
  return command->run(arguments, registry);
}

}  // namespace

int run_cli(int argc, const char* const* argv, const Registry& registry) {
  return exit_code_of("mazebench", [&] {
    const std::string program =
        argc > 0 ? std::filesystem::path(argv[0]).filename().string() : "mazebench";
    return dispatch(program, {argv + std::min(argc, 1), argv + argc}, registry);
  });
}

}  // namespace mazebench
