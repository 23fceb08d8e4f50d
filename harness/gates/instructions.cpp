#include "harness/gates/instructions.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>

#include "harness/gates/worker.hpp"
#include "harness/programs/session.hpp"
#include "harness/run/parallel.hpp"
#include "harness/system/disk.hpp"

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

// Counts are exact, so a few generated mazes are enough, and Valgrind is slow.
Workload part_to_count(Workload workload, const Plan& plan) {
  if (Origin& origin = workload.origin; plan.common.count == 0 && origin.source != Source::file) {
    const std::size_t few = 8 * Size{64, 64}.cells() / origin.size.cells();
    origin.count = std::min(origin.count, std::clamp<std::size_t>(few, 1, 8));
  }
  return workload;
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

// What was counted, to each extent.
struct SideCounts {
  const FunctionCounts* loaded;
  const FunctionCounts* prepared;
  const FunctionCounts* searched;

  FunctionCounts preparing() const { return minus(*prepared, *loaded); }
  FunctionCounts searching() const { return minus(*searched, *prepared); }
};

struct RowCounts {
  AbRow* row;
  SideCounts before;
  SideCounts after;
  const FunctionCounts* before_again;
};

void name_functions(AbRow& row, std::string_view work, const FunctionCounts& increase) {
  std::multimap<double, std::string, std::greater<>> functions;
  for (const auto& [function, count] : increase) {
    functions.emplace(count / static_cast<double>(row.problems), function);
  }
  row.causes.push_back(fmt::format("The functions that grew most in {}:", work));
  for (int shown = 0; const auto& [count, function] : functions) {
    if (count >= 1 && ++shown <= 5) {
      row.causes.push_back(fmt::format("  +{} in {:.200}", grouped(std::llround(count)), function));
    }
  }
}

void judge_counts(const RowCounts& counts, const AbSettings& settings) {
  const SideCounts& before = counts.before;
  const SideCounts& after = counts.after;
  AbRow& row = *counts.row;
  const double gap = std::abs(total_of(minus(*counts.before_again, *before.searched)) /
                              total_of(before.searching()));
  if (!(gap <= repeatable_within)) {
    row.results = {};
    row.reason = fmt::format(
        "two counts of the old side differ by {:.2f}%, so its instructions do not repeat. Time it "
        "instead.",
        100 * gap);
    return;
  }
  const auto compare = [&](GateIndex gate, std::string_view work, const FunctionCounts& olds,
                           const FunctionCounts& news, double base) {
    const double from = total_of(olds) / static_cast<double>(row.problems) + base;
    const double to = total_of(news) / static_cast<double>(row.problems) + base;
    const double ratio = std::max(to, 1.0) / std::max(from, 1.0);
    row.results[gate] = {from, to, {ratio, ratio, ratio}};
    if (row.results[gate]->fails(settings.gates[gate])) {
      name_functions(row, work, minus(news, olds));
    }
  };
  compare(search_gate, "one search", before.searching(), after.searching(), 0);
  // Preparing is held together with searching, so that a few instructions more in a preparation
  // that does next to nothing are no regression.
  compare(prepare_gate, "preparing for one problem", before.preparing(), after.preparing(),
          row.results[search_gate]->old_value);
  row.verdict = verdict_of(row, settings);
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

void count_instructions(const std::vector<PairedSamples>& pairs, const AbSettings& settings,
                        const Progress& progress) {
  std::map<const Workload*, Workload> parts;
  for (const PairedSamples& pair : pairs) {
    const Workload* const whole = pair.sides[0].workload;
    parts[whole] = part_to_count(*whole, settings.plan);
    pair.row->problems = parts[whole].origin.count;
  }
  std::deque<ValgrindRun> runs;
  const auto plan_run = [&](const Side& side, const PairedSamples& pair, Extent extent) {
    const Workload* const workload = &parts.at(pair.sides[0].workload);
    // Loading is the same for every solver, and a `--program` loads nothing.
    const auto known = std::ranges::find_if(runs, [&](const ValgrindRun& run) {
      return extent == Extent::loading && run.extent == extent && run.side == &side &&
             (side.launch || run.workload == workload);
    });
    return known != runs.end()
               ? &known->counts
               : &runs.emplace_back(ValgrindRun{&side, workload, pair.row->solver, extent}).counts;
  };
  const auto plan_side = [&](const Side& side, const PairedSamples& pair) {
    return SideCounts{plan_run(side, pair, Extent::loading),
                      plan_run(side, pair, Extent::preparing),
                      plan_run(side, pair, Extent::searching)};
  };
  std::vector<RowCounts> rows;
  for (const PairedSamples& pair : pairs) {
    const auto& [before, after] = settings.sides;
    rows.push_back({pair.row, plan_side(before, pair), plan_side(after, pair),
                    plan_run(before, pair, Extent::searching)});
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
  std::ranges::for_each(rows, [&](const RowCounts& row) { judge_counts(row, settings); });
}

}  // namespace mazebench::harness
