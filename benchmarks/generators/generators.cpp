// The time and memory of the whole `generate` command for each generator and family at 4097×4097,
// and how the time grows with the cells. Exits with 1 if any is over its budget.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <mazebench/cli.hpp>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/text/table.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

constexpr Size small{1025, 1025};
constexpr Size large{4097, 4097};
constexpr int seeds = 5;

struct Usage {
  double seconds = 0;  // of processor time, which other work on the machine disturbs least
  double megabytes = 0;
};

constexpr Usage budget{3, 400};

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// In a process of its own, so that the peak is this maze's alone.
Usage measure(const std::string& choice, Size size, int seed) {
  const std::string size_flag = fmt::format("--size={}", size.width);
  const std::string seed_flag = fmt::format("--seed={}", seed);
  const std::array words{"mazebench",       "generate",        choice.c_str(),
                         size_flag.c_str(), seed_flag.c_str(), "--output=/dev/null"};
  const pid_t child = fork();
  if (child == 0) {
    _exit(run_cli(words.size(), words.data(), builtin_solvers()));
  }
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) != child || status != 0) {
    throw std::runtime_error("generate failed with " + choice);
  }
  return {seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
          static_cast<double>(used.ru_maxrss) * 1024 / 1e6};
}

// Returns whether every seed kept to the budget. The sizes take turns, since speed drifts.
bool add_row(Table& table, std::string_view kind, std::string_view name) {
  const std::string choice = fmt::format("--{}={}", kind, name);
  std::vector<double> times;
  std::vector<double> growths;
  double peak = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Usage before = measure(choice, small, seed);
    const Usage after = measure(choice, large, seed);
    times.push_back(after.seconds);
    growths.push_back(after.seconds / static_cast<double>(large.cells()) /
                      (before.seconds / static_cast<double>(small.cells())));
    peak = std::max(peak, after.megabytes);
  }
  const double slowest = std::ranges::max(times);
  table.rows.push_back({std::string(name), fmt::format("{:.2f}", median(times)),
                        fmt::format("{:.2f}", slowest), fmt::format("{:.0f}", peak),
                        fmt::format("{:.2f}", median(growths))});
  return slowest < budget.seconds && peak < budget.megabytes;
}

}  // namespace

int main() {
  Table table{
      {{"4097x4097", Align::left}, {"median s"}, {"slowest s"}, {"peak MB"}, {"growth a cell"}}};
  bool within_budget = true;
  for (const Described& generator : generators()) {
    within_budget = add_row(table, "generator", generator.name) && within_budget;
  }
  for (const Described& family : families()) {
    within_budget = add_row(table, "family", family.name) && within_budget;
  }
  fmt::print("{}\n{} under {} s and {} MB.\n", as_text({table}),
             within_budget ? "All are" : "Not all are", budget.seconds, budget.megabytes);
  return within_budget ? 0 : 1;
}
