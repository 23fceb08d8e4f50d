#include "harness/grade/grade.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <map>
#include <mutex>
#include <utility>

#include "harness/check/edge_cases.hpp"
#include "harness/check/report.hpp"
#include "harness/grade/sources.hpp"
#include "harness/programs/program.hpp"
#include "harness/run/parallel.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

constexpr int problems_measured = 12;
constexpr Size size_measured{64, 64};

// A hand-in's files in a folder of their own, with our runner: its own could report any search.
struct PrivateCopy {
  Confinement confinement;
  TemporaryFolder folder{};

  // The solver must not outlive this object.
  Solver build(const SolverSources& sources, Rules rules, Seconds timeout) {
    const Language& language = *sources.language;
    const std::filesystem::path& path = confinement.folder = folder.path();
    for (const auto& [name, content] : sources.files) {
      folder.write(name, content);
    }
    folder.write(language.runner, language.text_of(language.runner));
    return solver_of(language.build({path, path / language.runner, path}, &confinement), rules,
                     timeout);
  }
};

// Why this machine cannot run the unchanged starter. Empty if it can.
std::string fault_of(const Language& language, const GradingSettings& settings) {
  const Rules rules = settings.options.rules;
  const Problem problem = edge_cases::ring(8);
  SolverSources starter{&language};
  starter.files[std::string(language.solver)] = language.text_of(language.solver);
  PrivateCopy copy{settings.confinement};
  try {
    const Answer answer = copy.build(starter, rules, Seconds(60)).solve(problem, rules);
    return keeps_promise(problem, rules, Promise::any, answer.path) ? "" : "it gives a wrong path";
  } catch (const NoAnswer& none) {
    return copy.confinement.limit_met == Limit::memory
               ? "it needs a larger --memory"
               : fmt::format("it {}{}{}", none.what(), none.errors.empty() ? "" : ": ",
                             fmt::join(last_lines(none.errors, 1), ""));
  } catch (const std::exception& error) {
    return error.what();
  }
}

// Tries each language once, when a hand-in first needs it.
class Toolchains {
 public:
  void require(const Language& language, const GradingSettings& settings) {
    const std::scoped_lock lock(mutex_);
    if (!faults_.contains(language.name)) {
      faults_[language.name] = fault_of(language, settings);
    }
    if (const std::string& fault = faults_[language.name]; !fault.empty()) {
      throw InputError("the {} starter does not run on this machine: {}", language.name, fault);
    }
  }

 private:
  std::mutex mutex_;
  std::map<std::string_view, std::string> faults_;
};

// On problems of its own, which the program meets once each. Those whose expansions are counted
// come first, and warm it up.
void measure(const Solver& solver, const CheckOptions& options, Deadline deadline, Grade& grade) {
  const Rules rules = options.rules;
  const Solver astar = builtin_solvers().at("astar");
  const Prepare prepare = solver.instantiate();
  generation::Random random(options.problems.seed);
  double expanded = 0;
  double expanded_by_astar = 0;
  double time_ns = 0;
  for (int i = 0; i < 2 * problems_measured; ++i) {
    if (Deadline::clock::now() > deadline) {
      return;
    }
    const Problem problem = scattered_grid(random, size_measured, rules, options.problems.ground);
    const Search search = prepare(*problem.maze, rules);
    Answer answer;
    const double took =
        nanoseconds_for([&] { answer = search(problem.start, problem.goal, nullptr); });
    // It is easy to be fast without finding the way.
    if (!keeps_promise(problem, rules, Promise::any, answer.path)) {
      return;
    }
    if (i < problems_measured) {
      expanded += static_cast<double>(answer.counts.expanded.value_or(0));
      expanded_by_astar += static_cast<double>(astar.solve(problem, rules).counts.expanded.value());
    } else {
      time_ns += took;
    }
  }
  grade.expansions = expanded > 0 ? std::optional(expanded / expanded_by_astar) : std::nullopt;
  grade.time_ns = time_ns / problems_measured;
}

