#include "harness/run/rounds.hpp"

#include <algorithm>
#include <chrono>
#include <list>
#include <numbers>

#include "harness/run/figures.hpp"
#include "harness/run/verify_workload.hpp"

namespace mazebench::harness {
namespace {

using Steady = std::chrono::steady_clock;

// For one repetition: what a row may take, and what all take together if they are few.
constexpr Seconds time_for_a_row{0.025};
constexpr Seconds time_for_all{0.25};
constexpr std::size_t most_rounds = 12;
// A row whose searches take longer is steady enough with half of the problems in its later rounds.
constexpr double long_pass_ns = 1e8;
constexpr std::uint64_t most_heap_bytes = 16 << 20;

// The timing of one row.
class Lane {
 public:
  Lane(const Heat& heat, std::size_t row, std::span<const Problem> problems, const Plan& plan,
       const RunSettings& settings)
      : heat_(heat),
        solver_(*heat.solvers[row]),
        row_(heat.result->rows[row]),
        problems_(problems),
        plan_(plan),
        settings_(settings) {}

  std::string name() const { return fmt::format("{} on {}", row_.solver, heat_.result->name); }
  // The share of its rounds that it has played.
  double done() const {
    return row_.status == Status::ok ? static_cast<double>(rounds_.size()) / wanted_ : 1;
  }

  // The rounds so far show how many there is time for.
  void play_round(Seconds budget, const std::function<void()>& waiting) {
    const Steady::time_point began = Steady::now();
    with_runner(waiting, [&](Runner& runner) {
      rounds_.push_back(runner.time({.slice = next_slice(),
                                     .warm_up = problems_.size() < 4,
                                     .weigh = rounds_.empty(),
                                     .heap_bytes = heap_bytes()}));
      check(rounds_.back());
    });
    spent_ += Steady::now() - began;
    const double fitting = budget * static_cast<double>(rounds_.size()) / spent_;
    wanted_ = *settings_.repetitions * std::clamp<double>(fitting, 1, most_rounds);
  }

  void play_soak(Seconds duration, const std::function<void()>& waiting) {
    with_runner(waiting, [&](Runner& runner) {
      soak_ = soak(runner, duration, Clock::wall);
      std::ranges::for_each(soak_, [&](const Pass& pass) { check(pass); });
    });
  }

  // The machine can stall a soak, but hardly three, so slow calls must come again to count.
  void doubt_soak(Seconds duration, const std::function<void()>& waiting) {
    const auto slow_calls_ns = [&] {
      return row_.status == Status::ok ? figures_of(rounds_, soak_, 1).intermittent_ns : 0;
    };
    for (int again = 0; again < 2 && slow_calls_ns() > 0; ++again) {
      play_soak(duration, waiting);
    }
  }

  void finish() {
    if (row_.status != Status::ok || rounds_.empty()) {
      return;
    }
    Timing& timing = row_.timing.emplace(figures_of(rounds_, soak_, *settings_.repetitions));
    timing.method = settings_.isolation.in_process ? Method::fresh_instance : Method::fresh_process;
    const std::size_t slowest = *timing.slowest();
    row_.slowest_command = command_to_solve(*heat_.workload, slowest, problems_[slowest],
                                            row_.solver, plan_, settings_);
  }

 private:
  // A program's memory is in another process.
  std::size_t heap_bytes() const {
    const bool is_known = !rounds_.empty() && !rounds_.front().samples.front().is_program;
    return is_known ? std::min(rounds_.front().memory_bytes.value_or(0), most_heap_bytes) : 0;
  }

  // Each round starts elsewhere, so that no problem always meets a cold process.
  Slice next_slice() const {
    const std::size_t played = rounds_.size();
    if (played > 0 && rounds_.front().search_ns() > long_pass_ns) {
      const std::size_t half = (problems_.size() + 1) / 2;
      return {(played - 1) * half + (played + 1) / 2, half};
    }
    return {static_cast<std::size_t>(static_cast<double>(played * problems_.size()) /
                                     std::numbers::phi),
            problems_.size()};
  }

  void check(const Pass& pass) const {
    for (const Sample& sample : pass.samples) {
      const std::optional<std::uint64_t> moves = row_.details[sample.problem].moves;
      require_promise_kept(sample, {row_.promise, row_.bound, moves ? *moves + 1 : 0,
                                    heat_.result->problems[sample.problem].cheapest});
    }
  }

  void with_runner(const std::function<void()>& waiting, const std::function<void(Runner&)>& work) {
    if (row_.status != Status::ok) {
      return;
    }
    try {
      Runner runner(solver_, problems_, heat_.result->rules, settings_.isolation, waiting);
      work(runner);
    } catch (const SolverFailed& failure) {
      fail_timed_row(row_, failure, *heat_.workload, problems_, plan_, settings_);
    }
  }

