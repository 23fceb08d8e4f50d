#include "harness/run/verify_workload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "harness/run/parallel.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/checked_answer.hpp"
#include "harness/workloads/fingerprint.hpp"

namespace mazebench::harness {
namespace {

// Some scenarios give their lengths to only two decimals.
constexpr double published_tolerance = 0.006;

// The answers to a slice of the problems are held at once.
constexpr std::size_t cells_in_a_slice = std::size_t{1} << 28U;

void add(Row& row, const CheckedAnswer& checked) {
  Totals& totals = *row.totals;
  const Answer& answer = checked.answer;
  const Length length = checked.length();
  row.details.push_back({answer.path.empty() ? std::nullopt : std::optional(length.moves),
                         rounded(length.cost.value(), 6), answer.counts.expanded});
  totals.solved += answer.path.empty() ? 0 : 1;
  totals.moves += length.moves;
  totals.cost = totals.cost + length.cost;
  for (const CountField& field : count_fields) {
    std::optional<std::uint64_t>& total = totals.counts.*field.member;
    const std::optional<std::uint64_t>& count = answer.counts.*field.member;
    if (!total || !count) {
      total.reset();
    } else {
      total = field.member == &Counts::peak_open ? std::max(*total, *count) : *total + *count;
    }
  }
}

// Why the published length of problem i cannot be right, if it has one that is not.
std::optional<std::string> published_fault(const Workload& workload, std::size_t i, Cost best,
                                           const Reference& reference) {
  if (workload.published_lengths.empty()) {
    return std::nullopt;
  }
  const double published = workload.published_lengths[i];
  if (std::abs(best.value() - published) <= published_tolerance) {
    return std::nullopt;
  }
  return fmt::format(
      "differs from the published length {}: {}", published,
      reference.solvable() ? "the cheapest path costs " + to_text(best) : "there is no path");
}

std::string flags_for(const std::string& solver, const RunSettings& settings) {
  const auto program = settings.programs.find(solver);
  return program == settings.programs.end() ? "" : " --program " + shell_word(program->second);
}

class Verification {
 public:
  Verification(const Workload& workload, const RunSettings& settings, const Progress& progress)
      : workload_(workload),
        settings_(settings),
        progress_(progress),
        result_{workload.name, workload.rules, workload.origin} {
    result_.published_lengths = workload.published_lengths.size();
  }

  WorkloadResult run(const std::vector<const Solver*>& solvers, bool no_skip) {
    report();
    for (const Solver* solver : solvers) {
      enter(*solver, no_skip);
    }
    const Origin& origin = workload_.origin;
    const std::size_t cells = origin.size.cells();
    const std::size_t chunk =
        origin.source == Source::file ? origin.count : mazes_at_once(origin.size);
    const std::size_t slice = std::clamp<std::size_t>(cells_in_a_slice / cells, 2, 512);

    for (; first_ < origin.count; first_ += chunk) {
      problems_ =
          problems_of(workload_, {first_, std::min(chunk, origin.count - first_)}, settings_.jobs);
      for (Candidate& candidate : candidates_) {
        candidate.runner = start(*candidate.solver, problems_);
      }
      for (std::size_t i = 0; i < problems_.size(); i += slice) {
        examine({i, std::min(slice, problems_.size() - i)});
      }
      reference_solvers_.clear();
      for (Candidate& candidate : candidates_) {
        candidate.runner.reset();
      }
      problems_.clear();
    }
    result_.fingerprint = fingerprint_.text();
    return std::move(result_);
  }

 private:
  struct Candidate {
    const Solver* solver;
    std::size_t row;
    std::unique_ptr<Runner> runner{};
    std::vector<Answer> answers{};  // to the present slice
    std::optional<SolverFailed> failure{};
  };

  struct MazeReferenceSolver {
    const Maze* maze = nullptr;
    std::optional<ReferenceSolver> reference_solver{};
  };

  void report() {
    const std::scoped_lock lock(reporting_);
    progress_(result_.per_problem(result_.problems.size()), "verifying " + workload_.name);
  }

  void enter(const Solver& solver, bool no_skip) {
    const Ground ground = workload_.origin.ground();
    Row& row =
        result_.rows.emplace_back(Row{solver.name, solver.promise_on(ground, workload_.rules)});
    row.bound = solver.bound_on(ground, workload_.rules);
    row.ignores_terrain = ground == Ground::terrain && solver.terrain == TerrainUse::ignores;
    if (!no_skip && is_too_slow(solver, workload_)) {
      row.status = Status::skipped;
      row.reason = skip_reason;
    } else {
      row.totals = Totals{.counts = {0, 0, 0, 0}};
      candidates_.push_back({&solver, result_.rows.size() - 1});
      promises_cheapest_ = promises_cheapest_ || row.promise == Promise::cheapest;
      needs_ = row.promise == Promise::fewest_moves ? ReferenceSolver::Needs::both : needs_;
    }
  }

  std::unique_ptr<Runner> start(const Solver& solver, std::span<const Problem> problems) {
    return std::make_unique<Runner>(solver, problems, workload_.rules, settings_.isolation,
                                    [this] { report(); });
  }

  bool passes_alone(const Solver& solver, const Problem& problem) {
    const auto ask_alone = [&](std::size_t /*solver*/) {
      return std::move(start(solver, {&problem, 1})->answers({0, 1}).front());
    };
    const Reference reference = prove(problem, reference_solvers_.front());
    return !ask_and_judge(std::array{&solver}, problem, workload_.rules, reference, ask_alone)
                .front()
                .failed();
  }

