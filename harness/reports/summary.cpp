#include "harness/reports/summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Up to here, repeating one search was measured to make it up to three times as fast.
constexpr std::size_t small_maze_cells = std::size_t{128} * 128;

bool is_timed(const WorkloadResult& workload) {
  return std::ranges::any_of(workload.rows, [](const Row& row) { return row.timing.has_value(); });
}

// What `measure` finds of a solver's rows, at its highest.
struct Worst {
  const WorkloadResult* workload;
  const Row* row;
  double value;
};

using RowValue = std::function<double(const WorkloadResult&, const Row&)>;

// For each solver of which `measure` finds more than 0.
std::vector<Worst> worst_rows(const Results& results, const RowValue& measure) {
  std::vector<Worst> found;
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      const Worst candidate{&workload, &row, measure(workload, row)};
      const auto known = std::ranges::find_if(
          found, [&](const Worst& worst) { return worst.row->solver == row.solver; });
      if (known != found.end()) {
        *known = candidate.value > known->value ? candidate : *known;
      } else if (candidate.value > 0) {
        found.push_back(candidate);
      }
    }
  }
  return found;
}

std::vector<Worst> worst_timings(const Results& results, double (*measure)(const Timing&)) {
  return worst_rows(results, [&](const WorkloadResult& /*workload*/, const Row& row) {
    return row.timing ? measure(*row.timing) : 0;
  });
}

void note_answers(std::vector<std::string>& lines, const Results& results) {
  const auto is_blind = [](const WorkloadResult& /*workload*/, const Row& row) {
    return row.ignores_terrain ? 1 : 0;
  };
  for (const Worst& worst : worst_rows(results, is_blind)) {
    lines.push_back(
        fmt::format("Note: {} ignores terrain, so there it promises only {}.", worst.row->solver,
                    worst.row->promise == Promise::any ? "some path" : "the fewest moves"));
  }
  const auto excess = [](const WorkloadResult& workload, const Row& row) {
    return workload.cost_ratio(row).value_or(1) - 1;
  };
  for (const Worst& worst : worst_rows(results, excess)) {
    lines.push_back(
        fmt::format("Note: the paths of {} cost {:.{}f}% more than the cheapest on {}, and one "
                    "{:.3f}× as much.",
                    worst.row->solver, 100 * worst.value, worst.value < 0.001 ? 4 : 1,
                    worst.workload->name, *worst.workload->worst_ratio(*worst.row)));
  }
}

void note_timings(std::vector<std::string>& lines, const Results& results) {
  for (const Worst& worst : worst_timings(
           results, [](const Timing& timing) { return timing.is_round_trip ? 1.0 : 0; })) {
    lines.push_back(
        fmt::format("Note: {} gave no time that could be believed, so it was timed from outside, "
                    "with its reading and printing.",
                    worst.row->solver));
  }

  for (const Worst& worst : worst_timings(results, [](const Timing& timing) {
         return timing.is_program && timing.memory_bytes ? 1.0 : 0;
       })) {
    lines.push_back(
        fmt::format("Note: the memory of {} is its whole process, so it does not compare with a "
                    "linked solver's.",
                    worst.row->solver));
  }

  std::set<std::string_view> methods;
  std::vector<double> spreads;
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      if (row.timing) {
        methods.insert(word(row.timing->method));
        spreads.push_back(row.timing->spread());
      }
    }
  }
  if (methods.contains(word(Method::instance_per_sample))) {
    lines.emplace_back(
        "Note: linked solvers ran in one process, so a static cache counts as speed.");
  }
  if (methods.size() > 1) {
    lines.push_back(fmt::format(
        "Note: the times were taken by different methods ({}); compare only those of one.",
        fmt::join(methods, ", ")));
  }
  if (!spreads.empty() && median(spreads) > 0.1) {
    lines.push_back(
        fmt::format("Note: the run was disturbed: the median spread of these times is {:.0f}%. The "
                    "machine's speed varied.",
                    100 * median(spreads)));
  }
}

}  // namespace

