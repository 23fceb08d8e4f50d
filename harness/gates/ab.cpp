#include "harness/gates/ab.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "harness/gates/duel.hpp"
#include "harness/gates/worker_client.hpp"
#include "harness/results/merge.hpp"
#include "harness/run/problems.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {
namespace {

// A row is judged after so many rounds, and plays on only while it is inconclusive; to the last
// look, only if it seems slower.
using Looks = std::array<std::size_t, 4>;
constexpr Looks usual_looks{12, 20, 32, 80};
// A long round is steady by itself.
constexpr Looks looks_for_long_rounds{5, 8, 12, 24};
constexpr Seconds long_round{0.1};
// The mean, the tail, the preparation and the start. Memory hardly varies, and is measured once.
constexpr std::size_t estimates = 4;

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

class Race {
 public:
  Race(AbResult& result, const AbSettings& settings, const Progress& progress,
       const std::function<void(std::string_view)>& warn)
      : settings_(settings), progress_(progress), warn_(warn), result_(result) {}

  void run(const std::vector<Workload>& workloads) {
    std::ranges::for_each(workloads, require_batch_fits);
    for (const Workload& workload : workloads) {
      doing_ = "verifying " + workload.name;
      verify(workload);
    }
    std::vector<AbRow>& rows = result_.rows;
    const bool has_failed = std::ranges::any_of(rows, &AbRow::fails);
    for (const std::string& name : settings_.plan.solvers) {
      if (name != "all" && !has_failed &&
          std::ranges::find(rows, name, &AbRow::solver) == rows.end()) {
        throw InputError("neither program has a solver '{}' for these rules", name);
      }
    }
    const auto gated =
        static_cast<std::size_t>(std::ranges::count(rows, Speed::inconclusive, &AbRow::speed));
    if (gated == 0 && !has_failed) {
      const auto told = std::ranges::find(rows, Speed::not_timed, &AbRow::speed);
      throw InputError("there is nothing to time: no solver ran and passed in both programs{}",
                       told == rows.end() ? "" : "; " + told->reason);
    }

    pin_to_one_core();
    // Bonferroni's correction: each look at each estimate of each row gets an equal share.
    risk_ = false_alarm_risk /
            static_cast<double>(std::max<std::size_t>(gated, 1) * usual_looks.size() * estimates);
    for (const Workload& workload : workloads) {
      time(workload);
      done_ += 1 / static_cast<double>(workloads.size());
    }
    result_.is_whole = true;
  }

 private:
  Worker start(const Side& side) {
    return {side, settings_.timeout, [this] { progress_(done_, doing_); }};
  }

  // A side that stops working leaves why in `stop`.
  WorkloadResult verify_side(const Side& side, const Workload& workload, std::string& stop) {
    const Plan& plan = settings_.plan;
    Worker worker = start(side);
    try {
      const std::optional<WorkloadResult> result = worker.verify(
          workload, plan.solvers.empty() ? workload.solvers : plan.solvers, plan.no_skip);
      result_.is_fresh = result_.is_fresh && worker.can_be_fresh();
      return result.value_or(WorkloadResult{});
    } catch (const SideFailed& failure) {
      stop = failure.what();
      return {};
    }
  }

  void verify(const Workload& workload) {
    std::string old_stop;
    std::string new_stop;
    WorkloadResult before = verify_side(settings_.old_side, workload, old_stop);
    WorkloadResult after = verify_side(settings_.new_side, workload, new_stop);
    if (!new_stop.empty() && before.rows.empty()) {
      throw InputError("{}", new_stop);
    }
    if (!before.rows.empty() && !after.rows.empty()) {
      if (const std::optional<std::string> how = difference(before, after)) {
        throw InputError("the two programs cannot be compared on {}: {}", workload.name, *how);
      }
    }
    // Nobody can tell which solver stopped a whole worker, so each of its rows is lost.
    const auto lose = [](WorkloadResult& lost, const WorkloadResult& other,
                         const std::string& stop) {
      for (std::size_t i = 0; !stop.empty() && i < other.rows.size(); ++i) {
        lost.rows.push_back({other.rows[i].solver, Promise::any, Status::failed, stop});
      }
    };
    lose(before, after, old_stop);
    lose(after, before, new_stop);
    for (const Row& row : before.rows) {
      result_.rows.push_back(pair_up(workload.name, &row, after.find(row.solver)));
    }
    for (const Row& row : after.rows) {
      if (before.find(row.solver) == nullptr) {
        result_.rows.push_back(pair_up(workload.name, nullptr, &row));
      }
    }
  }

  // Gives each of the rows to `work`, with a new worker for each side.
  void with_workers(
      const Workload& workload, std::vector<AbRow*> rows, bool old_starts,
      const std::function<void(AbRow&, Worker& old_worker, Worker& new_worker)>& work) {
    while (!rows.empty()) {
      std::vector<std::string> solvers(rows.size());
      std::ranges::transform(rows, solvers.begin(), &AbRow::solver);
      // Which process starts first decides who gets which pages of memory, so that alternates too.
      Worker first = start(old_starts ? settings_.old_side : settings_.new_side);
      Worker second = start(old_starts ? settings_.new_side : settings_.old_side);
      try {
        first.load(workload, made_, solvers, result_.is_fresh);
        second.load(workload, made_, solvers, result_.is_fresh);
        for (; !rows.empty(); rows.erase(rows.begin())) {
          doing_ = fmt::format("timing {} on {}", rows.front()->solver, workload.name);
          work(*rows.front(), old_starts ? first : second, old_starts ? second : first);
        }
      } catch (const SideFailed& failure) {
        const bool is_new = failure.side == &settings_.new_side;
        *rows.front() = {workload.name, rows.front()->solver,
                         is_new ? Speed::failed : Speed::not_timed,
                         (is_new ? "" : "failed in old: ") + std::string(failure.what())};
        rows.erase(rows.begin());
      }
    }
  }

