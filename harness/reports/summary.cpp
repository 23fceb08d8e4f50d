#include "harness/reports/summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Up to here, repeating one search was measured to make it up to three times as fast.
constexpr std::size_t small_maze_cells = std::size_t{128} * 128;

bool is_timed(const WorkloadResult& workload) {
  return std::ranges::any_of(workload.rows, [](const Row& row) { return row.timing.has_value(); });
}

}  // namespace

std::string to_text(const Machine& machine) {
  return fmt::format("{}: {}, {}, {}, {}", machine.host, machine.processor,
                     counted(machine.cores, "core"), machine.compiler,
                     machine.build_type.empty() ? "no build type" : machine.build_type);
}

std::string_view to_text(Method method) {
  if (method == Method::replay) {
    return "Each time is the median of repetitions made one after the other, in which one instance "
           "of the solver answered the same problems again and again.";
  }
  return method == Method::fresh_process
             ? "Each problem was timed alone, in rounds spread over the whole run, and its best "
               "times count. Every round had a new process, so that no answer could be remembered. "
               "Slow calls that come now and then are added."
             : "Each problem was timed alone, in rounds spread over the whole run, and its best "
               "times count. Every round had a new instance of the solver, all in one process. "
               "Slow calls that come now and then are added.";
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
