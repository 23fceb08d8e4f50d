#include "harness/run/stopwatch.hpp"

#include <benchmark/benchmark.h>

#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

namespace mazebench::harness {
namespace {

class Collector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) {
        times.push_back(run.real_accumulated_time * 1e9 / static_cast<double>(run.iterations));
      }
    }
  }

  std::vector<double> times;
};

// BENCHMARK_* variables in the environment set the library's flags, and some of them would stop it
// from running, or make it write files. Arguments override them.
void override_environment() {
  static std::vector<std::string> flags{"mazebench",
                                        "--benchmark_list_tests=false",
                                        "--benchmark_dry_run=false",
                                        "--benchmark_min_warmup_time=0",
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

std::vector<double> time_calls(const std::function<void()>& work, int repetitions) {
  override_environment();
  const std::string name = "mazebench";
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark(name.c_str(),  // NOLINT(readability-redundant-string-cstr): for 1.7
                               [&work](benchmark::State& state) {
                                 while (state.KeepRunning()) {
                                   work();
                                 }
                               })
      ->MinTime(0.010)
      ->Repetitions(repetitions)
      ->ReportAggregatesOnly(false)
      ->UseRealTime();
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, name);
  if (std::cmp_not_equal(collector.times.size(), repetitions)) {
    throw std::runtime_error("Google Benchmark did not run every repetition");
  }
  return collector.times;
}

}  // namespace mazebench::harness
