#include "harness/run/bench.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <string>
#include <utility>

#include "harness/run/stopwatch.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/memory.hpp"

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

double time_of_call(std::int64_t measured_ns, Clock clock, std::optional<double> reported_ns = {}) {
  const auto outside = static_cast<double>(measured_ns);
  return std::max(clock == Clock::round_trip ? outside : reported_ns.value_or(outside), 1.0);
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

// The block that is returned keeps the others, which are freed, from going back to the system.
std::string touch_heap(std::size_t bytes) {
  constexpr std::size_t block = 16'000;
  std::vector<std::string> blocks(bytes / block + 1, std::string(block, ' '));
  return std::move(blocks.back());
}

}  // namespace

double Pass::search_ns() const {
  double total = 0;
  for (const Sample& sample : samples) {
    total += sample.search_ns;
  }
  return total;
}

double Pass::calls_ns() const {
  double total = 0;
  for (const Sample& sample : samples) {
    total += sample.search_ns + sample.prepare_ns.value_or(0);
  }
  return total;
}

bool Pass::is_round_trip() const {
  return 2 * std::ranges::count_if(samples, &Sample::is_round_trip) > std::ssize(samples);
}

Bench::Bench(const Solver& solver, std::span<const Problem> problems, Rules rules,
             std::function<void(std::size_t problem, Stage stage)> begin)
    : instance_(solver, rules), problems_(problems), rules_(rules), begin_(std::move(begin)) {}

std::optional<double> Bench::prepare(std::size_t problem, Clock clock) {
  if (instance_.has_prepared(problems_[problem])) {
    return std::nullopt;
  }
  begin_(problem, Stage::preparing);
  const bool is_new = !instance_.has_instance();
  const std::int64_t before = now_ns(clock);
  instance_.clear();
  const std::int64_t began = now_ns(clock);
  start_ns_ += is_new ? static_cast<double>(began - before) : 0;
  instance_.prepare(problems_[problem]);
  return time_of_call(now_ns(clock) - began, clock);
}

Answer Bench::answer(std::size_t problem) {
  prepare(problem, Clock::wall);
  begin_(problem, Stage::searching);
  return instance_.search(problems_[problem].start, problems_[problem].goal);
}

void Bench::warm_up(std::size_t problem, Clock clock) {
  const auto& [maze, start, goal] = problems_[problem];
  const Cell near_start = neighbour_of(*maze, start);
  const Cell near_goal = neighbour_of(*maze, goal);
  if ((near_start != start || near_goal != goal) && near_start != near_goal) {
    begin_(problem, Stage::searching);
    const std::int64_t began = now_ns(clock);
    instance_.search(near_start, near_goal);
    start_ns_ += time_of_call(now_ns(clock) - began, clock);
  }
}

Pass Bench::time(const TimeRequest& request) {
  const Clock clock = request.clock;
  const std::size_t asks = request.twice ? 2 : 1;
  const std::int64_t reading = reading_ns(clock);
  Pass pass{std::vector<Sample>(request.slice.count * asks)};
  [[maybe_unused]] const std::string anchor =
      request.heap_bytes > 0 ? touch_heap(request.heap_bytes) : "";
  Scales scales;
  const auto before = [&] {
    scales = request.weigh ? start_weighing() : nullptr;
    if (request.warm_up) {
      const std::size_t first = request.slice.first % problems_.size();
      pass.samples.front().prepare_ns = prepare(first, clock);
      warm_up(first, clock);
    }
  };
  const auto each = [&](std::size_t call) {
    Sample& sample = pass.samples[call];
    sample.problem = (request.slice.first + call / asks) % problems_.size();
    const Problem& problem = problems_[sample.problem];
    if (!instance_.has_prepared(problem)) {
      sample.prepare_ns = prepare(sample.problem, clock);
    }
    begin_(sample.problem, Stage::searching);
    const std::int64_t began = now_ns(clock);
    const Answer answer = instance_.search(problem.start, problem.goal);
    const std::int64_t measured_ns = now_ns(clock) - began - reading;
    const ProgramReport report = answer.program.value_or(ProgramReport{});
    sample.search_ns = time_of_call(measured_ns, clock, report.search_ns);
    if (sample.prepare_ns && report.prepare_ns && clock != Clock::round_trip) {
      sample.prepare_ns = report.prepare_ns;
    }
    sample.is_program = answer.program.has_value();
    sample.is_round_trip = sample.is_program && !report.search_ns;
    sample.cells = answer.path.size();
    sample.cost = length_of(*problem.maze, answer.path, rules_).cost.value();
    return sample.search_ns;
  };
  const auto after = [&] { pass.memory_bytes = scales ? scales() : std::nullopt; };
  pass.lost_ns = time_calls({before, pass.samples.size(), each, after});
  pass.start_ns = std::exchange(start_ns_, 0);
  return pass;
}

}  // namespace mazebench::harness