void name_limit(Limit limit, int memory_mb, Grade& grade) {
  // In the order of the enumeration.
  const auto limits = std::to_array<std::pair<std::string, std::string>>({
      {"memory", fmt::format("of {} MB of memory", memory_mb)},
      {"disk", fmt::format("of {} MB of files in its folder", most_folder_mb)},
      {"files", "on files: it may use only those in its own folder"},
      {"network", "on the network: it may open no connection"},
      {"processes", fmt::format("on processes: it may have one, with {} threads", most_threads)},
  });
  const auto& [name, text] = limits.at(static_cast<std::size_t>(limit));
  grade.limit = name;
  grade.cause = "it met the limit " + text;
}

void run_hand_in(const SolverSources& sources, const GradingSettings& settings, Grade& grade) {
  const CheckOptions& options = settings.options;
  PrivateCopy copy{settings.confinement};
  Solver solver = copy.build(sources, options.rules, options.timeout);
  try {
    solver = options.applied_to(solver);
  } catch (const InputError& declared) {
    throw UnusableHandIn("{}", declared.what());
  }
  const Deadline deadline = deadline_in(options.total_time.value_or(default_total_time));
  const CheckResult result =
      check(solver, options, settings.groups,
            [](double /*done*/, std::string_view /*what*/) { stop_if_interrupted(); });
  bool is_measurable = true;
  for (const auto& [failure, group] : result.counterexamples) {
    if (!failure.answered() && space(copy.folder.path()).available >> 20U < most_folder_mb) {
      throw InputError("it failed while the temporary folder's disk had under {} MB free",
                       most_folder_mb);
    }
    is_measurable = is_measurable && (failure.answered() || failure.best.size() <= 1);
  }
  // Without the folder's name, a second run gives the same page.
  const std::string folder = (copy.folder.path() / "").string();
  grade.verdict = result.verdict();
  grade.cause = boost::erase_all_copy(result.summary(), folder);
  grade.score = score_of(result, options);
  grade.algorithm = result.behaviour.name;
  grade.report = boost::erase_all_copy(check_text(options, result, false), folder);
  if (copy.confinement.limit_met) {
    name_limit(*copy.confinement.limit_met, options.memory_mb, grade);
  }
  if (const Attempt* first = result.first_failure();
      first != nullptr && !first->is_before_any_maze) {
    grade.maze = failure_as_maze(*first, options.expected);
  }
  try {
    if (is_measurable) {
      measure(solver, options, deadline, grade);
    }
  } catch (const NoAnswer&) {
    return;  // without its figures
  }
}

Grade grade_one(const HandIn& hand_in, const GradingSettings& settings, Toolchains& toolchains) {
  Grade grade;
  if (hand_in.is_late) {
    grade.notes.emplace_back("It was handed in late.");
  }
  try {
    const SolverSources sources = sources_of(hand_in.files);
    grade.language = sources.language->name;
    grade.notes.insert(grade.notes.end(), sources.notes.begin(), sources.notes.end());
    if (sources.is_unchanged) {
      grade.verdict = "unchanged";
      grade.cause = "the solver is the starter's file, unchanged";
      grade.score = zero_score(settings.options);
    } else {
      toolchains.require(*sources.language, settings);
      run_hand_in(sources, settings, grade);
    }
  } catch (const UnusableHandIn& error) {
    return {.verdict = "review",
            .cause = error.what(),
            .language = grade.language,
            .notes = grade.notes};
  } catch (const std::exception& error) {
    return {.cause = error.what(), .language = grade.language, .notes = grade.notes};
  }
  return grade;
}

}  // namespace

void grade_all(const std::vector<HandIn>& hand_ins, const GradingSettings& settings,
               const std::function<void(std::size_t hand_in, Grade grade)>& graded) {
  Toolchains toolchains;
  std::mutex one_at_a_time;
  in_parallel(hand_ins.size(), settings.jobs, [&](std::size_t i, std::size_t /*thread*/) {
    Grade grade = grade_one(hand_ins[i], settings, toolchains);
    stop_if_interrupted();  // or it would count as the hand-in's crash
    const std::scoped_lock lock(one_at_a_time);
    graded(i, std::move(grade));
  });
}

}  // namespace mazebench::harness
