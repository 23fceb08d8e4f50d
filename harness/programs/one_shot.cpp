// A program that is started for each problem.
#include "harness/files/formats.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/programs/printed_path.hpp"
#include "harness/programs/program.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Path parse_output(std::string_view output) {
  Text text("the output", output);
  PrintedPath path;
  std::optional<std::string_view> stray;
  while (const std::optional<Line> line = text.next_line()) {
    if (!path.take(split(line->text, " \t")) && !stray) {
      stray = line->text;
    }
  }
  if (output.starts_with("mazebench 1")) {
    throw NoAnswer(Verdict::bad_output, "printed 'mazebench 1', not a path or 'none'",
                   "the program speaks the protocol for many problems. Check it with "
                   "--program COMMAND, not with -- COMMAND.");
  }
  if (stray) {
    reject_line(split(*stray, " \t"), "neither 'X Y' nor 'none'", path.lines() > 0);
  }
  return std::move(path).finish();
}

Path ask(Process& process, const Problem& problem, Seconds timeout) {
  // Room for a path that visits every cell several times.
  const std::size_t limit = 1'000'000 + 64 * problem.maze->size().cells();
  process.send(write_check_input(problem));
  process.end_input();
  const Reading output = process.read_to_exit(deadline_in(timeout), limit);
  if (output.stop == Reading::Stop::flood) {
    throw NoAnswer(
        Verdict::bad_output,
        fmt::format("printed over {} bytes, far more than any path needs", grouped(limit)));
  }
  if (output.stop == Reading::Stop::timeout) {
    throw NoAnswer(Verdict::timeout, fmt::format("was still running after {} s", timeout.count()));
  }
  if (!process.exit()->clean()) {
    throw NoAnswer(Verdict::crash, process.exit()->text());
  }
  return parse_output(output.text);
}

}  // namespace

Solver one_shot_solver(const Command& command, Seconds timeout) {
  const Prepare prepare = [=](const Maze& maze, Rules rules) -> Search {
    return [=, copy = std::make_shared<const Maze>(maze)](Cell start, Cell goal,
                                                          Observer* /*observer*/) {
      Process process(command, environment_for(rules));
      try {
        Path path = ask(process, {copy, start, goal}, timeout);
        return Answer{.path = std::move(path),
                      .program = ProgramReport{.errors = process.errors()}};
      } catch (NoAnswer& none) {
        none.errors = process.errors();
        throw;
      }
    };
  };
  return {{.terrain = TerrainUse::reads}, [prepare] { return Prepare(prepare); }};
}

}  // namespace mazebench::harness
