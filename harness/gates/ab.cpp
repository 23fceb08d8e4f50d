#include "harness/gates/ab.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <list>
#include <memory>
#include <numeric>

#include "harness/gates/instructions.hpp"
#include "harness/gates/worker.hpp"
#include "harness/results/merge.hpp"
#include "harness/run/parallel.hpp"
#include "harness/run/run.hpp"
#include "harness/run/verify_workload.hpp"

namespace mazebench::harness {
namespace {

// The most that the chance of a false alarm can be, and also that of passing a slower row.
constexpr double risk_of_error = 0.01;
// A row is judged after so many samples, and when the budget is spent. The numbers are even, so
// that each side has started first equally often.
constexpr std::array<std::size_t, 19> judged_after{4,  6,   8,   12,  16,  22,  30,  40,  54, 72,
                                                   96, 128, 172, 230, 308, 412, 550, 734, 980};

// The verdict on a row that cannot be measured, as a side lacks it or did not pass.
bool judge_by_status(AbRow& row, const Row* before, const Row* after) {
  const auto is = [](const Row* side, Status status) {
    return side != nullptr && side->status == status;
  };
  const auto decide = [&](AbVerdict verdict, const std::string& reason) {
    row = {row.workload, row.solver, row.problems, verdict, reason};
  };
  if (is(after, Status::failed)) {
    decide(AbVerdict::failed, after->reason);
  } else if (after == nullptr) {
    decide(AbVerdict::missing,
           "the new program has no such solver. If it was renamed or removed on purpose, name the "
           "others with --solver.");
  } else if (is(after, Status::skipped)) {
    decide(is(before, Status::ok) ? AbVerdict::missing : AbVerdict::not_timed,
           "skipped in new: " + after->reason);
  } else if (before == nullptr) {
    decide(AbVerdict::only_new, "");
  } else if (before->status != Status::ok) {
    decide(is(before, Status::failed) ? AbVerdict::fixed : AbVerdict::not_timed,
           fmt::format("{} in old: {}", word(before->status), before->reason));
  }
  return row.verdict != AbVerdict::inconclusive;
}

// A long preparation leaves the processor's caches cold, which slows the search after it too. So
// the verdict names whichever of the two grew by more.
bool is_mainly_preparation(const AbRow& row, const AbSettings& settings) {
  const std::optional<GateResult>& prepare = row.results[prepare_gate];
  const std::optional<GateResult>& search = row.results[search_gate];
  return prepare && search && prepare->fails(settings.gates[prepare_gate]) &&
         prepare->new_value - prepare->old_value > search->new_value - search->old_value;
}

// The threads of a program may be only those of its runtime, so they count if NEW has none.
bool may_lose_parallelism(const PairedSamples& pair) {
  const auto& [before, after] = pair.sides;
  return before.usage.uses_threads && (!before.usage.is_program || !after.usage.uses_threads);
}

class AbRun {
 public:
  AbRun(AbRows& rows, const AbSettings& settings, const Progress& progress)
      : rows_(rows), settings_(settings), progress_(progress) {}
  AbRun(const AbRun&) = delete;
  AbRun& operator=(const AbRun&) = delete;

  void run(const std::vector<Workload>& workloads) {
    std::ranges::for_each(workloads, require_batch_fits);
    std::ranges::for_each(workloads, [&](const Workload& workload) { verify(workload); });
    require_something_to_judge();
    measure_usages();
    if (settings_.counts_instructions) {
      hosts_ = {};
      count_instructions(pairs_, settings_, progress_);
    } else {
      const bool needs_two_cores = std::ranges::any_of(pairs_, may_lose_parallelism);
      const bool had_two_cores = needs_two_cores && is_second_core_free();
      time();
      if (needs_two_cores && !(had_two_cores && is_second_core_free())) {
        withhold_parallel_passes();
      }
    }
    std::ranges::for_each(pairs_, [&](const PairedSamples& pair) { explain(pair); });
  }

 private:
  WorkloadResult verify_side(std::size_t s, const Workload& workload) {
    const Plan& plan = settings_.plan;

    start_host(s);
    return hosts_[s]->verify(workload, plan.solvers.empty() ? workload.solvers : plan.solvers,
                             plan.no_skip);
  }