std::string to_text(const Machine& machine) {
  return fmt::format("{}: {}, {}, {}, {}", machine.host, machine.processor,
                     counted(machine.cores, "core"), machine.compiler,
                     machine.build_type.empty() ? "no build type" : machine.build_type);
}

std::string to_text(Method method) {
  if (method == Method::replay) {
    return "Each time is the median of repetitions made one after the other, in which one instance "
           "of the solver answered the same problems again and again.";
  }
  if (method < Method::process_per_sample) {
    return "Each problem was timed alone, in rounds spread over the whole run, and the lower "
           "decile "
           "of its times counts. Slow calls that come now and then were added.";
  }
  return fmt::format(
      "Each time is the median of samples spread over the whole run. In a sample, a new {} warms "
      "up on other mazes, and then answers each problem once.",
      method == Method::process_per_sample ? "process" : "instance of the solver");
}

std::vector<std::string> notes(const Results& results) {
  std::vector<std::string> lines;
  std::vector<std::string_view> lone_mazes;
  for (const WorkloadResult& workload : results.workloads) {
    for (const Row& row : workload.rows) {
      if (row.status == Status::failed) {
        lines.push_back(fmt::format("FAILED: {}: {}", workload.name, row.reason));
      } else if (row.status == Status::skipped) {
        lines.push_back(fmt::format("Skipped: {}: {} {}.", workload.name, row.solver, row.reason));
      }
    }
    if (is_timed(workload) && workload.origin.count == 1 &&
        workload.origin.size.cells() <= small_maze_cells) {
      lone_mazes.push_back(workload.name);
    }
  }
  note_answers(lines, results);
  note_timings(lines, results);
  if (!lone_mazes.empty()) {
    lines.push_back(fmt::format(
        "Note: the times of {} mean little: the processor learns one small maze by heart.",
        fmt::join(lone_mazes, ", ")));
  }
  if (std::ranges::any_of(results.machines, [](const Machine& machine) {
        return machine.build_type == "Debug" || machine.build_type.empty();
      })) {
    lines.emplace_back("Note: times from a Debug or unoptimised build mean little; use Release.");
  }
  if (results.machines.size() > 1) {
    lines.emplace_back("Note: the times come from different machines; compare only those of one.");
    for (std::size_t i = 0; i < results.machines.size(); ++i) {
      lines.push_back(fmt::format("Machine {} is {}.", i + 1, to_text(results.machines[i])));
    }
  }
  return lines;
}

std::vector<std::string> slowest_problems(const Results& results) {
  const auto longest = [](const Timing& timing) {
    return timing.problems_ns.size() > 1 ? timing.problems_ns[*timing.slowest()] : 0;
  };
  std::vector<std::string> lines;
  for (const Worst& worst : worst_timings(results, longest)) {
    lines.push_back(fmt::format("The slowest for {} is problem {} of {}, at {}:", worst.row->solver,
                                *worst.row->timing->slowest(), worst.workload->name,
                                duration_text(worst.value)));
    lines.push_back("  " + worst.row->slowest_command);
  }
  return lines;
}

std::string verification_summary(const Results& results) {
  std::uint64_t problems = 0;
  std::uint64_t answers = 0;
  std::uint64_t published = 0;
  for (const WorkloadResult& workload : results.workloads) {
    problems += workload.origin.count;
    answers += workload.origin.count * std::ranges::count(workload.rows, Status::ok, &Row::status);
    published += workload.published_lengths;
  }
  const std::size_t failed = results.count(Status::failed);
  const std::size_t skipped = results.count(Status::skipped);
  const std::string skips = skipped > 0 ? fmt::format("; {} skipped", counted(skipped, "row")) : "";
  if (failed > 0) {
    return fmt::format("Verification FAILED for {} of {}{}.", failed,
                       counted(failed + results.count(Status::ok), "row"), skips);
  }
  if (answers == 0) {
    return fmt::format("Nothing was verified{}.", skips);
  }
  return fmt::format(
      "Verified {} to {}: all paths legal, all promises kept{}{}.", counted(answers, "answer"),
      counted(problems, "problem"),
      published > 0 ? ", " + counted(published, "published length") + " matched" : "", skips);
}

}  // namespace mazebench::harness
