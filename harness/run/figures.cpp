#include "harness/run/figures.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Each problem's best time, in the passes from `first` on, in steps of `step`.
std::vector<double> bests(const std::vector<Pass>& passes, std::size_t problems,
                          std::size_t first = 0, std::size_t step = 1) {
  std::vector<double> best(problems, never);
  for (std::size_t k = first; k < passes.size(); k += step) {
    for (const Sample& sample : passes[k].samples) {
      best[sample.problem] = std::min(best[sample.problem], sample.search_ns);
    }
  }
  return best;
}

// What slow calls add to the mean call. A machine's slow moods add less than the factor of four
// that makes a call slow. Time lost to other processes is taken off, and so is whatever sets the
// worst call above the next, as one accident proves nothing.
double slow_calls_ns(const std::vector<Pass>& passes, std::span<const double> best,
                     double slack_ns) {
  double total = 0;
  double calls = 0;
  double worst = 0;
  double next = 0;
  for (const Pass& pass : passes) {
    double lost = pass.lost_ns;
    for (const Sample& sample : pass.samples) {
      if (sample.search_ns > 4 * best[sample.problem] + slack_ns) {
        const double beyond = sample.search_ns - best[sample.problem];
        const double excused = std::min(lost, beyond);
        lost -= excused;
        total += beyond - excused;
        next = std::max(next, std::min(worst, beyond - excused));
        worst = std::max(worst, beyond - excused);
      }
    }
    calls += static_cast<double>(pass.samples.size());
  }
  return calls > 0 ? (total - worst + next) / calls : 0;
}

// A best time hides a cost that comes every so many calls. The rounds show one that comes within a
// pass, even if the solver remembers, and the soak a rarer one.
double intermittent_ns(std::vector<Pass> rounds, const std::vector<Pass>& soak,
                       std::span<const double> best) {
  for (Pass& round : rounds) {
    round.samples.erase(round.samples.begin());  // a new process's first call is slow by nature
  }
  const double found =
      std::max(slow_calls_ns(rounds, best, 200'000), slow_calls_ns(soak, best, 2'000));
  return found > 0.1 * mean(best) ? found : 0;  // interrupts alone can come to less
}

// As if no other process had had the core. That is only roughly so for each call.
std::vector<Pass> undisturbed(std::vector<Pass> passes) {
  for (Pass& pass : passes) {
    double total = 0;
    for (const Sample& sample : pass.samples) {
      total += sample.search_ns + sample.prepare_ns.value_or(0);
    }
    for (Sample& sample : pass.samples) {
      sample.search_ns *= std::max(0.0, 1 - pass.lost_ns / total);
    }
  }
  return passes;
}

double typical_ns(const std::vector<Pass>& rounds, std::size_t problems) {
  std::vector<std::vector<double>> times(problems);
  for (const Pass& round : rounds) {
    for (const Sample& sample : round.samples) {
      times[sample.problem].push_back(sample.search_ns);
    }
  }
  std::vector<double> medians(problems);
  std::ranges::transform(times, medians.begin(), median);
  return mean(medians);
}

// The best of each round's mean: where the problems share a maze, any of them may prepare it.
double prepare_ns(const std::vector<Pass>& rounds) {
  double best = never;
  for (const Pass& round : rounds) {
    std::vector<double> times;
    for (const Sample& sample : round.samples) {
      if (sample.prepare_ns) {
        times.push_back(*sample.prepare_ns);
      }
    }
    best = std::min(best, mean(times));
  }
  return best;
}

}  // namespace

bool seems_to_remember(std::span<const double> first_ns, const std::vector<Pass>& soak) {
  const std::vector<double> again = bests(soak, first_ns.size());
  double saved_for_sure = 0;
  double total = 0;
  for (std::size_t i = 0; i < again.size(); ++i) {
    if (again[i] != never) {
      // A processor that has just seen a short search does it up to about five times as fast.
      const double first = first_ns[i];
      saved_for_sure += again[i] < std::max(first / 8 - 100, first / 3 - 30'000) ? first : 0;
      total += first;
    }
  }
  return saved_for_sure > total / 2;
}

Timing figures_of(const std::vector<Pass>& rounds, const std::vector<Pass>& soak,
                  std::size_t repetitions) {
  const std::size_t problems = rounds.front().samples.size();
  const std::vector<double> best = bests(rounds, problems);
  Timing timing;
  const double intermittent = intermittent_ns(rounds, soak, best);
  for (std::size_t r = 0; r < std::min(repetitions, rounds.size()); ++r) {
    timing.repetitions_ns.push_back(
        rounded(mean(bests(rounds, problems, r, repetitions)) + intermittent, 2));
  }
  const double steady = timing.time_ns() - intermittent;
  const double scale = steady / mean(best);
  for (const double time : best) {
    timing.problems_ns.push_back(rounded(time * scale + intermittent, 2));
  }
  timing.prepare_ns = rounded(prepare_ns(rounds), 2);
  timing.intermittent_ns = rounded(intermittent, 2);
  // The time lies between the best that was seen and what was typical. The further apart they are,
  // the fewer quiet moments the machine had, and the less another run need agree.
  timing.unrest = rounded((typical_ns(rounds, problems) - mean(best)) / timing.time_ns(), 4);
  timing.remembers = seems_to_remember(bests(undisturbed(rounds), problems), soak);
  const std::vector<Sample>& samples = rounds.front().samples;
  timing.is_round_trip =
      2 * std::ranges::count_if(samples, &Sample::is_round_trip) > std::ssize(samples);
  return timing;
}

}  // namespace mazebench::harness