  void verify(const Workload& workload) {
    doing_ = "verifying " + workload.name;
    std::array<WorkloadResult, 2>& results = verified_.emplace_back();
    auto& [before, after] = results;
    try {
      before = verify_side(0, workload);
      after = verify_side(1, workload);
    } catch (const SolverFailed& failure) {
      if (before.rows.empty()) {
        throw InputError("verifying {} {}", workload.name, failure.what());
      }
      // Nobody can tell which solver stopped a whole worker, so each of its rows is lost.
      after = before;
      for (Row& row : after.rows) {
        row = {row.solver, row.promise, Status::failed,
               fmt::format("verifying {}", failure.what())};
      }
    }
    if (const auto how =
            before.rows.empty() || after.rows.empty() ? std::nullopt : difference(before, after)) {
      throw InputError("the two programs cannot be compared on {}: {}", workload.name, *how);
    }
    for (const WorkloadResult& result : results) {
      for (const Row& row : result.rows) {
        if (&result == &before || before.find(row.solver) == nullptr) {
          add_row(workload, row.solver, results);
        }
      }
    }
  }

  void add_row(const Workload& workload, const std::string& solver,
               std::array<WorkloadResult, 2>& results) {
    PairedSamples pair{&rows_.emplace_back(AbRow{workload.name, solver, workload.origin.count})};
    for (const std::size_t s : {0U, 1U}) {
      const auto row = std::ranges::find(results[s].rows, solver, &Row::solver);
      pair.sides[s] = {&workload, &results[s], row == results[s].rows.end() ? nullptr : &*row,
                       command_for_all(workload, "run", solver, settings_.sides[s].settings)};
    }
    if (!judge_by_status(*pair.row, pair.sides[0].row, pair.sides[1].row)) {
      pairs_.push_back(pair);
    }
  }

  void require_something_to_judge() const {
    if (std::ranges::any_of(
            rows_, [](const AbRow& row) { return row.verdict < AbVerdict::inconclusive; })) {
      return;
    }
    for (const std::string& name : settings_.plan.solvers) {
      if (name != "all" && std::ranges::count(rows_, name, &AbRow::solver) == 0) {
        throw InputError("neither program has a solver '{}' for these rules", name);
      }
    }
    if (pairs_.empty() && std::ranges::count(rows_, AbVerdict::fixed, &AbRow::verdict) == 0) {
      throw InputError("there is nothing to time: no solver ran in both programs");
    }
  }

  // A process keeps its memory layout for life, and a lucky one is worth several percent. So a
  // mazebench program is started again for each round of samples.
  void start_host(std::size_t s) {
    const Side& side = settings_.sides[s];
    if (!side.launch) {
      hosts_[s] = std::make_unique<Worker>(side.program, settings_.timeout, waiting_);
    } else if (!hosts_[s]) {
      hosts_[s] = std::make_unique<LocalHost>(side.registry, side.settings, waiting_);
    }
  }

  // Returns whether either side has failed. NEW has `fixed` only what it passes alone.
  bool settle_failure(PairedSamples& pair) {
    auto& [before, after] = pair.sides;
    if (before.is_ok() && after.is_ok()) {
      return false;
    }
    start_host(0);
    start_host(1);
    if (after.is_ok()) {
      take_sample({{hosts_[1].get(), {&after}}});
      start_host(1);
    }
    return pair.is_settled = judge_by_status(*pair.row, before.row, after.row);
  }

  void measure_usages() {
    start_host(0);
    start_host(1);
    for (PairedSamples& pair : pairs_) {
      doing_ = fmt::format("measuring {} on {}", pair.row->solver, pair.row->workload);
      auto& [before, after] = pair.sides;
      measure_usage(*hosts_[0], before);
      measure_usage(*hosts_[1], after);
      pair.row->is_round_trip = !settings_.counts_instructions &&
                                (before.usage.is_round_trip || after.usage.is_round_trip);
      pair.row->uses_threads = before.usage.uses_threads || after.usage.uses_threads;
      if (before.usage.memory_bytes > 0 && after.usage.memory_bytes > 0) {
        const auto old_bytes = static_cast<double>(before.usage.memory_bytes);
        const double ratio = static_cast<double>(after.usage.memory_bytes) / old_bytes;
        pair.row->results[memory_gate] = {old_bytes, old_bytes * ratio, {ratio, ratio, ratio}};
      }
      settle_failure(pair);
    }
    std::erase_if(pairs_, [](const PairedSamples& pair) { return pair.is_settled; });
  }