  // A hang is not waited for twice.
  void fail(const Candidate& candidate, const SolverFailed& failure) {
    const std::size_t i = failure.problem;
    const std::string& name = candidate.solver->name;
    const bool needs_others =
        i > 0 && !failure.is_hang && passes_alone(*candidate.solver, problems_[i]);
    fail_row(
        result_.rows[candidate.row], workload_.label(first_ + i),
        failure.what() + std::string(needs_others ? ", though it passes that problem alone" : ""),
        needs_others ? command_for_all(workload_, "verify", name, settings_)
                     : command_to_solve(workload_, first_ + i, name, settings_));
  }

  static void ask(Candidate& candidate, Slice slice) {
    try {
      candidate.answers = candidate.runner->answers(slice);
    } catch (const SolverFailed& failure) {
      candidate.failure = failure;
      candidate.runner.reset();
    }
  }

  Reference prove(const Problem& problem, MazeReferenceSolver& own) const {
    if (own.maze != problem.maze.get()) {
      own.maze = problem.maze.get();
      own.reference_solver.emplace(*own.maze, workload_.rules);
    }
    return own.reference_solver->reference(problem.start, problem.goal, needs_);
  }

  void drop_the_failed() {
    std::erase_if(candidates_, [&](const Candidate& candidate) {
      return result_.rows[candidate.row].status != Status::ok;
    });
  }

  // The solvers and the reference solvers work side by side. Solvers that share this process share
  // its first thread too, as they may not be safe on any other.
  void examine(Slice slice) {
    report();
    const std::size_t askers = settings_.isolation.in_process ? 1 : candidates_.size();
    std::vector<Reference> references(slice.count);
    reference_solvers_.resize(settings_.jobs);
    in_parallel(askers + slice.count, settings_.jobs, [&](std::size_t task, std::size_t thread) {
      if (task >= askers) {
        references[task - askers] =
            prove(problems_[slice.first + task - askers], reference_solvers_[thread]);
        return;
      }
      for (std::size_t e = task; e < candidates_.size(); e += askers) {
        ask(candidates_[e], slice);
      }
    });
    for (const Candidate& candidate : candidates_) {
      if (candidate.failure) {
        fail(candidate, *candidate.failure);
      }
    }
    for (std::size_t i = 0; i < slice.count; ++i) {
      drop_the_failed();
      judge_problem(slice.first + i, i, references[i]);
    }
    drop_the_failed();
  }

  void judge_problem(std::size_t i, std::size_t answer, const Reference& reference) {
    const Problem& problem = problems_[i];
    fingerprint_.add(problem);
    const Cost cheapest = length_of(*problem.maze, reference.cheapest, workload_.rules).cost;
    result_.problems.push_back({problem.start, problem.goal, rounded(cheapest.value(), 6)});
    std::vector<const Solver*> solvers(candidates_.size());
    std::ranges::transform(candidates_, solvers.begin(), &Candidate::solver);
    const std::vector<CheckedAnswer> checked_answers =
        ask_and_judge(solvers, problem, workload_.rules, reference,
                      [&](std::size_t e) { return std::move(candidates_[e].answers[answer]); });
    const std::optional<std::string> mismatch =
        published_fault(workload_, first_ + i, cheapest, reference);
    for (std::size_t e = 0; e < candidates_.size(); ++e) {
      Row& row = result_.rows[candidates_[e].row];
      if (checked_answers[e].failed()) {
        fail(candidates_[e], {i, checked_answers[e].what});
      } else if (mismatch && (row.promise == Promise::cheapest || !promises_cheapest_)) {
        // A wrong published length fails the solvers that promise it, or all if none does.
        fail_row(row, workload_.label(first_ + i), *mismatch,
                 command_for_all(workload_, "verify", row.solver, settings_));
      } else {
        add(row, checked_answers[e]);
      }
    }
  }

  const Workload& workload_;
  const RunSettings& settings_;
  const Progress& progress_;
  WorkloadResult result_;
  Fingerprint fingerprint_;
  ReferenceSolver::Needs needs_ = ReferenceSolver::Needs::cheapest;
  bool promises_cheapest_ = false;
  std::mutex reporting_;
  std::size_t first_ = 0;                               // the number of the chunk's first problem
  std::vector<Problem> problems_;                       // of the chunk
  std::vector<MazeReferenceSolver> reference_solvers_;  // one for each thread
  std::vector<Candidate> candidates_;                   // those that have not failed
};

}  // namespace

WorkloadResult verify_workload(const Workload& workload, const std::vector<const Solver*>& solvers,
                               bool no_skip, const RunSettings& settings,
                               const Progress& progress) {
  return Verification(workload, settings, progress).run(solvers, no_skip);
}

std::string command_to_solve(const Workload& workload, std::size_t i, const std::string& solver,
                             const RunSettings& settings) {
  return workload.solve_command(i, settings.program, solver) + flags_for(solver, settings);
}

std::string command_for_all(const Workload& workload, std::string_view verb,
                            const std::string& solver, const RunSettings& settings) {
  return fmt::format("{} {} {} --solver {}{}", shell_word(settings.program), verb,
                     workload.arguments(), shell_word(solver), flags_for(solver, settings));
}

void fail_row(Row& row, const std::string& label, std::string_view fault,
              std::string_view command) {
  row = {.solver = row.solver,
         .promise = row.promise,
         .status = Status::failed,
         .reason = fmt::format("on {}, {} {}. To reproduce: {}", label, row.solver, fault, command),
         .bound = row.bound};
}

}  // namespace mazebench::harness
