#include "harness/gates/ab.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "harness/gates/duel.hpp"
#include "harness/gates/worker_client.hpp"
#include "harness/results/merge.hpp"
#include "harness/run/batch.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {
namespace {

// A row is judged after so many rounds, and plays on only while it is inconclusive.
constexpr std::array<std::size_t, 3> looks{12, 20, 32};

// A row that both sides verified stays `inconclusive` until it is timed.
AbRow pair_up(const std::string& workload, const Row* before, const Row* after) {
  AbRow row{workload, (before != nullptr ? before : after)->solver};
  if (after != nullptr && after->status == Status::failed) {
    row.speed = Speed::failed;
    row.reason = after->reason;
  } else if (before == nullptr || after == nullptr) {
    row.speed = before == nullptr ? Speed::only_new : Speed::only_old;
  } else if (before->status != Status::ok || after->status != Status::ok) {
    const Row& idle = before->status != Status::ok ? *before : *after;
    row.speed = Speed::not_timed;
    row.reason = fmt::format("{} in {}: {}", word(idle.status), &idle == before ? "old" : "new",
                             idle.reason);
  }
  return row;
}

std::vector<AbRow> verify_both(const AbSettings& settings, const std::vector<Workload>& workloads,
                               const Progress& progress) {
  Worker old_worker(settings.old_program, settings.timeout);
  Worker new_worker(settings.new_program, settings.timeout);
  const Plan& plan = settings.plan;
  std::vector<AbRow> rows;
  for (const Workload& workload : workloads) {
    progress(0, "verifying " + workload.name);
    const std::optional<WorkloadResult> old =
        old_worker.verify(workload, plan.solvers, plan.no_skip);
    const std::optional<WorkloadResult> now =
        new_worker.verify(workload, plan.solvers, plan.no_skip);
    if (const std::optional<std::string> how = old && now ? difference(*old, *now) : std::nullopt) {
      throw InputError("the two programs cannot be compared on {}: {}", workload.name, *how);
    }
    const WorkloadResult before = old.value_or(WorkloadResult{});
    const WorkloadResult after = now.value_or(WorkloadResult{});
    for (const Row& row : before.rows) {
      rows.push_back(pair_up(workload.name, &row, after.find(row.solver)));
    }
    for (const Row& row : after.rows) {
      if (before.find(row.solver) == nullptr) {
        rows.push_back(pair_up(workload.name, nullptr, &row));
      }
    }
  }
  for (const std::string& name : plan.solvers) {
    if (name != "all" && std::ranges::find(rows, name, &AbRow::solver) == rows.end()) {
      throw InputError("neither program has a solver '{}' for these rules", name);
    }
  }
  return rows;
}

void play_round(const AbSettings& settings, const Workload& workload, std::map<AbRow*, Duel>& duels,
                bool old_starts) {
  std::vector<std::string> solvers;
  solvers.reserve(duels.size());
  for (const auto& [row, duel] : duels) {
    solvers.push_back(row->solver);
  }
  // Which process starts first decides who gets which pages of memory, so that alternates too.
  Worker first(old_starts ? settings.old_program : settings.new_program, settings.timeout);
  Worker second(old_starts ? settings.new_program : settings.old_program, settings.timeout);
  first.load(workload, solvers);
  second.load(workload, solvers);
  for (auto& [row, duel] : duels) {
    duel.play_round(old_starts ? first : second, old_starts ? second : first);
  }
}

void time_workload(const AbSettings& settings, const Workload& workload, std::vector<AbRow>& rows,
                   double risk, const std::function<void(double done)>& progress) {
  std::map<AbRow*, Duel> duels;
  for (AbRow& row : rows) {
    if (row.workload == workload.name && row.speed == Speed::inconclusive) {
      duels.try_emplace(&row, row.solver, workload.origin.count);
    }
  }
  std::size_t round = 0;
  for (const std::size_t look : looks) {
    for (; round < look && !duels.empty(); ++round) {
      progress(std::min(1.0, static_cast<double>(round) / static_cast<double>(looks.front())));
      play_round(settings, workload, duels, round % 2 == 0);
    }
    for (auto& [row, duel] : duels) {
      row->estimate = estimate(duel.log_ratios(), risk);
      row->speed = classify(*row->estimate, settings.threshold_percent);
      row->old_ns = duel.old_ns();
      row->new_ns = duel.old_ns() * row->estimate->ratio;
      row->rounds = round;
    }
    std::erase_if(duels,
                  [](const auto& entry) { return entry.first->speed != Speed::inconclusive; });
  }
}

}  // namespace

std::vector<AbRow> run_ab(const AbSettings& settings, const Progress& progress) {
  if (std::ranges::find(settings.plan.files, "-") != settings.plan.files.end()) {
    throw InputError("the workers cannot read a maze from standard input; give a file");
  }
  const std::vector<Workload> workloads = open_workloads(settings.plan);
  std::ranges::for_each(workloads, require_batch_fits);
  std::vector<AbRow> rows = verify_both(settings, workloads, progress);
  const auto gated =
      static_cast<std::size_t>(std::ranges::count(rows, Speed::inconclusive, &AbRow::speed));
  if (gated == 0 && std::ranges::none_of(rows, &AbRow::fails)) {
    throw InputError("there is nothing to time: no solver ran and passed in both programs");
  }

  pin_to_one_core();
  // Bonferroni's correction: each look at each row gets an equal share of the risk.
  const double risk =
      false_alarm_risk / static_cast<double>(std::max<std::size_t>(gated, 1) * looks.size());
  for (std::size_t w = 0; w < workloads.size(); ++w) {
    time_workload(settings, workloads[w], rows, risk, [&](double done) {
      progress((static_cast<double>(w) + done) / static_cast<double>(workloads.size()),
               "timing " + workloads[w].name);
    });
  }
  return rows;
}

}  // namespace mazebench::harness
