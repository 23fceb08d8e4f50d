#include "harness/check/grade.hpp"

#include <algorithm>

#include "harness/check/random_grids.hpp"
#include "harness/check/report.hpp"
#include "harness/programs/program.hpp"
#include "harness/programs/starters.hpp"
#include "harness/run/parallel.hpp"

namespace mazebench::harness {
namespace {

constexpr int problems_measured = 12;
constexpr Size size_measured{64, 64};

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder,
                                              std::error_code& error) {
  std::vector<std::filesystem::path> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    if (std::error_code broken;
        entry.is_directory(broken) && !name.starts_with('.') && !name.starts_with("__")) {
      found.push_back(entry.path());
    }
  }
  std::ranges::sort(found);
  return found;
}

// An archive often unpacks to one more folder.
std::filesystem::path starter_in(const std::filesystem::path& folder) {
  std::error_code unreadable;
  std::vector<std::filesystem::path> inner = folders_in(folder, unreadable);
  std::erase_if(inner, [](const std::filesystem::path& each) { return !language_in(each); });
  return !language_in(folder) && inner.size() == 1 ? inner.front() : folder;
}

// On problems of its own, which the program meets once each. Those whose expansions are counted
// come first, and warm it up.
void measure(const Solver& solver, const CheckOptions& terms, Grade& grade) {
  const Rules rules = terms.rules;
  const Solver astar = builtin_solvers().at("astar");
  const Prepare prepare = solver.instantiate();
  generation::Random random(terms.problems.seed);
  double expanded = 0;
  double expanded_by_astar = 0;
  std::chrono::duration<double, std::nano> time{};
  for (int i = 0; i < 2 * problems_measured; ++i) {
    const Problem problem = scattered_grid(random, size_measured, rules, terms.problems.ground);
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

Grade grade_one(const Submission& submission, const CheckOptions& terms,
                const std::vector<Group>& groups) {
  const Solver solver = terms.applied_to(
      solver_of({submission.name, submission.folder.string()}, terms.rules, terms.timeout));
  const CheckResult result =
      check(solver, terms, groups, [](double /*done*/, std::string_view /*what*/) {});
  Grade grade{.name = submission.name,
              .verdict = std::string(result.verdict()),
              .language = std::string(language_in(submission.folder).value_or("")),
              .algorithm = result.behaviour.name,
              .score = score_of(result, terms).value_or(Score{}).total(),
              .report = check_text(terms, result, false)};
  if (!result.passed()) {
    const Attempt& failure = result.counterexamples.front().attempt;
    grade.cause = failure.cause.value_or(failure.what);
    grade.maze = failure_as_maze(failure, terms.expected);
  }
  try {
    if (std::ranges::all_of(result.counterexamples, [](const Counterexample& each) {
          return each.attempt.answered() || each.attempt.best.size() <= 1;
        })) {
      measure(solver, terms, grade);
    }
  } catch (const NoAnswer&) {
    return grade;  // without its figures
  }
  return grade;
}

}  // namespace

std::vector<Submission> submissions_in(const std::filesystem::path& folder,
                                       const std::filesystem::path& except) {
  std::error_code error;
  std::vector<Submission> submissions;
  for (const std::filesystem::path& each : folders_in(folder, error)) {
    if (std::error_code missing; !std::filesystem::equivalent(each, except, missing)) {
      submissions.push_back({each.filename().string(), starter_in(each)});
    }
  }
  if (error) {
    throw InputError("{}: cannot read the folder: {}", folder.string(), error.message());
  }
  if (std::ranges::none_of(submissions, [](const Submission& each) {
        return language_in(each.folder).has_value();
      })) {
    throw InputError("{}: expected a folder for each student, as `mazebench starter` makes",
                     folder.string());
  }
  return submissions;
}

std::vector<Grade> grade(const std::vector<Submission>& submissions, const CheckOptions& terms,
                         int jobs, const Progress& progress) {
  const std::vector<Group> groups = make_groups(terms.problems, terms.rules);
  std::vector<Grade> grades(submissions.size());
  in_parallel(submissions.size(), jobs, [&](std::size_t i, std::size_t thread) {
    if (thread == 0) {
      progress(static_cast<double>(i) / static_cast<double>(submissions.size()), "grading");
    }
    try {
      grades[i] = grade_one(submissions[i], terms, groups);
    } catch (const std::exception& error) {
      grades[i] = {.name = submissions[i].name, .cause = error.what()};
    }
  });
  return grades;
}

}  // namespace mazebench::harness
