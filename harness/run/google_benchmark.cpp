#include "harness/run/google_benchmark.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

class TotalsReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    times = {runs.front().real_accumulated_time * 1e9, runs.front().cpu_accumulated_time * 1e9};
  }

  BenchmarkTimes times;
};

// BENCHMARK_* variables in the environment set the library's flags, and some of them would stop it
// from running, or make it write files. Arguments override them.
void initialize_library() {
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
  std::vector<char*> arguments(flags.size());
  std::ranges::transform(flags, arguments.begin(), [](std::string& flag) { return flag.data(); });
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
}

}  // namespace

BenchmarkTimes run_benchmark(std::size_t count, const std::function<void(std::size_t)>& set_up,
                             const std::function<double(std::size_t)>& call) {
  initialize_library();
  std::size_t done = 0;
  const auto iterations = [&](benchmark::State& state) {
    for (; state.KeepRunning(); ++done) {
      state.PauseTiming();
      set_up(done);
      state.ResumeTiming();
      state.SetIterationTime(call(done) / 1e9);
    }
  };
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("searches", iterations)
      ->Iterations(static_cast<benchmark::IterationCount>(count))
      ->Repetitions(1)
      ->ReportAggregatesOnly(false)
      ->UseManualTime()
      ->MeasureProcessCPUTime();
  TotalsReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "searches");
  if (done != count) {
    throw InputError("Google Benchmark ran {} iterations of {}", done, count);
  }
  return reporter.times;
}

}  // namespace mazebench::harness
