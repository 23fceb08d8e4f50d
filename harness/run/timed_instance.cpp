#include "harness/run/timed_instance.hpp"

#include <utility>

#include "harness/run/google_benchmark.hpp"
#include "harness/system/process.hpp"
#include "harness/system/usage.hpp"
#include "harness/verify/replay.hpp"

namespace mazebench::harness {

TimedInstance::TimedInstance(const Solver& solver, std::span<const Problem> problems, Rules rules,
                             std::function<void(std::size_t problem, SolverCall call)> announce)
    : solver_(&solver),
      instance_(solver, rules),
      problems_(problems),
      rules_(rules),
      announce_(std::move(announce)) {}

// Returns the time that it took, or 0 if the maze was prepared already.
double TimedInstance::prepare(std::size_t problem) {
  double took = 0;
  if (!instance_.has_prepared(problems_[problem])) {
    announce_(problem, SolverCall::preparing);
    instance_.clear();
    // Copying writes to the maze's page, so that a Fork's fault on it comes before the clock.
    const Problem held = problems_[problem];
    took = nanoseconds_for([&] { instance_.prepare(held); });
  }
  announce_(problem, SolverCall::searching);
  return took;
}

Answer TimedInstance::answer(std::size_t problem) {
  const auto search = [&] {
    prepare(problem);
    return instance_.search(problems_[problem]);
  };
  if (instance_.has_instance()) {
    return search();
  }
  Answer first;
  start_ns_ = nanoseconds_for([&] { first = search(); });
  is_program_ = first.program.has_value();
  return first;
}

SolverUsage TimedInstance::usage(Slice slice, bool measures_memory) {
  const MemoryMeter meter = measures_memory ? start_memory_meter() : nullptr;
  std::size_t untimed = 0;
  for (std::size_t i = 0; i < slice.count; ++i) {
    const std::optional<ProgramReport> report = answer(slice.first + i).program;
    untimed += report && !report->search_ns ? 1 : 0;
  }
  return {meter ? meter().value_or(0) : 0, solver_->warm_up_seconds, has_used_threads(),
          is_program_, 2 * untimed > slice.count};
}

Turn TimedInstance::time(Slice slice, bool by_round_trip) {
  if (!instance_.has_instance()) {
    answer(slice.first);  // so the first turn must be of the warm-up
    program_clock_ = is_program_ ? processor_clock_of_programs() : nullptr;
    return {{.start_ns = start_ns_}};
  }
  Turn turn{{.start_ns = start_ns_}, std::vector<TimedSearch>(slice.count)};
  TurnTotals& totals = turn.totals;
  Answer last;
  double prepare_ns = 0;
  const auto program_ns = [&] { return program_clock_ ? program_clock_() : 0; };
  const auto record = [&](std::size_t i) {
    totals.processor_ns += program_ns();
    turn.searches[i].cost =
        length_of(*problems_[slice.first + i].maze, last.path, rules_).cost.value();
    turn.searches[i].cells = last.path.size();
    if (prepare_ns > 0) {
      ++totals.mazes;
      totals.prepare_ns += last.program && !by_round_trip
                               ? last.program->prepare_ns.value_or(prepare_ns)
                               : prepare_ns;
    }
    last = {};
  };
  const auto set_up = [&](std::size_t i) {
    if (i > 0) {
      record(i - 1);
    }
    prepare_ns = prepare(slice.first + i);
    totals.processor_ns -= program_ns();
  };
  const auto search = [&](std::size_t i) {
    const Problem& problem = problems_[slice.first + i];
    const double took = nanoseconds_for([&] { last = instance_.search(problem); });
    return turn.searches[i].elapsed_ns =
               last.program && !by_round_trip ? last.program->search_ns.value_or(took) : took;
  };
  BenchmarkTimes times;
  totals.length_ns = nanoseconds_for([&] { times = run_benchmark(slice.count, set_up, search); });
  record(slice.count - 1);
  totals.elapsed_ns = times.elapsed_ns;
  if (!is_program_ && has_processor_clock()) {
    totals.processor_ns = times.processor_ns;
  }
  return turn;
}

}  // namespace mazebench::harness
