#include "harness/run/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"

namespace mazebench::harness {
namespace {

// Long against a context switch, and short against the changes in a busy machine's speed.
constexpr double turn_ns = 1e6;

// Fails the row that the problem belongs to. It passed when it was verified, so the command that
// reproduces the failure is that for the whole workload.
void fail_timed_row(const std::vector<SampledRow*>& rows, const SolverFailed& failure) {
  std::size_t i = failure.problem;
  for (SampledRow* const row : rows) {
    const Workload& workload = *row->workload;
    const std::size_t held = workload.origin.count + warm_up_count(workload);
    if (i < held) {
      fail_row(*row->row,
               i < workload.origin.count ? workload.label(i) : "a generated maze of its warm-up",
               failure.what() + std::string(" while it was timed"), row->command);
      return;
    }
    i -= held;
  }
}

// A timed path need not be the one that was verified, as a solver may be randomised.
bool keeps_its_promise(const SampledRow& sampled, std::size_t problem, const TimedSearch& search) {
  const Row& row = *sampled.row;
  const std::optional<std::uint64_t> moves = row.details[problem].moves;
  const double cheapest = sampled.result->problems[problem].cheapest;
  const double bound = row.promise == Promise::cheapest ? 1 : row.bound.value_or(0);
  const double rounding = 1e-5 + 1e-12 * cheapest;
  const bool is_as_long = row.promise == Promise::fewest_moves
                              ? search.cells == (moves ? *moves + 1 : 0)
                              : (search.cells > 0) == moves.has_value();
  return is_as_long && search.cost >= cheapest - rounding &&
         (bound == 0 || search.cost <= bound * (cheapest + rounding));
}

class Sampler {
 public:
  explicit Sampler(const std::vector<SampleSource>& sources) : sources_(sources) {
    for (const SampleSource& source : sources) {
      for (const SampledRow* const row : source.rows) {
        by_round_trip_ = by_round_trip_ || row->usage.is_round_trip;
        warm_up_ns_ = std::max(warm_up_ns_, row->usage.warm_up_seconds * 1e9);
      }
    }
    for (const SampledRow* const row : sources.front().rows) {
      const std::size_t first = others_.empty() ? 0 : others_.back().first + others_.back().count;
      workloads_.push_back(row->workload);
      own_.push_back({first, row->workload->origin.count});
      others_.push_back({first + own_.back().count, warm_up_count(*row->workload)});
    }
    // The process that starts first gets other pages of memory, so that alternates too.
    leader_ = sources.front().rows.front()->samples.size();
  }

  void run() {
    std::vector<std::pair<SampledRow*, Sample>> taken;
    try {
      in_turn([&](const SampleSource& source) {
        source.host->start(source.rows.front()->row->solver, workloads_);
      });
      warm_up();
      for (std::size_t row = 0; row < own_.size(); ++row) {
        std::vector<Turn> passes = pass(own_[row]);
        for (current_ = 0; current_ < sources_.size(); ++current_) {
          SampledRow* const sampled = sources_[current_].rows[row];
          taken.emplace_back(sampled, sample_of(*sampled, own_[row], passes[current_]));
        }
      }
    } catch (const SolverFailed& failure) {
      fail_timed_row(sources_[current_].rows, failure);
      return;
    }
    for (auto& [row, sample] : taken) {
      row->samples.push_back(std::move(sample));
    }
  }

 private:
  // The source that goes first changes each time, so that none gains by its place.
  void in_turn(const std::function<void(const SampleSource&)>& work) {
    ++leader_;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      current_ = (leader_ + i) % sources_.size();
      work(sources_[current_]);
    }
  }

  // For each source, its turns over the slice, added up.
  std::vector<Turn> pass(Slice slice) {
    std::vector<Turn> sums(sources_.size());
    std::size_t count = sources_.size() == 1 ? slice.count : 1;
    for (std::size_t done = 0; done < slice.count;) {
      count = std::min(count, slice.count - done);
      double longest_ns = 1;
      in_turn([&](const SampleSource& source) {
        const auto [totals, searches] =
            source.host->time({slice.first + done, count}, by_round_trip_);
        Turn& sum = sums[current_];
        for (const auto total :
             {&TurnTotals::elapsed_ns, &TurnTotals::processor_ns, &TurnTotals::prepare_ns,
              &TurnTotals::mazes, &TurnTotals::length_ns}) {
          sum.totals.*total += totals.*total;
        }
        sum.totals.start_ns = totals.start_ns;
        sum.searches.insert(sum.searches.end(), searches.begin(), searches.end());
        longest_ns = std::max(longest_ns, totals.length_ns);
      });
      done += count;
      count = static_cast<std::size_t>(
          std::ceil(static_cast<double>(count) * std::min(turn_ns / longest_ns, 8.0)));
    }
    return sums;
  }

