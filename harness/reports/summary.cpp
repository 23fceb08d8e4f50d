#include "harness/reports/summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Up to here, repeating one search was measured to make it up to three times as fast.
constexpr std::size_t small_maze_cells = std::size_t{128} * 128;

struct Worst {
  double value = 0;
  const WorkloadResult* workload = nullptr;
  const Row* row = nullptr;
};

// For each solver, the row of which `measure` is highest, if that is above 0.
std::map<std::string_view, Worst> worst_rows(const Results& results, auto measure) {
  std::map<std::string_view, Worst> worst;
  for (const WorkloadRow each : results.rows()) {
    if (const double value = measure(each); value > 0 && value > worst[each.row.solver].value) {
      worst[each.row.solver] = {value, &each.workload, &each.row};
    }
  }
  return worst;
}

// What the row's figures must be read with. Many rows may give the same sentence.
void add_caveats(std::set<std::string>& caveats, const Origin& origin, const Row& row) {
  if (row.ignores_terrain) {
    caveats.insert(fmt::format("{} ignores terrain, so there it promises only {}", row.solver,
                               row.promise == Promise::any ? "some path" : "the fewest moves"));
  }
  if (!row.timing) {
    return;
  }
  if (row.timing->is_round_trip) {
    caveats.insert(row.solver +
                   " gave no time that could be believed, so it was timed from outside, "
                   "with its reading and printing");
  }
  if (row.timing->is_program && row.timing->memory_bytes) {
    caveats.insert(
        fmt::format("the memory of {} is its whole process, so it does not compare with a "
                    "linked solver's",
                    row.solver));
  }
  if (row.timing->method == Method::instance_per_sample) {
    caveats.insert("linked solvers ran in one process, so a static cache counts as speed");
  }
  if (origin.count == 1 && origin.size.cells() <= small_maze_cells) {
    caveats.insert("times on one small maze mean little, as the processor learns it by heart");
  }
}

std::set<std::string> caveats_of(const Results& results) {
  std::set<std::string> caveats;
  std::set<std::string_view> methods;
  std::vector<double> spreads;
  for (const auto& [workload, row] : results.rows()) {
    add_caveats(caveats, workload.origin, row);
    if (row.timing) {
      methods.insert(word(row.timing->method));
      spreads.push_back(row.timing->spread());
    }
  }
  const auto excess = [](WorkloadRow of) { return of.workload.cost_ratio(of.row).value_or(1) - 1; };
  for (const auto& [solver, worst] : worst_rows(results, excess)) {
    caveats.insert(fmt::format(
        "the paths of {} cost {:.{}f}% more than the cheapest on {}, and one {:.3f}× as much",
        solver, 100 * worst.value, worst.value < 0.001 ? 4 : 1, worst.workload->name,
        *worst.workload->worst_ratio(*worst.row)));
  }
  if (methods.size() > 1) {
    caveats.insert(
        fmt::format("the times were taken by different methods ({}); compare only those of one",
                    fmt::join(methods, ", ")));
  }
  if (!spreads.empty() && median(spreads) > 0.1) {
    caveats.insert(fmt::format("the run was disturbed: the median spread of these times is {:.0f}%",
                               100 * median(spreads)));
  }
  for (const Machine& machine : results.machines) {
    if (machine.build_type == "Debug" || machine.build_type.empty()) {
      caveats.insert("times from a Debug or unoptimised build mean little; use Release");
    }
  }
  return caveats;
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
           "decile of its times counts. Slow calls that come now and then were added.";
  }
  return fmt::format(
      "Each time is the median of samples spread over the whole run. In a sample, a new {} warms "
      "up on other mazes, and then answers each problem once.",
      method == Method::process_per_sample ? "process" : "instance of the solver");
}

std::vector<std::string> notes(const Results& results) {
  std::vector<std::string> lines;
  for (const auto& [workload, row] : results.rows()) {
    if (row.status == Status::failed) {
      lines.push_back(fmt::format("FAILED: {}: {}", workload.name, row.reason));
    } else if (row.status == Status::skipped) {
      lines.push_back(fmt::format("Skipped: {}: {} {}.", workload.name, row.solver, row.reason));
    }
  }
  for (const std::string& caveat : caveats_of(results)) {
    lines.push_back(fmt::format("Note: {}.", caveat));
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
  const auto longest = [](WorkloadRow of) {
    const std::optional<Timing>& timing = of.row.timing;
    return timing && timing->problems_ns.size() > 1 ? std::ranges::max(timing->problems_ns) : 0;
  };
  std::vector<std::string> lines;
  for (const auto& [solver, worst] : worst_rows(results, longest)) {
    lines.push_back(fmt::format("The slowest for {} is problem {} of {}, at {}:", solver,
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
