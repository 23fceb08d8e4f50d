// A solver is a named algorithm with a promise; the registry holds those that a program knows.
#pragma once

#include <mazebench/answer.hpp>
#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace mazebench {

// Every promise includes a legal path wherever one exists.
enum class Promise : std::uint8_t { any, fewest_moves, cheapest };

// What a solver chooses its next cell by: the lowest of Lee's wave, the cost so far, the estimate,
// their sum or the moves so far; or else the cell that was opened last.
enum class SearchOrder : std::uint8_t { wave, g, h, f, moves, newest };

// A solver that `ignores` terrain is given the maze without its weights.
enum class TerrainUse : std::uint8_t { ignores, reads, refuses };

struct SolverInfo {
  std::string name{};
  std::string summary{};
  Promise promise = Promise::cheapest;
  std::function<bool(Rules)> accepts = [](Rules /*rules*/) { return true; };
  TerrainUse terrain = TerrainUse::ignores;
  // No path costs more than so many times the cheapest.
  std::optional<double> bound{};
  // Under other rules than these it promises only some path, and has no bound.
  std::function<bool(Rules)> promise_holds = [](Rules /*rules*/) { return true; };
  // By default, `wave` for a solver that promises the fewest moves, and else `f`.
  std::optional<SearchOrder> order{};
  // It looks at every cell for each wave, so it is skipped where that would take hours.
  bool scans_every_cell = false;
  // It searches from both ends, each in `order`.
  bool bidirectional = false;
  // Of the built-in solvers in a run, the one with the highest rank is the baseline for speed-ups.
  int baseline_rank = 0;
  // How long it searches other mazes before it is timed, for code that is compiled as it runs.
  double warm_up_seconds = 0;

  // On a maze without terrain.
  Promise promise_under(Rules rules) const;
  // On terrain, a solver that ignores it keeps only a promise that came to the fewest moves.
  Promise promise_on(Ground ground, Rules rules) const;
  std::optional<double> bound_on(Ground ground, Rules rules) const;
  bool runs_on(Ground ground, Rules rules) const;
};

// Searches one prepared maze. Start and goal are free cells; the observer may be null.
using Search = std::function<Answer(Cell start, Cell goal, Observer* observer)>;

// Prepares a maze, which must outlive the result. All the searches that come from one `Prepare`
// share its buffers, so they belong to one thread.
using Prepare = std::function<Search(const Maze& maze, Rules rules)>;

struct Solver : SolverInfo {
  // Makes an instance with buffers of its own.
  std::function<Prepare()> instantiate;

  // Prepares and searches in one call.
  Answer solve(const Problem& problem, Rules rules, Observer* observer = nullptr) const;
};

class Registry {
 public:
  // Registers a class, constructed from `arguments`, that has these two members:
  //
  //   Prepared prepare(const Maze&, Rules);               // once for each maze; any type
  //   Answer search(Prepared&, Cell start, Cell goal);    // once for each problem
  //
  // With no counts to report, `search` may return a Path.
  // To report events, `search` takes a fourth parameter, `auto& observer`.
  // It takes the place of a built-in solver of the same name. Throws std::invalid_argument for a
  // name that was registered before, or that `--solver` could not select.
  template <class Algorithm, class... Arguments>
  void add(SolverInfo info, Arguments... arguments) {
    insert({std::move(info), [... kept = std::move(arguments)]() -> Prepare {
              return [algorithm = std::make_shared<Algorithm>(kept...)](
                         const Maze& maze, Rules rules) { return bind(algorithm, maze, rules); };
            }});
  }

  // Registers a solver that is already made. It throws as `add` does.
  void insert(Solver solver);

  const std::vector<Solver>& solvers() const { return solvers_; }
  // Those that did not come from `builtin_solvers`.
  std::span<const Solver> own_solvers() const { return std::span(solvers_).subspan(builtins_); }

  // The name may also be one of the built-in `astar` with parameters, such as "astar:h=zero:w=2".
  // Throws std::invalid_argument, naming the known solvers, for an unknown name.
  const Solver& at(std::string_view name) const;
  // Null where `at` would throw.
  const Solver* find(std::string_view name) const;

 private:
  friend Registry builtin_solvers();

  template <class Algorithm>
  static Search bind(const std::shared_ptr<Algorithm>& algorithm, const Maze& source, Rules rules) {
    Algorithm& instance = *algorithm;
    using Prepared = std::remove_cvref_t<decltype(instance.prepare(source, rules))>;
    // NOLINTNEXTLINE(modernize-make-shared): built in place, as it may hold pointers into itself
    const std::shared_ptr<Prepared> maze(new Prepared(instance.prepare(source, rules)));
    return [algorithm, maze](Cell start, Cell goal, [[maybe_unused]] Observer* observer) -> Answer {
      if constexpr (requires { algorithm->search(*maze, start, goal); }) {
        return Answer{algorithm->search(*maze, start, goal)};
      } else {
        NoObserver nobody;
        return Answer{observer != nullptr ? algorithm->search(*maze, start, goal, *observer)
                                          : algorithm->search(*maze, start, goal, nobody)};
      }
    };
  }

  std::vector<Solver> solvers_;
  std::size_t builtins_ = 0;  // they come first
};

// A registry that holds the solvers that come with mazebench.
Registry builtin_solvers();

}  // namespace mazebench