  void time() {
    const Deadline end = deadline_in(settings_.budget);
    const auto is_open = [&](const PairedSamples& pair) {
      return !pair.is_settled && Deadline::clock::now() < end;
    };
    for (std::size_t round = 0; std::ranges::any_of(pairs_, is_open); ++round) {
      std::optional<bool> with_threads;
      for (PairedSamples& pair : pairs_) {
        if (!is_open(pair) || pair.row->samples > round) {
          continue;
        }
        // The hosts' processes inherit this one's cores.
        if (std::exchange(with_threads, pair.row->uses_threads) != pair.row->uses_threads) {
          pair.row->uses_threads ? unpin() : pin_to_one_core();
          start_host(round % 2);
          start_host(1 - round % 2);
        }
        done_ = 1 - (end - Deadline::clock::now()) / settings_.budget;
        doing_ = fmt::format("timing {} on {}", pair.row->solver, pair.row->workload);
        sample(pair);
      }
    }
    unpin();
    for (PairedSamples& pair : pairs_) {
      if (!pair.is_settled) {
        judge(pair);
      }
      if (pair.row->verdict == AbVerdict::inconclusive) {
        pair.row->reason =
            fmt::format("{} did not decide it.", counted(pair.row->samples, "sample"));
      }
    }
  }

  // On one core, threads take as long together as one after the other.
  void withhold_parallel_passes() {
    for (const PairedSamples& pair : pairs_) {
      if (may_lose_parallelism(pair) &&
          (pair.row->verdict == AbVerdict::same || pair.row->verdict == AbVerdict::faster)) {
        pair.row->verdict = AbVerdict::inconclusive;
        pair.row->reason =
            "the old solver uses threads, and no second core was free to show a loss of "
            "parallelism.";
      }
    }
  }

  // Also of the rows that share its process.
  void sample(const PairedSamples& first) {
    std::vector<SampleSource> sources{{hosts_[0].get(), {}}, {hosts_[1].get(), {}}};
    std::vector<PairedSamples*> group;
    for (PairedSamples& pair : pairs_) {
      if (!pair.is_settled && first.sides[1].shares_process_with(pair.sides[1])) {
        group.push_back(&pair);
        sources[0].rows.push_back(&pair.sides.front());
        sources[1].rows.push_back(&pair.sides.back());
      }
    }
    take_sample(sources);
    for (PairedSamples* const pair : group) {
      const std::size_t samples = pair->sides[0].samples.size();
      if (!settle_failure(*pair) && std::exchange(pair->row->samples, samples) != samples &&
          std::ranges::count(judged_after, samples) > 0) {
        judge(*pair);
      }
    }
  }

  void judge(PairedSamples& pair) const {
    AbRow& row = *pair.row;
    const auto& [before, after] = pair.sides;
    if (row.samples < 2) {
      row.verdict = verdict_of(row, settings_);  // by its memory alone
      return;
    }
    // Any judgement of any gate of any row can raise an alarm, so they share that risk. A slower
    // row can pass only at one of its own judgements.
    const double risk = risk_of_error / (judged_after.size() + 1);
    const Risks risks{risk / static_cast<double>(pairs_.size() * row.results.size()), risk};
    const auto compare = [&](GateIndex gate, const std::vector<double>& olds,
                             const std::vector<double>& news) {
      if (std::ranges::min(olds) > 0 && std::ranges::min(news) > 0) {
        row.results[gate] = {median(olds), median(news), estimate(olds, news, risks)};
      }
    };
    const auto slowest = [](const SampledRow& side) {
      const std::vector<double> times = side.median_times();
      return side.all_of_problem(std::ranges::max_element(times) - times.begin());
    };
    compare(tail_gate, slowest(before), slowest(after));
    for (const auto& [gate, figure] : {std::pair{search_gate, &Sample::elapsed_ns},
                                       {processor_gate, &Sample::processor_ns},
                                       {prepare_gate, &Sample::prepare_ns},
                                       {start_gate, &Sample::start_ns}}) {
      compare(gate, before.all(figure), after.all(figure));
    }
    row.verdict = verdict_of(row, settings_);

    // It goes on while the ratio itself points to another verdict than the interval can yet prove.
    const GateResult& search = row.results[search_gate].value();
    const double ratio =
        row.verdict == AbVerdict::same ? 1 / search.estimate.ratio : search.estimate.ratio;
    pair.is_settled = row.verdict == AbVerdict::slower || is_mainly_preparation(row, settings_) ||
                      (row.verdict != AbVerdict::inconclusive &&
                       !search.is_past(settings_.gates[search_gate], ratio));
  }

