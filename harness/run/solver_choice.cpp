#include "harness/run/solver_choice.hpp"

#include <algorithm>

#include "harness/text/error.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::harness {
namespace {

std::vector<std::string> default_solvers(const Registry& registry) {
  std::vector<std::string> names;
  for (const Solver& solver : registry.own_solvers()) {
    names.push_back(solver.name);
  }
  if (names.empty()) {
    names = {"lee-naive", "lee-bfs"};
  }
  names.emplace_back("astar");
  std::erase_if(names, [&](const std::string& name) { return registry.find(name) == nullptr; });
  return names;
}

}  // namespace

std::vector<const Solver*> choose_solvers(const Registry& registry,
                                          const std::vector<std::string>& names, Rules rules,
                                          Ground ground) {
  std::vector<const Solver*> chosen;
  const auto choose = [&](const Solver& solver) {
    if (solver.runs_on(ground, rules) && std::ranges::find(chosen, &solver) == chosen.end()) {
      chosen.push_back(&solver);
    }
  };
  for (const std::string& name : names.empty() ? default_solvers(registry) : names) {
    if (name == "all") {
      std::ranges::for_each(registry.solvers(), choose);
      continue;
    }
    const Solver& solver = registry.at(name);
    if (!names.empty() && !solver.accepts(rules)) {
      throw InputError("{} does not accept {}; `list` shows the rules that it does", name,
                       to_text(rules));
    }
    if (!names.empty() && !solver.runs_on(ground, rules)) {
      throw InputError("{} does not run on terrain", name);
    }
    choose(solver);
  }
  if (chosen.empty()) {
    throw InputError("no solver accepts {}", to_text(rules));
  }
  return chosen;
}

}  // namespace mazebench::harness
