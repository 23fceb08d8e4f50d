#include <mazebench/solver.hpp>

#include <algorithm>
#include <stdexcept>

namespace mazebench {

Answer Solver::solve(const Problem& problem, Rules rules, Observer* observer) const {
  if (!problem.maze->is_free(problem.start) || !problem.maze->is_free(problem.goal)) {
    throw std::invalid_argument("the start and the goal must be free cells");
  }
  if (!accepts(rules)) {
    throw std::invalid_argument(name + " does not accept these rules");
  }
  return instantiate()(*problem.maze, rules)(problem.start, problem.goal, observer);
}

const Solver& Registry::at(std::string_view name) const {
  std::string known;
  for (const Solver& solver : solvers_) {
    if (solver.name == name) {
      return solver;
    }
    known.append(known.empty() ? "" : ", ").append(solver.name);
  }
  throw std::invalid_argument("unknown solver '" + std::string(name) + "'; choose from " + known);
}

void Registry::insert(Solver solver) {
  const std::string& name = solver.name;
  if (name.empty() || name == "all" || name.find(',') != std::string::npos) {
    throw std::invalid_argument("a solver's name cannot be empty, be 'all' or hold a comma: '" +
                                name + "'");
  }
  if (std::ranges::find(solvers_, name, &Solver::name) != solvers_.end()) {
    throw std::invalid_argument("a solver named '" + name + "' is already registered");
  }
  solvers_.push_back(std::move(solver));
}

}  // namespace mazebench