  // The counts on both sides, and the problems that slowed most.
  void explain(const PairedSamples& pair) const {
    AbRow& row = *pair.row;
    const std::optional<GateResult>& tail = row.results[tail_gate];
    if (row.verdict != AbVerdict::slower && !(tail && tail->fails(settings_.gates[tail_gate]))) {
      return;
    }
    const auto& [before, after] = pair.sides;
    const auto change = [](std::optional<std::uint64_t> from, std::optional<std::uint64_t> to) {
      return fmt::format("{} → {}", from ? grouped(*from) : "unknown",
                         to ? grouped(*to) : "unknown");
    };
    std::vector<std::string> counts;
    for (const CountField& field : count_fields) {
      const auto from = before.row->totals->counts.*field.member;
      const auto to = after.row->totals->counts.*field.member;
      if (from || to || field.member == &Counts::expanded) {
        counts.push_back(fmt::format("{} {}", field.name, change(from, to)));
      }
    }
    row.causes.insert(row.causes.begin(), fmt::format("In all, {}.", fmt::join(counts, ", ")));
    if (row.samples == 0) {
      return;
    }
    const std::vector<double> olds = before.median_times();
    const std::vector<double> news = after.median_times();
    std::vector<std::size_t> order(olds.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t i) { return news[i] <= olds[i]; });
    std::ranges::sort(order, {}, [&](std::size_t i) { return olds[i] - news[i]; });
    order.resize(std::min<std::size_t>(order.size(), 3));
    for (const std::size_t i : order) {
      row.causes.push_back(
          fmt::format("On {}, {} → {}, expanded {}:", after.workload->label(i),
                      duration_text(olds[i]), duration_text(news[i]),
                      change(before.row->details[i].expanded, after.row->details[i].expanded)));
      row.causes.push_back(
          "  " + command_to_solve(*after.workload, i, row.solver, settings_.sides[1].settings));
    }
  }

  AbRows& rows_;
  const AbSettings& settings_;
  const Progress& progress_;
  double done_ = 0;
  std::string doing_;
  std::function<void()> waiting_ = [this] { progress_(done_, doing_); };
  std::list<std::array<WorkloadResult, 2>> verified_;
  std::vector<PairedSamples> pairs_;
  std::array<std::unique_ptr<SolverHost>, 2> hosts_;
};

}  // namespace

AbVerdict verdict_of(const AbRow& row, const AbSettings& settings) {
  AbVerdict verdict = AbVerdict::inconclusive;
  if (const std::optional<GateResult>& search = row.results[search_gate]) {
    const bool is_faster = search->estimate.high < 1 &&
                           search->is_past(settings.gates[search_gate], 1 / search->estimate.ratio);
    verdict = is_faster ? AbVerdict::faster : AbVerdict::same;
  }
  for (std::size_t g = 0; g < row.results.size(); ++g) {
    const std::optional<GateResult>& result = row.results[g];
    if (result && result->fails(settings.gates[g])) {
      verdict = std::min(verdict, g <= processor_gate ? AbVerdict::slower : AbVerdict::worse);
    } else if (result && !result->passes(settings.gates[g])) {
      verdict = std::min(verdict, AbVerdict::inconclusive);
    }
  }
  return is_mainly_preparation(row, settings) ? AbVerdict::worse : verdict;
}

void grow_to_fit_warm_up(std::vector<Workload>& workloads, const AbSettings& settings,
                         const Progress& progress) {
  double factor = 16;
  for (const Side& side : settings.sides) {
    const Solver& solver = side.registry.solvers().front();
    if (solver.warm_up_seconds == 0) {
      return;
    }
    RunSettings once = side.settings;
    once.repetitions = 1;
    Results trial;
    run_into(trial, side.registry, settings.plan, workloads, once, progress);
    double pass_ns = 0;
    for (const WorkloadResult& result : trial.workloads) {
      const std::optional<Timing>& timing = result.rows.front().timing;
      if (!timing) {
        return;  // the gate itself will report the failure
      }
      pass_ns +=
          (timing->time_ns() + timing->prepare_ns) * static_cast<double>(result.origin.count);
    }
    factor = std::clamp(1e9 * solver.warm_up_seconds / pass_ns, 1.0, factor);
  }
  for (Workload& workload : workloads) {
    workload.origin.count *= std::bit_floor(static_cast<std::size_t>(factor));
  }
}

void run_ab(AbRows& rows, const AbSettings& settings, const std::vector<Workload>& workloads,
            const Progress& progress) {
  AbRun(rows, settings, progress).run(workloads);
}

}  // namespace mazebench::harness
