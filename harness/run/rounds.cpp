#include "harness/run/rounds.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <list>
#include <numbers>

#include "harness/run/figures.hpp"
#include "harness/run/verify_workload.hpp"

namespace mazebench::harness {
namespace {

using Steady = std::chrono::steady_clock;

// For one repetition: what a row may take, and what all take together if they are few.
constexpr Seconds time_for_a_row{0.016};
constexpr Seconds time_for_all{0.25};
constexpr std::size_t most_rounds = 12;

// Whether a path that was timed keeps the promise as the verified one did. It need not be the same
// path, as a solver may be randomised.
bool keeps_promise(const Sample& sample, const Row& row, const ProblemFacts& facts) {
  const Detail& verified = row.details[sample.problem];
  if (!verified.moves || sample.cells == 0) {
    return !verified.moves && sample.cells == 0;
  }
  const double bound = row.promise == Promise::cheapest ? 1 : row.bound.value_or(0);
  const double slack = 1e-5 + 1e-12 * facts.cheapest;
  return sample.cost >= facts.cheapest - slack &&
         (bound == 0 || sample.cost <= bound * (facts.cheapest + slack)) &&
         (row.promise != Promise::fewest_moves || sample.cells == *verified.moves + 1);
}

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

  // The first round shows how many there is time for.
  void play_round(Seconds budget, const std::function<void()>& waiting) {
    const Steady::time_point began = Steady::now();
    // Each round starts elsewhere, so that no problem always meets a cold process.
    const auto first = static_cast<std::size_t>(
        static_cast<double>(rounds_.size() * problems_.size()) / std::numbers::phi);
    with_runner(waiting, [&](Runner& runner) {
      rounds_.push_back(
          runner.time({{first, problems_.size()}, Clock::wall, problems_.size() < 4}));
      check(rounds_.back());
    });
    if (rounds_.size() == 1) {
      const double rounds = std::floor(budget / (Steady::now() - began));
      wanted_ = *settings_.repetitions * std::clamp<double>(rounds, 1, most_rounds);
    }
  }

  void soak_and_weigh(Seconds duration, const std::function<void()>& waiting) {
    with_runner(waiting, [&](Runner& runner) {
      soak_ = soak(runner, duration, Clock::wall);
      std::ranges::for_each(soak_, [&](const Pass& pass) { check(pass); });
    });
    with_runner(waiting, [&](Runner& runner) { memory_bytes_ = runner.memory_bytes(); });
  }

  void finish() {
    if (row_.status != Status::ok || rounds_.empty()) {
      return;
    }
    Timing& timing = row_.timing.emplace(figures_of(rounds_, soak_, *settings_.repetitions));
    timing.method = settings_.isolation.in_process ? Method::fresh_instance : Method::fresh_process;
    timing.memory_bytes = memory_bytes_;
    row_.slowest_command = command(*timing.slowest());
  }

 private:
  std::string command(std::size_t i) const {
    return command_to_solve(*heat_.workload, i, problems_[i], row_.solver, plan_, settings_);
  }

  void check(const Pass& pass) const {
    for (const Sample& sample : pass.samples) {
      if (!keeps_promise(sample, row_, heat_.result->problems[sample.problem])) {
        throw SolverFailed(sample.problem,
                           "broke the promise that it had kept, so its answers depend on chance or "
                           "on earlier searches,");
      }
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
      fail_row(row_, heat_.workload->label(failure.problem, problems_[failure.problem]),
               failure.what() + std::string(" while it was timed"), command(failure.problem));
    }
  }

  const Heat& heat_;
  const Solver& solver_;
  Row& row_;
  std::span<const Problem> problems_;
  const Plan& plan_;
  const RunSettings& settings_;
  double wanted_ = 1;
  std::vector<Pass> rounds_;
  std::vector<Pass> soak_;
  std::optional<std::uint64_t> memory_bytes_;
};

void play(std::list<Lane>& lanes, int repetitions, const Progress& progress) {
  const auto count = static_cast<double>(lanes.size());
  const Seconds budget = std::max(time_for_a_row, time_for_all / count);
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
        lane.soak_and_weigh(budget * repetitions / 5, report);
      }
    }
  }
}

}  // namespace

std::vector<Pass> soak(Runner& runner, Seconds duration, Clock clock) {
  constexpr std::size_t most_problems = 50'000;
  std::vector<Pass> passes{runner.time({{0, 1}, clock, false, true})};
  const Steady::time_point began = Steady::now();  // now that the solver has started
  for (std::size_t done = 1; done < most_problems && Steady::now() - began < duration;) {
    const std::size_t count = (done + 1) / 2;
    passes.push_back(runner.time({{done, count}, clock, false, true}));
    done += count;
  }
  return passes;
}

void time_rows(std::span<const Heat> heats, const Plan& plan, const RunSettings& settings,
               const Progress& progress) {
  std::list<std::vector<Problem>> problems;
  std::list<Lane> lanes;
  for (const Heat& heat : heats) {
    progress(0, "making " + heat.result->name);
    problems.push_back(problems_of(*heat.workload, {0, heat.result->origin.count}, settings.jobs));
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
