#include <mazebench/solver.hpp>

#include <algorithm>
#include <stdexcept>

#include "algorithms/astar_variants.hpp"
#include "algorithms/look_up.hpp"

namespace mazebench {
namespace {

Prepare without_weights(Prepare prepare) {
  return [prepare = std::move(prepare)](const Maze& maze, Rules rules) -> Search {
    if (!maze.has_terrain()) {
      return prepare(maze, rules);
    }
    // The members go in reverse order, so the maze outlives what was prepared from it.
    const auto flat = std::make_shared<std::pair<Maze, Search>>(maze.flattened(), nullptr);
    flat->second = prepare(flat->first, rules);
    return [flat](Cell start, Cell goal, Observer* observer) {
      return flat->second(start, goal, observer);
    };
  };
}

}  // namespace

Promise SolverInfo::promise_under(Rules rules) const {
  return promise_holds(rules) ? promise : Promise::any;
}

Promise SolverInfo::promise_on(Ground ground, Rules rules) const {
  const Promise plain = promise_under(rules);
  if (ground == Ground::plain || terrain == TerrainUse::reads || plain != Promise::cheapest) {
    return plain;
  }
  const bool moves_cost_alike = rules.moves == Moves::four || rules.cost == CostModel::unit;
  return moves_cost_alike ? Promise::fewest_moves : Promise::any;
}

std::optional<double> SolverInfo::bound_on(Ground ground, Rules rules) const {
  const bool sees_all = ground == Ground::plain || terrain == TerrainUse::reads;
  return sees_all && promise_holds(rules) ? bound : std::nullopt;
}

bool SolverInfo::runs_on(Ground ground, Rules rules) const {
  return accepts(rules) && (ground == Ground::plain || terrain != TerrainUse::refuses);
}

Answer Solver::solve(const Problem& problem, Rules rules, Observer* observer) const {
  if (!problem.maze->is_free(problem.start) || !problem.maze->is_free(problem.goal)) {
    throw std::invalid_argument("the start and the goal must be free cells");
  }
  if (!accepts(rules)) {
    throw std::invalid_argument(name + " does not accept these rules");
  }
  if (!runs_on(ground_of(*problem.maze), rules)) {
    throw std::invalid_argument(name + " does not run on terrain");
  }
  return instantiate()(*problem.maze, rules)(problem.start, problem.goal, observer);
}

const Solver& Registry::at(std::string_view name) const {
  if (builtins_ > 0 && name.starts_with("astar:") && find_named(solvers_, name) == nullptr) {
    return algorithms::astar_variant(name);
  }
  return look_up(solvers_, "solver", name);
}

const Solver* Registry::find(std::string_view name) const {
  try {
    return &at(name);
  } catch (const std::invalid_argument&) {
    return nullptr;
  }
}

void Registry::insert(Solver solver) {
  const std::string& name = solver.name;
  if (name.empty() || name == "all" || name.find(',') != std::string::npos) {
    throw std::invalid_argument("a solver's name cannot be empty, be 'all' or hold a comma: '" +
                                name + "'");
  }
  if (find_named(own_solvers(), name) != nullptr) {
    throw std::invalid_argument("a solver named '" + name + "' is already registered");
  }
  if (solver.bound && !(*solver.bound >= 1)) {
    throw std::invalid_argument("the bound of '" + name + "' must be at least 1");
  }
  if (solver.terrain == TerrainUse::ignores) {
    solver.instantiate = [make = std::move(solver.instantiate)] { return without_weights(make()); };
  }
  builtins_ -= std::erase_if(solvers_, [&](const Solver& builtin) { return builtin.name == name; });
  solvers_.push_back(std::move(solver));
}

}  // namespace mazebench
