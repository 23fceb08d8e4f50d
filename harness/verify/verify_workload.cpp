#include "harness/verify/verify_workload.hpp"

#include <algorithm>
#include <cmath>

#include "harness/verify/panel.hpp"
#include "harness/verify/skip.hpp"
#include "harness/workloads/fingerprint.hpp"

namespace mazebench::harness {
namespace {

// Some scenarios give their lengths to only two decimals.
constexpr double published_tolerance = 0.006;

void add(Totals& totals, const Answer& answer, Rules rules) {
  const Length length = length_of(answer.path, rules);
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

// A wrong published length fails the solvers that promise that length, or all if none does.
void check_published(double published, Examination& examination, const std::vector<Row*>& rows,
                     Rules rules) {
  const Reference& reference = examination.reference;
  const Cost best = length_of(reference.cheapest, rules).cost;
  if (std::abs(best.value() - published) <= published_tolerance) {
    return;
  }
  const auto promises_it = [](const Row* row) { return row->promise == Promise::cheapest; };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!examination.attempts[i].fault &&
        (promises_it(rows[i]) || std::ranges::none_of(rows, promises_it))) {
      examination.attempts[i].fault = fmt::format(
          "differs from the published length {}: {}", published,
          reference.solvable() ? "the cheapest path costs " + to_text(best) : "there is no path");
    }
  }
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
    Examination examination = panel.examine(problem);
    if (!workload.published_lengths.empty()) {
      check_published(workload.published_lengths[i], examination, rows, workload.rules);
    }
    for (std::size_t s = 0; s < rows.size(); ++s) {
      Row& row = *rows[s];
      const Attempt& attempt = examination.attempts[s];
      if (row.status == Status::ok && attempt.fault) {
        row.status = Status::failed;
        row.totals.reset();
        row.reason =
            fmt::format("on {}, {} {}. To reproduce: {}", workload.label(i, problem), row.solver,
                        *attempt.fault, workload.solve_command(i, problem, program, row.solver));
      } else if (row.status == Status::ok) {
        add(*row.totals, attempt.answer, workload.rules);
      }
    }
  }
  result.fingerprint = fingerprint.text();
  return result;
}

}  // namespace mazebench::harness