  void warm_up() {
    in_turn([&](const SampleSource& source) { source.host->time({others_[0].first, 1}, false); });
    double spent_ns = 0;
    for (std::size_t i = 0; i < others_.size() || spent_ns < warm_up_ns_; ++i) {
      // The first problem of all has just been searched.
      const Slice all = others_[i % others_.size()];
      for (const Turn& turn : pass(i == 0 ? Slice{all.first + 1, all.count - 1} : all)) {
        spent_ns += turn.totals.length_ns / static_cast<double>(sources_.size());
      }
    }
  }

  static Sample sample_of(const SampledRow& row, Slice slice, const Turn& pass) {
    const auto count = static_cast<double>(slice.count);
    const TurnTotals& totals = pass.totals;
    Sample sample{totals.elapsed_ns / count, totals.processor_ns / count,
                  totals.prepare_ns / totals.mazes, totals.start_ns};
    for (std::size_t i = 0; i < slice.count; ++i) {
      if (!keeps_its_promise(row, i, pass.searches.at(i))) {
        throw SolverFailed(slice.first + i,
                           "broke the promise that it had kept, so its answers depend on chance or "
                           "on earlier searches,");
      }
      sample.problems_ns.push_back(pass.searches[i].elapsed_ns);
    }
    return sample;
  }

  const std::vector<SampleSource>& sources_;
  std::vector<const Workload*> workloads_;
  std::vector<Slice> own_;     // for each row: its problems, as the processes number them
  std::vector<Slice> others_;  // and those of its warm-up
  bool by_round_trip_ = false;
  double warm_up_ns_ = 0;
  std::size_t leader_ = 0;
  std::size_t current_ = 0;  // the source that is at work
};

}  // namespace

WorkloadResult LocalHost::verify(const Workload& workload, const std::vector<std::string>& solvers,
                                 bool no_skip) {
  const Ground ground = workload.origin.ground();
  std::vector<std::string> names = solvers;
  std::erase_if(names, [&](const std::string& name) {
    const Solver* const solver = registry_->find(name);
    return name != "all" && (solver == nullptr || !solver->runs_on(ground, workload.rules));
  });
  if (names.empty() && !solvers.empty()) {
    return {};
  }
  return verify_workload(workload, choose_solvers(*registry_, names, workload.rules, ground),
                         no_skip, settings_,
                         [&](double /*done*/, std::string_view /*what*/) { waiting_(); });
}

void LocalHost::start(const std::string& solver, const std::vector<const Workload*>& workloads) {
  runner_.reset();
  problems_.clear();
  for (const Workload* const workload : workloads) {
    if (!made_.contains(workload->name)) {
      if (cells_made_ >= cells_held) {
        made_.clear();
        cells_made_ = 0;
      }
      made_[workload->name] = problems_to_time(*workload, settings_.jobs);
      cells_made_ += cells_of(*workload);
    }
    std::ranges::copy(made_[workload->name], std::back_inserter(problems_));
  }
  runner_.emplace(registry_->at(solver), problems_, workloads.front()->rules, settings_.isolation,
                  waiting_);
}

std::vector<double> SampledRow::all(double Sample::* figure) const {
  std::vector<double> values(samples.size());
  std::ranges::transform(samples, values.begin(), figure);
  return values;
}

std::vector<double> SampledRow::all_of_problem(std::size_t problem) const {
  std::vector<double> times(samples.size());
  std::ranges::transform(samples, times.begin(),
                         [&](const Sample& sample) { return sample.problems_ns[problem]; });
  return times;
}

std::vector<double> SampledRow::median_times() const {
  std::vector<double> times(workload->origin.count);
  for (std::size_t i = 0; i < times.size(); ++i) {
    times[i] = median(all_of_problem(i));
  }
  return times;
}

bool SampledRow::shares_process_with(const SampledRow& other) const {
  return this == &other || (usage.warm_up_seconds > 0 && row->solver == other.row->solver &&
                            workload->rules == other.workload->rules);
}

void measure_usage(SolverHost& host, SampledRow& row) {
  try {
    host.start(row.row->solver, {row.workload});
    row.usage = host.usage({0, row.workload->origin.count});
  } catch (const SolverFailed& failure) {
    fail_timed_row({&row}, failure);
  }
}

void take_sample(const std::vector<SampleSource>& sources) {
  Sampler(sources).run();
}

}  // namespace mazebench::harness