  // Returns false while the ratio is beyond the gate but its interval is not.
  bool hold_to(AbRow& row, std::size_t g, double old_value, Estimate estimate) const {
    const Gate& gate = settings_.gates[g];
    const auto is_beyond = [&](double ratio) {
      return ratio > 1 + gate.threshold_percent / 100 && old_value * (ratio - 1) > gate.floor;
    };
    row.findings[g] = {old_value, old_value * estimate.ratio, is_beyond(estimate.low)};
    return is_beyond(estimate.ratio) == is_beyond(estimate.low);
  }

  void weigh(AbRow& row, Worker& old_worker, Worker& new_worker) const {
    const Deadline began = Deadline::clock::now();
    const Weight before = old_worker.weigh(row.solver);
    // That was a pass or two over the problems, and the rounds take at least ten.
    if (const Seconds least = 5 * (Deadline::clock::now() - began); least > Seconds(10)) {
      warn_(
          fmt::format("Timing {} on {} may take {:.0f} s or more; --solver can leave it out, and "
                      "--count can shorten it.",
                      row.solver, row.workload, least.count()));
    }
    const Weight after = new_worker.weigh(row.solver);
    row.habits = {before.habits.remembers || after.habits.remembers,
                  before.habits.is_round_trip || after.habits.is_round_trip};
    if (before.memory_bytes && after.memory_bytes) {
      const double old_bytes = std::max(*before.memory_bytes, 1.0);
      const double ratio = *after.memory_bytes / old_bytes;
      hold_to(row, memory_gate, old_bytes, {ratio, ratio, ratio});
    }
  }

  // Returns whether more rounds could change the verdict.
  bool look_at(AbRow& row, const Duel& duel) const {
    row.estimate = duel.mean.estimate(risk_);
    row.speed = classify(*row.estimate, settings_.threshold_percent);
    row.old_ns = duel.mean.old_value();
    row.new_ns = row.old_ns * row.estimate->ratio;
    row.rounds = duel.rounds();
    row.calls_in_a_row = duel.calls_in_a_row();
    bool is_open = false;
    for (const auto& [g, pairs] : {std::pair(tail_gate, &duel.tail),
                                   {prepare_gate, &duel.prepare},
                                   {start_gate, &duel.start}}) {
      if (!pairs->empty() && !hold_to(row, g, pairs->old_value(), pairs->estimate(risk_))) {
        is_open = true;
      }
    }
    if (std::ranges::any_of(row.findings,
                            [](const auto& found) { return found && found->fails; })) {
      row.speed = std::min(row.speed, Speed::worse);
    } else if (is_open) {
      row.speed = std::min(row.speed, Speed::inconclusive);
    }
    return row.speed == Speed::inconclusive;
  }

  // Returns whether the row plays on.
  bool play(AbRow& row, Duel& duel, Worker& old_worker, Worker& new_worker) const {
    duel.play_round(old_worker, new_worker);
    const Looks& looks = duel.round_time() > long_round ? looks_for_long_rounds : usual_looks;
    if (std::ranges::count(looks, duel.rounds()) == 0) {
      return true;
    }
    const bool is_open = look_at(row, duel);
    const bool seems_slower = row.estimate->ratio > 1 + settings_.threshold_percent / 100;
    return is_open && duel.rounds() < looks[looks.size() - (seems_slower ? 1 : 2)];
  }

  void time(const Workload& workload) {
    std::vector<AbRow*> playing;
    for (AbRow& row : result_.rows) {
      if (row.workload == workload.name && row.speed == Speed::inconclusive) {
        row.problems = workload.origin.count;
        playing.push_back(&row);
      }
    }
    if (result_.is_fresh && !playing.empty()) {
      made_ = ready_made(workload);
      with_workers(workload, playing, true, std::bind_front(&Race::weigh, this));
      std::erase_if(playing, [](const AbRow* row) { return row->speed != Speed::inconclusive; });
    }
    std::map<AbRow*, Duel> duels;
    for (bool old_starts = true; !playing.empty(); old_starts = !old_starts) {
      with_workers(
          workload, std::exchange(playing, {}), old_starts,
          [&](AbRow& row, Worker& old_worker, Worker& new_worker) {
            Duel& duel =
                duels.try_emplace(&row, row.solver, row.problems, row.habits).first->second;
            if (play(row, duel, old_worker, new_worker)) {
              playing.push_back(&row);
            }
          });
    }
  }

  const AbSettings& settings_;
  const Progress& progress_;
  const std::function<void(std::string_view)>& warn_;
  AbResult& result_;
  std::vector<std::string> made_;  // of the workload that is being timed
  double risk_ = 0;
  double done_ = 0;
  std::string doing_;
};

}  // namespace

void run_ab(AbResult& result, const AbSettings& settings, const std::vector<Workload>& workloads,
            const Progress& progress, const std::function<void(std::string_view)>& warn) {
  Race(result, settings, progress, warn).run(workloads);
}

}  // namespace mazebench::harness
