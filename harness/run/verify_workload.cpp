#include "harness/run/verify_workload.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "harness/run/skip.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/panel.hpp"
#include "harness/workloads/fingerprint.hpp"

namespace mazebench::harness {
namespace {

// Some scenarios give their lengths to only two decimals.
constexpr double published_tolerance = 0.006;

void add(Totals& totals, const Trial& trial) {
  const Answer& answer = trial.answer;
  const Length length = trial.length();
  totals.solved += answer.path.empty() ? 0 : 1;
  totals.moves += length.moves;
  totals.cost = totals.cost + length.cost;
  for (const CountField& field : count_fields) {
    std::optional<std::uint64_t>& total = totals.counts.*field.member;
    const std::optional<std::uint64_t>& count = answer.counts.*field.member;
    if (!total || !count) {
      total.reset();
    } else {
      total = field.member == &Counts::peak_open ? std::max(*total, *count) : *total + *count;
    }
  }
}

// Why the published length of problem i cannot be right, if it has one that is not.
std::optional<std::string> published_fault(const Workload& workload, std::size_t i,
                                           const Maze& maze, const Reference& reference) {
  if (workload.published_lengths.empty()) {
    return std::nullopt;
  }
  const double published = workload.published_lengths[i];
  const Cost best = length_of(maze, reference.cheapest, workload.rules).cost;
  if (std::abs(best.value() - published) <= published_tolerance) {
    return std::nullopt;
  }
  return fmt::format(
      "differs from the published length {}: {}", published,
      reference.solvable() ? "the cheapest path costs " + to_text(best) : "there is no path");
}

// A wrong published length fails the solvers that promise that length, or all if none does.
bool is_held_to_published(const Row& row, const std::vector<Row*>& rows) {
  const auto promises_it = [](const Row* each) { return each->promise == Promise::cheapest; };
  return promises_it(&row) || std::ranges::none_of(rows, promises_it);
}

}  // namespace

WorkloadResult verify_workload(const Workload& workload, const std::vector<const Solver*>& solvers,
                               bool no_skip, const Progress& progress, std::string_view program) {
  WorkloadResult result{workload.name, workload.rules, workload.origin};
  result.published_lengths = workload.published_lengths.size();
  result.rows.reserve(solvers.size());
  std::vector<const Solver*> running;
  std::vector<Row*> rows;
  for (const Solver* solver : solvers) {
    Row& row = result.rows.emplace_back(Row{solver->name, solver->promise_under(workload.rules)});
    if (!no_skip && is_too_slow(*solver, workload)) {
      row.status = Status::skipped;
      row.reason = skip_reason;
    } else {
      row.totals = Totals{.counts = {0, 0, 0, 0}};
      running.push_back(solver);
      rows.push_back(&row);
    }
  }

  Panel panel(running, workload.rules);
  Fingerprint fingerprint;
  for (std::size_t i = 0; i < workload.origin.count; ++i) {
    progress(result.per_problem(i), "verifying " + workload.name);
    const Problem problem = workload.problem(i);
    fingerprint.add(problem);
    const Examination examination = panel.examine(problem);
    const std::optional<std::string> mismatch =
        published_fault(workload, i, *problem.maze, examination.reference);
    for (std::size_t s = 0; s < rows.size(); ++s) {
      Row& row = *rows[s];
      if (row.status != Status::ok) {
        continue;
      }
      const auto fail = [&](std::string_view fault, std::string_view command) {
        row.status = Status::failed;
        row.totals.reset();
        row.reason = fmt::format("on {}, {} {}. To reproduce: {}", workload.label(i, problem),
                                 row.solver, fault, command);
      };
      const Trial& trial = examination.trials[s];
      if (trial.failed()) {
        fail(trial.what, workload.solve_command(i, problem, program, row.solver));
      } else if (mismatch && is_held_to_published(row, rows)) {
        fail(*mismatch, workload.scenario_command(program, row.solver));
      } else {
        add(*row.totals, trial);
      }
    }
  }
  result.fingerprint = fingerprint.text();
  return result;
}

}  // namespace mazebench::harness
