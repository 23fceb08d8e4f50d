#include "harness/gates/compare.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "harness/results/merge.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

void note(RowChange& row, Change change, std::string_view what, const std::string& before,
          const std::string& after, double from, double to) {
  const double percent =
      from > 0 ? 100 * (to - from) / from : std::numeric_limits<double>::infinity();
  std::string detail = fmt::format("{} {} → {}", what, before, after);
  if (from > 0) {
    detail += std::abs(percent) < 0.1 ? fmt::format(" ({:+.1g}%)", percent)
                                      : fmt::format(" ({:+.1f}%)", percent);
  }
  row.details.push_back(std::move(detail));
  if (change <= row.change) {
    row.size = std::max(change == row.change ? row.size : 0, std::abs(percent));
    row.change = change;
  }
}

void compare_count(RowChange& row, std::string_view name, std::uint64_t before, std::uint64_t after,
                   double tolerance_percent) {
  if (after == before) {
    return;
  }
  Change change = Change::improved;
  if (after > before) {
    // The hair of slack keeps a change of exactly the tolerance inside it, however that rounds.
    const double allowed = tolerance_percent * static_cast<double>(before) * (1 + 1e-15);
    change =
        100 * static_cast<double>(after - before) > allowed ? Change::worse : Change::tolerated;
  }
  note(row, change, name, grouped(before), grouped(after), static_cast<double>(before),
       static_cast<double>(after));
}

void compare_totals(RowChange& row, const Totals& before, const Totals& after,
                    double tolerance_percent) {
  if (after.solved != before.solved) {
    note(row, after.solved < before.solved ? Change::worse : Change::improved, "solved",
         grouped(before.solved), grouped(after.solved), static_cast<double>(before.solved),
         static_cast<double>(after.solved));
  }
  if (after.cost != before.cost) {
    note(row, after.cost > before.cost ? Change::worse : Change::improved, "cost",
         to_text(before.cost), to_text(after.cost), before.cost.value(), after.cost.value());
  }
  row.has_counts = false;
  bool has_lost_one = false;
  for (const CountField& field : count_fields) {
    const std::optional<std::uint64_t> was = before.counts.*field.member;
    const std::optional<std::uint64_t> is = after.counts.*field.member;
    if (field.member == &Counts::peak_open) {
      continue;  // it measures memory, not work
    }
    if (was && is) {
      row.has_counts = true;
      compare_count(row, field.name, *was, *is, tolerance_percent);
    } else if (was || is) {
      row.details.push_back(
          fmt::format("{} is {} reported", field.name, is ? "newly" : "no longer"));
      has_lost_one = has_lost_one || was;
    }
  }
  if (!row.has_counts) {
    row.change = std::min(row.change, Change::cost_only);
  } else if (has_lost_one) {
    row.change = std::min(row.change, Change::fewer_counts);
  }
}

std::string promise_text(const Row& row) {
  return fmt::format("{}{}", word(row.promise),
                     row.bound ? fmt::format(" within {}×", *row.bound) : "");
}

// Whether the row promises all that `other` does.
bool covers(const Row& row, const Row& other, const WorkloadResult& workload) {
  const bool is_cheapest = workload.is_held_to_cheapest(row);
  const bool keeps_bound = !other.bound || is_cheapest || (row.bound && *row.bound <= *other.bound);
  return keeps_bound && (other.promise == Promise::any || other.promise == row.promise ||
                         (is_cheapest && workload.moves_cost_alike()));
}

void compare_promises(RowChange& row, const Row& before, const Row& after,
                      const WorkloadResult& workload) {
  if (const bool is_kept = covers(after, before, workload);
      !is_kept || !covers(before, after, workload)) {
    note(row, is_kept ? Change::improved : Change::worse, "promise", promise_text(before),
         promise_text(after), 0, 0);
  }
  if (before.promise == Promise::fewest_moves) {
    compare_count(row, "moves", before.totals->moves, after.totals->moves, 0);
  }
}

RowChange compare_rows(const WorkloadResult& workload, const Row* before, const Row* after,
                       double tolerance_percent) {
  RowChange row{workload.name, (before != nullptr ? before : after)->solver};
  if (after == nullptr) {
    row.change = Change::missing;
  } else if (after->status == Status::failed) {
    row.change = Change::failed;
    row.details = {after->reason};
  } else if (after->status == Status::skipped) {
    const bool ran_before = before != nullptr && before->status != Status::skipped;
    row.change = ran_before ? Change::newly_skipped : Change::skipped;
    row.details = {after->reason};
  } else if (before == nullptr) {
    row.change = Change::added;
  } else if (before->status != Status::ok) {
    row.change = Change::improved;
    row.details = {fmt::format("{} in the baseline", word(before->status))};
  } else {
    compare_promises(row, *before, *after, workload);
    compare_totals(row, *before->totals, *after->totals, tolerance_percent);
  }
  return row;
}

std::string time_advice(const Results& base, const Row& before, const Results& next,
                        const Row& after) {
  if (!before.timing || !after.timing || before.timing->time_ns() <= 0) {
    return "";
  }
  const bool one_machine =
      base.machines[before.timing->machine] == next.machines[after.timing->machine];
  return fmt::format("{:.2f}×{}{}", after.timing->time_ns() / before.timing->time_ns(),
                     one_machine ? "" : " (different machines)",
                     before.timing->method == after.timing->method ? "" : " (different methods)");
}

const Row* find_row(const WorkloadResult* workload, std::string_view solver) {
  return workload == nullptr ? nullptr : workload->find(solver);
}

}  // namespace

std::vector<RowChange> compare(const Results& base, const Results& next, double tolerance_percent) {
  std::vector<RowChange> rows;
  for (const WorkloadResult& old : base.workloads) {
    const WorkloadResult* const now = next.find(old.name);
    if (const std::optional<std::string> how =
            now != nullptr ? difference(old, *now) : std::nullopt) {
      throw InputError("cannot compare {}: {}", old.name, *how);
    }
    for (const Row& before : old.rows) {
      const Row* const after = find_row(now, before.solver);
      rows.push_back(compare_rows(old, &before, after, tolerance_percent));
      if (after != nullptr) {
        rows.back().time_advice = time_advice(base, before, next, *after);
      }
    }
  }
  for (const WorkloadResult& now : next.workloads) {
    const WorkloadResult* const old = base.find(now.name);
    for (const Row& after : now.rows) {
      if (find_row(old, after.solver) == nullptr) {
        rows.push_back(compare_rows(now, nullptr, &after, tolerance_percent));
      }
    }
  }
  if (next.count(Status::ok) == 0 && std::ranges::none_of(rows, &RowChange::fails)) {
    throw InputError("there is nothing to compare, as every row was skipped; see --no-skip");
  }
  std::ranges::stable_sort(rows, {},
                           [](const RowChange& row) { return std::tuple(row.change, -row.size); });
  return rows;
}

}  // namespace mazebench::harness
