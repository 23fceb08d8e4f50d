#include "harness/run/stopwatch.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "harness/system/machine.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

class Collector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      processor_seconds += run.cpu_accumulated_time;
    }
  }

  double processor_seconds = 0;
};

// BENCHMARK_* variables in the environment set the library's flags, and some of them would stop it
// from running, or make it write files. Arguments override them.
void override_environment() {
  static std::vector<std::string> flags{"mazebench",
                                        "--benchmark_list_tests=false",
                                        "--benchmark_dry_run=false",
                                        "--benchmark_min_warmup_time=0",
                                        "--v=0",
                                        "--benchmark_out=",
                                        "--benchmark_out_format=json",
                                        "--benchmark_format=json",
                                        "--benchmark_color=false",
                                        "--benchmark_time_unit=ns",
                                        "--benchmark_perf_counters="};
  std::vector<char*> arguments;
  arguments.reserve(flags.size());
  for (std::string& flag : flags) {
    arguments.push_back(flag.data());
  }
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
}

}  // namespace

double time_calls(const Calls& calls) {
  override_environment();
  std::size_t done = 0;
  std::chrono::duration<double> wall{};
  bool has_waited = false;
  const auto pass = [&](benchmark::State& state) {
    calls.before();
    const std::int64_t waits = times_waited();
    const auto began = std::chrono::steady_clock::now();
    while (state.KeepRunning()) {
      state.SetIterationTime(calls.each(done++) / 1e9);
    }
    wall = std::chrono::steady_clock::now() - began;
    has_waited = times_waited() != waits;
    calls.after();
  };
  const std::string name = "mazebench";
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark(name.c_str(),
                               pass)  // NOLINT(readability-redundant-string-cstr): 1.7
      ->Iterations(static_cast<benchmark::IterationCount>(calls.count))
      ->Repetitions(1)
      ->ReportAggregatesOnly(false)
      ->UseManualTime()
      ->MeasureProcessCPUTime();
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, name);
  if (done != calls.count) {
    throw InputError("Google Benchmark ran {} iterations of {}", done, calls.count);
  }
  // A solver that sleeps or waits leaves the core too, and that time is its own.
  return has_waited ? 0 : std::max(0.0, wall.count() - collector.processor_seconds) * 1e9;
}

}  // namespace mazebench::harness
