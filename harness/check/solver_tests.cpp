#include <mazebench/solver_tests.hpp>

#include "harness/check/report.hpp"
#include "harness/files/formats.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/text/notation.hpp"

namespace mazebench {
namespace {

using namespace harness;

// Searches each maze backwards first: what one search leaves in the buffers must not spoil the
// next.
Solver searching_twice(const Solver& solver) {
  Solver twice = solver;
  twice.name = "The solver";
  twice.instantiate = [&solver]() -> Prepare {
    return [prepare = solver.instantiate()](const Maze& maze, Rules rules) -> Search {
      return [search = prepare(maze, rules)](Cell from, Cell to, Observer* observer) {
        search(to, from, nullptr);
        return search(from, to, observer);
      };
    };
  };
  return twice;
}

}  // namespace

std::vector<std::string> test_groups() {
  return group_names();
}

std::optional<std::string> find_failure(const Solver& solver, const std::string& group) {
  const std::vector<Rules> accepted = rules_accepted_by(solver);
  if (accepted.empty()) {
    return fmt::format("{} accepts no rules, so nothing can be tested.", solver.name);
  }
  // The groups are named before the solver is known, so terrain joins one of them.
  GroupChoice choice{.only = {group}};
  if (group == "scattered" && solver.terrain == TerrainUse::reads) {
    choice.only.emplace_back("terrain");
    choice.ground = Ground::terrain;
  }
  for (const Rules rules : accepted) {
    const CheckResult result =
        check(searching_twice(solver), {.rules = rules, .contact = Contact::linked},
              make_groups(choice, rules), [](double /*done*/, std::string_view /*what*/) {});
    if (const Attempt* const failure = result.first_failure()) {
      return fmt::format(
          "{} fails with {}, in its second search of this maze; the first was from the goal.\n"
          "{}\nAs a file for `solve`:\n{}",
          solver.name, to_flags(rules), failure_text(*failure, false),
          write_check_input(failure->problem));
    }
  }
  return std::nullopt;
}

}  // namespace mazebench
