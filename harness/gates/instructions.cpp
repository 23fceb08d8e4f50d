#include "harness/gates/instructions.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <mutex>
#include <tuple>

#include "harness/gates/worker.hpp"
#include "harness/programs/session.hpp"
#include "harness/run/parallel.hpp"
#include "harness/system/temporary_folder.hpp"

namespace mazebench::harness {
namespace {

constexpr double valgrind_slowdown = 100;  // more than it ever is
// How far two counts of OLD may differ, as a share of its searches.
constexpr double repeatable_within = 0.001;

using FunctionCounts = std::map<std::string, double>;

double total_of(const FunctionCounts& counts) {
  double total = 0;
  for (const auto& [function, count] : counts) {
    total += count;
  }
  return total;
}

FunctionCounts minus(FunctionCounts counts, const FunctionCounts& others) {
  for (const auto& [function, count] : others) {
    counts[function] -= count;
  }
  return counts;
}

// Cachegrind leaves a file for each process, with lines "fn=NAME" and "LINE COUNT".
FunctionCounts read_counts(const std::filesystem::path& folder) {
  FunctionCounts counts;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ifstream lines(file.path());
    std::string function;
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("fn=")) {
        function = line == "fn=???" ? "code without symbols" : line.substr(3);
      } else if (line.find_first_of("0123456789") == 0) {
        counts[function] += to_number<double>(line.substr(line.find(' ') + 1)).value_or(0);
      }
    }
  }
  return counts;
}

void run_program(Command command, const Launch& launch, const Workload& workload, Extent extent,
                 Seconds timeout) {
  command.insert(command.end(), launch.command.begin(), launch.command.end());
  Session session({.command = command, .is_starter = launch.is_starter}, workload.rules, timeout);
  session.greet(timeout);
  const Maze* prepared = nullptr;
  for (const Problem& problem :
       problems_of(workload, {0, extent == Extent::loading ? 0 : workload.origin.count}, 1)) {
    if (std::exchange(prepared, problem.maze.get()) != problem.maze.get()) {
      session.prepare(*problem.maze);
    }
    if (extent == Extent::searching) {
      session.query(problem.start, problem.goal, nullptr);
    }
  }
  session.close(timeout / valgrind_slowdown);
  if (!session.process().exit()) {
    throw std::runtime_error("did not exit when its input ended, so it left no counts");
  }
}

struct ValgrindRun {
  const Side* side;
  const Workload* workload;
  std::string solver;
  Extent extent;
  FunctionCounts counts{};
};

void count_run(ValgrindRun& run, Seconds timeout) {
  const TemporaryFolder folder;
  const Command valgrind{"env",
                         "PYTHONHASHSEED=0",
                         "valgrind",
                         "-q",
                         "--tool=cachegrind",
                         "--cache-sim=no",
                         "--branch-sim=no",
                         "--trace-children=yes",
                         "--vgdb=no",
                         "--cachegrind-out-file=" + (folder.path() / "%p").string()};
  try {
    if (run.side->launch) {
      run_program(valgrind, *run.side->launch, *run.workload, run.extent, timeout);
    } else {
      Worker(
          run.side->program, timeout, [] {}, valgrind)
          .work_and_exit(run.solver, *run.workload, run.extent);
    }
  } catch (const std::runtime_error& failure) {
    throw InputError("under Valgrind, {} on {} {}", run.solver, run.workload->name, failure.what());
  }
  run.counts = read_counts(folder.path());
}

// The functions that grew most, for one problem or maze.
void name_functions(AbRow& row, std::string_view work, const FunctionCounts& olds,
                    const FunctionCounts& news, double parts) {
  std::vector<std::pair<double, std::string>> growth;
  for (const auto& [function, count] : minus(news, olds)) {
    growth.emplace_back(count / parts, function);
  }
  std::erase_if(growth, [](const auto& function) { return function.first < 1; });
  std::ranges::sort(growth, std::greater());
  growth.resize(std::min<std::size_t>(growth.size(), 5));
  row.causes.push_back(fmt::format("The functions that grew most in {}:", work));
  for (const auto& [count, function] : growth) {
    row.causes.push_back(fmt::format("  +{} in {:.200}", grouped(std::llround(count)), function));
  }
}

}  // namespace

void require_valgrind() {
  try {
    const Process found({"valgrind", "--version"});
  } catch (const InputError&) {
    throw InputError(
        "--instructions needs Valgrind, which runs on Linux; install it with `sudo apt-get install "
        "valgrind` or `conda install -c conda-forge valgrind`");
  }
}

void count_instructions(const std::vector<CountedRow>& rows, const AbSettings& settings,
                        const Progress& progress) {
  // For each row, its places in `runs`: the three extents of OLD, those of NEW, and OLD once more.
  std::vector<std::vector<std::size_t>> places;
  std::vector<ValgrindRun> runs;
  for (const auto& [workload, row] : rows) {
    places.emplace_back();
    for (std::size_t i = 0; i < 7; ++i) {
      const ValgrindRun wanted{&settings.sides[i / 3 % 2], workload, row->solver,
                               i == 6 ? Extent::searching : static_cast<Extent>(i % 3)};
      // Loading is the same for every solver, and a `--program` loads nothing.
      const auto known = std::ranges::find_if(runs, [&](const ValgrindRun& run) {
        return run.side == wanted.side && run.extent == Extent::loading &&
               wanted.extent == Extent::loading &&
               (run.side->launch || run.workload == wanted.workload);
      });
      places.back().push_back(known - runs.begin());
      if (known == runs.end()) {
        runs.push_back(wanted);
      }
    }
  }
  std::mutex reporting;
  in_parallel(runs.size(), usable_cores(), [&](std::size_t i, std::size_t /*thread*/) {
    {
      const std::scoped_lock lock(reporting);
      progress(static_cast<double>(i) / static_cast<double>(runs.size()),
               fmt::format("counting {} on {}", runs[i].solver, runs[i].workload->name));
    }
    count_run(runs[i], settings.timeout * valgrind_slowdown);
  });

  for (std::size_t r = 0; r < rows.size(); ++r) {
    AbRow& row = *rows[r].row;
    const auto step = [&](std::size_t from, std::size_t to) {
      return minus(runs[places[r][to]].counts, runs[places[r][from]].counts);
    };
    const auto problems = static_cast<double>(row.problems);
    const auto compare = [&](GateIndex gate, std::string_view work, std::size_t from, double base) {
      const double before = total_of(step(from, from + 1)) / problems + base;
      const double after = total_of(step(from + 3, from + 4)) / problems + base;
      const double ratio = std::max(after, 1.0) / std::max(before, 1.0);
      if (row.results[gate]
              .emplace(GateResult{before, after, {ratio, ratio, ratio}})
              .fails(settings.gates[gate])) {
        name_functions(row, work, step(from, from + 1), step(from + 3, from + 4), problems);
      }
    };
    compare(search_gate, "one search", 1, 0);
    // Preparing is held together with searching, so that a few instructions more in a preparation
    // that does next to nothing are no regression.
    compare(prepare_gate, "preparing for one problem", 0, row.results[search_gate]->old_value);
    row.verdict = verdict_of(row, settings);
    if (const double gap = std::abs(total_of(step(2, 6)) / total_of(step(1, 2)));
        !(gap <= repeatable_within)) {
      row = {row.workload, row.solver, row.problems, AbVerdict::inconclusive,
             fmt::format("two counts of the old side differ by {:.2f}%, so its instructions do not "
                         "repeat. Time it instead.",
                         100 * gap)};
    }
  }
}

}  // namespace mazebench::harness
