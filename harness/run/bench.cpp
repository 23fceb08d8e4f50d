#include "harness/run/bench.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

#include "harness/run/stopwatch.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/memory.hpp"
#include "harness/verify/self_report.hpp"

namespace mazebench::harness {
namespace {

std::int64_t now_ns(Clock clock) {
  return clock == Clock::processor
             ? processor_ns()
             : std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch())
                   .count();
}

// What reading the clock adds to a time.
std::int64_t reading_ns(Clock clock) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int i = 0; i < 8; ++i) {
    const std::int64_t began = now_ns(clock);
    least = std::min(least, now_ns(clock) - began);
  }
  return least;
}

// A solver in another process tells its own time.
double time_of_call(std::int64_t measured_ns) {
  return std::max(
      std::exchange(self_report().time_ns, {}).value_or(static_cast<double>(measured_ns)), 1.0);
}

// One straight move away, so it is connected to just the same cells.
Cell neighbour_of(const Maze& maze, Cell cell) {
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
    if (maze.is_free(cell + step)) {
      return cell + step;
    }
  }
  return cell;
}

}  // namespace

Bench::Bench(const Solver& solver, std::span<const Problem> problems, Rules rules,
             std::function<void(std::size_t problem, Stage stage)> begin)
    : contestant_(solver, rules), problems_(problems), rules_(rules), begin_(std::move(begin)) {}

std::optional<double> Bench::prepare(std::size_t problem, Clock clock) {
  if (contestant_.has_prepared(problems_[problem])) {
    return std::nullopt;
  }
  begin_(problem, Stage::preparing);
  contestant_.clear();
  self_report() = {};
  const std::int64_t began = now_ns(clock);
  contestant_.prepare(problems_[problem]);
  return time_of_call(now_ns(clock) - began);
}

Answer Bench::answer(std::size_t problem) {
  prepare(problem, Clock::wall);
  begin_(problem, Stage::searching);
  return contestant_.search(problems_[problem].start, problems_[problem].goal);
}

Pass Bench::time(const TimeRequest& request) {
  const Clock clock = request.clock;
  const std::size_t first = request.slice.first % problems_.size();
  std::optional<double> first_prepare_ns;
  if (request.warm_up) {
    first_prepare_ns = prepare(first, clock);
    const Problem& problem = problems_[first];
    const Cell start = neighbour_of(*problem.maze, problem.start);
    const Cell goal = neighbour_of(*problem.maze, problem.goal);
    if ((start != problem.start || goal != problem.goal) && start != goal) {
      begin_(first, Stage::searching);
      contestant_.search(start, goal);
    }
  }

  const std::size_t asks = request.twice ? 2 : 1;
  const std::int64_t reading = reading_ns(clock);
  Pass pass{std::vector<Sample>(request.slice.count * asks)};
  pass.lost_ns = time_calls(pass.samples.size(), [&](std::size_t call) {
    Sample& sample = pass.samples[call];
    sample.problem = (first + call / asks) % problems_.size();
    const Problem& problem = problems_[sample.problem];
    sample.prepare_ns = prepare(sample.problem, clock);
    begin_(sample.problem, Stage::searching);
    self_report() = {};
    const std::int64_t began = now_ns(clock);
    const Answer answer = contestant_.search(problem.start, problem.goal);
    sample.search_ns = time_of_call(now_ns(clock) - began - reading);
    sample.is_round_trip = self_report().is_round_trip;
    sample.cells = answer.path.size();
    sample.cost = length_of(*problem.maze, answer.path, rules_).cost.value();
    return sample.search_ns;
  });
  if (first_prepare_ns) {
    pass.samples.front().prepare_ns = first_prepare_ns;
  }
  return pass;
}

std::optional<std::uint64_t> Bench::memory_bytes() {
  return peak_bytes_of([&] {
    for (std::size_t problem = 0; problem < problems_.size(); ++problem) {
      answer(problem);
    }
  });
}

}  // namespace mazebench::harness