  const Heat& heat_;
  const Solver& solver_;
  Row& row_;
  std::span<const Problem> problems_;
  const Plan& plan_;
  const RunSettings& settings_;
  Seconds spent_{};
  double wanted_ = 1;
  std::vector<Pass> rounds_;
  std::vector<Pass> soak_;
};

void play(std::list<Lane>& lanes, int repetitions, const Progress& progress) {
  const auto count = static_cast<double>(lanes.size());
  const Seconds budget = std::max(time_for_a_row, time_for_all / count);
  const Seconds soak_time = budget * repetitions / 8;
  const std::size_t laps = repetitions * most_rounds;
  for (std::size_t lap = 0; lap < laps; ++lap) {
    std::size_t place = 0;
    for (Lane& lane : lanes) {
      const double done = (static_cast<double>(lap) + static_cast<double>(place++) / count) /
                          static_cast<double>(laps);
      const auto report = [&] { progress(done, "timing " + lane.name()); };
      // A row with few rounds spreads them over the laps.
      if (lap == 0 || (lane.done() < 1 &&
                       lane.done() * static_cast<double>(laps) <= static_cast<double>(lap))) {
        report();
        lane.play_round(budget, report);
      }
      if (lap == place % laps) {
        lane.play_soak(soak_time, report);
      }
      if (lap + 1 == laps) {
        lane.doubt_soak(soak_time, report);
      }
    }
  }
}

}  // namespace

void require_promise_kept(const Sample& sample, const Verified& verified) {
  const double bound = verified.promise == Promise::cheapest ? 1 : verified.bound.value_or(0);
  const double slack = 1e-5 + 1e-12 * verified.cheapest;
  const bool is_as_long = verified.promise == Promise::fewest_moves
                              ? sample.cells == verified.cells
                              : (sample.cells == 0) == (verified.cells == 0);
  if (!is_as_long || sample.cost < verified.cheapest - slack ||
      (bound > 0 && sample.cost > bound * (verified.cheapest + slack))) {
    throw SolverFailed(sample.problem,
                       "broke the promise that it had kept, so its answers depend on chance or "
                       "on earlier searches,");
  }
}

// The problem passed when it was verified, so alone it would pass again.
void fail_timed_row(Row& row, const SolverFailed& failure, const Workload& workload,
                    std::span<const Problem> problems, const Plan& plan,
                    const RunSettings& settings) {
  const std::size_t i = failure.problem;
  fail_row(row, workload.label(i, problems[i]), failure.what() + std::string(" while it was timed"),
           command_for_all(workload, "run", row.solver, plan, settings));
}

std::vector<Pass> soak(Runner& runner, Seconds duration, Clock clock) {
  constexpr std::size_t few_problems = 64;
  constexpr std::size_t most_problems = 50'000;
  std::vector<Pass> passes{runner.time({.slice = {0, 1}, .clock = clock, .twice = true})};
  const Steady::time_point began = Steady::now();  // now that the solver has started
  Seconds worked{};
  for (std::size_t done = 1; done < most_problems;) {
    // On a busy machine the time can go by in waiting for a core, before any slow call has come.
    const bool is_starved = done < few_problems && worked < duration / 2;
    if (Steady::now() - began >= duration && !is_starved) {
      break;
    }
    const std::size_t count = (done + 1) / 2;
    passes.push_back(runner.time({.slice = {done, count}, .clock = clock, .twice = true}));
    done += count;
    const Pass& pass = passes.back();
    worked += Seconds((pass.calls_ns() - (clock == Clock::processor ? 0 : pass.lost_ns)) / 1e9);
  }
  return passes;
}

void time_rows(std::span<const Heat> heats, const Plan& plan, const RunSettings& settings,
               const Progress& progress) {
  std::list<std::vector<Problem>> problems;
  std::list<Lane> lanes;
  for (const Heat& heat : heats) {
    progress(0, "making " + heat.result->name);
    problems.push_back(problems_of(*heat.workload, settings.jobs));
    for (std::size_t row = 0; row < heat.solvers.size(); ++row) {
      if (heat.result->rows[row].status == Status::ok) {
        lanes.emplace_back(heat, row, problems.back(), plan, settings);
      }
    }
  }
  try {
    play(lanes, *settings.repetitions, progress);
  } catch (...) {
    std::ranges::for_each(lanes, &Lane::finish);
    throw;
  }
  std::ranges::for_each(lanes, &Lane::finish);
}

}  // namespace mazebench::harness
