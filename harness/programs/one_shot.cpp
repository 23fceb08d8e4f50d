#include "harness/programs/one_shot.hpp"

#include "harness/files/check_input.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/self_report.hpp"

namespace mazebench::harness {
namespace {

NoAnswer printed(std::string_view what) {
  return {Verdict::bad_output, fmt::format("printed {}", what)};
}

Path parse_output(std::string_view output) {
  Text text("the output", output);
  Path path;
  std::size_t nones = 0;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> parts = split(line->text, " \t");
    if (parts.size() == 1 && parts[0] == "none") {
      ++nones;
    } else if (parts.size() == 2 && to_number<int>(parts[0]) && to_number<int>(parts[1])) {
      path.push_back({*to_number<int>(parts[0]), *to_number<int>(parts[1])});
    } else {
      throw printed(
          fmt::format("'{}', which is neither 'X Y' nor 'none'", one_line(excerpt(line->text))));
    }
  }
  if (nones == 0 && path.empty()) {
    throw printed("nothing, not a path or 'none'");
  }
  if (nones > 0 && nones + path.size() > 1) {
    throw printed("'none', and more besides");
  }
  return path;
}

Path ask(Process& process, const Problem& problem, std::chrono::duration<double> timeout) {
  // Room for a path that visits every cell several times.
  const std::size_t limit = 1'000'000 + 64 * problem.maze->size().cells();
  process.send(write_check_input(problem));
  process.end_input();
  const Reading output = process.read_to_exit(deadline_in(timeout), limit);
  self_report().errors = process.errors();
  if (output.stop == Reading::Stop::flood) {
    throw printed(fmt::format("over {} bytes, far more than any path needs", grouped(limit)));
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

Environment OneShot::environment() const {
  return {{"MAZEBENCH_MOVES", std::string(word(rules.moves))},
          {"MAZEBENCH_CORNERS", std::string(word(rules.corners))},
          {"MAZEBENCH_COST", std::string(word(rules.cost))}};
}

Solver OneShot::as_solver() const {
  const Prepare prepare = [*this](const Maze& maze, Rules /*rules*/) -> Search {
    return [*this, copy = std::make_shared<const Maze>(maze)](Cell start, Cell goal,
                                                              Observer* /*observer*/) {
      Process process(command, environment());
      return Answer{ask(process, {copy, start, goal}, timeout)};
    };
  };
  return {{.name = "The program", .promise = promise}, [prepare] { return Prepare(prepare); }};
}

}  // namespace mazebench::harness
