#include "harness/grade/grade.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "harness/check/random_grids.hpp"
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
class PrivateCopy {
 public:
  PrivateCopy(const Language& language, const FileContents& files, Confinement limits)
      : language_(&language), confinement_(std::move(limits)) {
    confinement_.folder = folder_.path();
    for (const auto& [path, content] : files) {
      folder_.write(path, content);
    }
    folder_.write(language.runner, language.text_of(language.runner));
  }

  // It must not outlive this object.
  Solver build(Rules rules, Seconds timeout) {
    const std::filesystem::path& folder = folder_.path();
    return solver_of(language_->build({folder, folder / language_->runner, folder}, &confinement_),
                     rules, timeout);
  }

  std::optional<Limit> limit_met() const { return confinement_.limit_met; }
  bool is_disk_full() const {
    return std::filesystem::space(folder_.path()).available >> 20U < most_folder_mb;
  }

  // So that a second run gives the same page.
  std::string without_folder(std::string text) const {
    const std::string folder = (folder_.path() / "").string();
    for (std::size_t at = 0; (at = text.find(folder, at)) != std::string::npos;) {
      text.erase(at, folder.size());
    }
    return text;
  }

 private:
  const Language* language_;
  TemporaryFolder folder_;
  Confinement confinement_;
};

// Why this machine cannot run the unchanged starter. Empty if it can.
std::string fault_of(const Language& language, const GradingSettings& settings) {
  const Rules rules = settings.options.rules;
  generation::Random random(1);
  const Problem problem = scattered_grid(random, std::nullopt, rules);
  std::string fault = "it gives a wrong path";
  try {
    PrivateCopy copy(
        language, {{std::string(language.solver), std::string(language.text_of(language.solver))}},
        settings.confinement);
    try {
      const Answer answer = copy.build(rules, Seconds(60)).solve(problem, rules);
      if (keeps_promise(problem, rules, Promise::any, answer.path)) {
        return "";
      }
    } catch (const NoAnswer& none) {
      const std::vector<std::string_view> lines = last_lines(none.errors, 1);
      fault = copy.limit_met() == Limit::memory
                  ? "it needs a larger --memory"
                  : fmt::format("it {}{}{}", none.what(), lines.empty() ? "" : ": ",
                                lines.empty() ? "" : lines[0]);
    }
  } catch (const std::exception& error) {
    fault = error.what();
  }
  return fmt::format("the {} starter does not run on this machine: {}", language.name, fault);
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
      throw std::runtime_error(fault);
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
  std::chrono::duration<double, std::nano> time{};
  for (int i = 0; i < 2 * problems_measured; ++i) {
    if (Deadline::clock::now() > deadline) {
      return;
    }
    const Problem problem = scattered_grid(random, size_measured, rules, options.problems.ground);
    const Search search = prepare(*problem.maze, rules);
    const auto begin = std::chrono::steady_clock::now();
    const Answer answer = search(problem.start, problem.goal, nullptr);
    const auto end = std::chrono::steady_clock::now();
    // It is easy to be fast without finding the way.
    if (!keeps_promise(problem, rules, Promise::any, answer.path)) {
      return;
    }
    if (i < problems_measured) {
      expanded += static_cast<double>(answer.counts.expanded.value_or(0));
      expanded_by_astar += static_cast<double>(astar.solve(problem, rules).counts.expanded.value());
    } else {
      time += end - begin;
    }
  }
  grade.expansions = expanded > 0 ? std::optional(expanded / expanded_by_astar) : std::nullopt;
  grade.time_ns = time.count() / problems_measured;
}

std::string limit_text(Limit limit, int memory_mb) {
  switch (limit) {
    case Limit::memory:
      return fmt::format("it met the limit of {} MB of memory", memory_mb);
    case Limit::disk:
      return fmt::format("it met the limit of {} MB of files in its folder", most_folder_mb);
    case Limit::files:
      return "it met the limit on files: it may use only those in its own folder";
    case Limit::network:
      return "it met the limit on the network: it may open no connection";
    case Limit::processes:
      break;
  }
  return fmt::format("it met the limit on processes: it may have one, with {} threads",
                     most_threads);
}

void run_hand_in(const SolverSources& sources, const GradingSettings& settings,
                 const std::vector<Group>& groups, Grade& grade) {
  const CheckOptions& options = settings.options;
  PrivateCopy copy(*sources.language, sources.files, settings.confinement);
  Solver solver = copy.build(options.rules, options.timeout);
  try {
    solver = options.applied_to(solver);
  } catch (const InputError& declared) {
    throw UnusableHandIn("{}", declared.what());
  }
  const Deadline deadline = deadline_in(options.total_time.value_or(default_total_time));
  const CheckResult result =
      check(solver, options, groups,
            [](double /*done*/, std::string_view /*what*/) { stop_if_interrupted(); });
  const bool has_answered = std::ranges::all_of(
      result.counterexamples, [](const auto& each) { return each.attempt.answered(); });
  if (!has_answered && copy.is_disk_full()) {
    throw std::runtime_error(fmt::format(
        "it failed while the temporary folder's disk had under {} MB free", most_folder_mb));
  }
  grade.verdict = result.verdict();
  grade.cause = copy.without_folder(result.summary());
  grade.score = score_of(result, options);
  grade.algorithm = result.behaviour.name;
  grade.report = copy.without_folder(check_text(options, result, false));
  if (grade.limit = copy.limit_met(); grade.limit) {
    grade.cause = limit_text(*grade.limit, options.memory_mb);
  }
  if (!result.counterexamples.empty() && !result.counterexamples[0].attempt.is_before_any_maze) {
    grade.maze = failure_as_maze(result.counterexamples[0].attempt, options.expected);
  }
  try {
    if (std::ranges::all_of(result.counterexamples, [](const Counterexample& each) {
          return each.attempt.answered() || each.attempt.best.size() <= 1;
        })) {
      measure(solver, options, deadline, grade);
    }
  } catch (const NoAnswer&) {
    return;  // without its figures
  }
}

Grade grade_one(const HandIn& hand_in, const GradingSettings& settings,
                const std::vector<Group>& groups, Toolchains& toolchains) {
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
      run_hand_in(sources, settings, groups, grade);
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
               const std::vector<Group>& groups,
               const std::function<void(std::size_t hand_in, Grade grade)>& graded) {
  Toolchains toolchains;
  std::mutex one_at_a_time;
  in_parallel(hand_ins.size(), settings.jobs, [&](std::size_t i, std::size_t /*thread*/) {
    Grade grade = grade_one(hand_ins[i], settings, groups, toolchains);
    stop_if_interrupted();  // or it would count as the hand-in's crash
    const std::scoped_lock lock(one_at_a_time);
    graded(i, std::move(grade));
  });
}

}  // namespace mazebench::harness
