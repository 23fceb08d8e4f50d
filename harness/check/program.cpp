#include "harness/check/program.hpp"

#include <variant>

#include "harness/files/check_input.hpp"

namespace mazebench::harness {
namespace {

struct NoAnswer {
  Verdict verdict;
  std::string what;
};

using Reply = std::variant<Path, NoAnswer>;

NoAnswer printed(std::string_view what) {
  return {Verdict::bad_output, fmt::format("The program printed {}.", what)};
}

Reply parse_output(std::string_view output) {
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
      return printed(
          fmt::format("'{}', which is neither 'X Y' nor 'none'", one_line(excerpt(line->text))));
    }
  }
  if (nones == 0 && path.empty()) {
    return printed("nothing, not a path or 'none'");
  }
  if (nones > 0 && nones + path.size() > 1) {
    return printed("'none', and more besides");
  }
  return path;
}

Reply ask(Process& process, const Problem& problem, std::chrono::duration<double> timeout) {
  // Room for a path that visits every cell several times.
  const std::size_t limit = 1'000'000 + 64 * problem.maze->size().cells();
  process.send(write_check_input(problem));
  process.end_input();
  const Reading output = process.read_to_exit(deadline_in(timeout), limit);
  if (output.stop == Reading::Stop::flood) {
    return printed(fmt::format("over {} bytes, far more than any path needs", grouped(limit)));
  }
  if (output.stop == Reading::Stop::timeout) {
    return NoAnswer{Verdict::timeout,
                    fmt::format("The program was still running after {} s.", timeout.count())};
  }
  if (!process.exit()->clean()) {
    return NoAnswer{Verdict::crash, fmt::format("The program {}.", process.exit()->text())};
  }
  return parse_output(output.text);
}

}  // namespace

Environment Program::environment() const {
  return {{"MAZEBENCH_MOVES", std::string(word(rules.moves))},
          {"MAZEBENCH_CORNERS", std::string(word(rules.corners))},
          {"MAZEBENCH_COST", std::string(word(rules.cost))}};
}

Trial Program::run(const Problem& problem) const {
  Process process(command, environment());
  const Reply reply = ask(process, problem, timeout);
  const auto* const none = std::get_if<NoAnswer>(&reply);
  Trial trial = none != nullptr ? unanswered(problem, rules, promise, none->verdict, none->what)
                                : answered(problem, rules, promise, std::get<Path>(reply));
  trial.errors = process.errors();
  return trial;
}

}  // namespace mazebench::harness
