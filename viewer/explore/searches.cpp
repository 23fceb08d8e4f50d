#include "viewer/explore/searches.hpp"

#include <array>
#include <exception>
#include <new>

#include "harness/run/solver_choice.hpp"
#include "harness/verify/checked_answer.hpp"

namespace mazebench::viewer {
namespace {

std::string reason_to_skip(const Solver& solver, const SearchJob& job) {
  if (!solver.accepts(job.rules)) {
    return "Not for these rules: " + solver.summary + ".";
  }
  if (!solver.runs_on(ground_of(*job.problem.maze), job.rules)) {
    return "It does not run on terrain.";
  }
  return harness::is_too_slow(solver, job.problem, job.rules)
             ? "Skipped: it would scan this maze for too long."
             : "";
}

// The first illegal step of a path; or else the first cell that a better way leads to.
std::optional<WrongStep> wrong_step_of(const harness::CheckedAnswer& checked) {
  const Path& path = checked.answer.path;
  if (!checked.failed() || path.empty()) {
    return std::nullopt;
  }
  if (const auto step = harness::first_illegal_step(checked.problem, checked.rules, path)) {
    return WrongStep{path[step->index]};
  }
  const harness::LegalMoves moves(*checked.problem.maze, checked.rules);
  const auto lengths = checked.promise == Promise::fewest_moves
                           ? harness::StepLengths::one_each()
                           : harness::StepLengths(checked.rules.cost);
  const harness::DistanceField best = harness::distances_from(moves.index(path[0]), moves, lengths);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::size_t to = moves.index(path[i]);
    const bool is_diagonal = path[i].x != path[i - 1].x && path[i].y != path[i - 1].y;
    if (best[moves.index(path[i - 1])] + moves.length(to, is_diagonal, lengths) > best[to]) {
      return WrongStep{path[i]};
    }
  }
  return std::nullopt;
}

}  // namespace

RecordedSearch record_search(const SearchJob& job, const std::function<bool()>& cancelled) try {
  const Solver solver = job.source(job.rules);
  RecordedSearch search{.skipped = reason_to_skip(solver, job)};
  if (!search.skipped.empty()) {
    return search;
  }
  const Maze& maze = *job.problem.maze;
  const harness::Reference best =
      harness::ReferenceSolver(maze, job.rules).reference(job.problem.start, job.problem.goal);
  const auto ask = [&](std::size_t /*solver*/) {
    const auto recording = std::make_shared<Recording>();
    Answer answer = record(*recording, solver, job.problem, job.rules, cancelled);
    search.recording = recording;
    return answer;
  };
  const harness::CheckedAnswer checked =
      harness::ask_and_judge(std::array{&solver}, job.problem, job.rules, best, ask).front();
  search.promise = checked.promise;
  search.length = checked.length();
  search.best = {harness::length_of(maze, best.fewest_moves, job.rules).moves,
                 harness::length_of(maze, best.cheapest, job.rules).cost};
  search.fault = checked.failed() ? "It " + checked.what + "." : "";
  search.errors = checked.errors;
  search.wrong_step = wrong_step_of(checked);
  return search;
} catch (const std::bad_alloc&) {
  return {.skipped = "Out of memory."};
} catch (const std::exception& error) {
  return {.fault = error.what()};
}

RecordedSearch record_answer(const harness::SavedAnswer& saved, const Problem& problem,
                             Rules rules) {
  const Search replay = [&](Cell /*start*/, Cell /*goal*/, Observer* observer) {
    for (const Cell cell : saved.expansions) {
      if (problem.maze->contains(cell)) {
        observer->cell_expanded(cell, {});
      }
    }
    return Answer{saved.path};
  };
  const Solver solver{
      {.name = saved.name, .promise = saved.promise, .terrain = TerrainUse::reads},
      [&] { return [&](const Maze& /*maze*/, Rules /*rules*/) { return Search(replay); }; }};
  RecordedSearch search =
      record_search({problem, rules, "", [&](Rules /*rules*/) { return Solver(solver); }});
  if (saved.misstep && search.recording && *saved.misstep < search.recording->expansions.size()) {
    search.wrong_step = {search.recording->expansions[*saved.misstep].cell, saved.misstep};
  }
  return search;
}

}  // namespace mazebench::viewer
