#include "harness/run/figures.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <limits>
#include <numeric>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Where a machine is mostly quiet, this is about the best. Where its host is shared, a quartile or
// a median flips between a fast mood and a slow one, and on some the best is a rare accident.
double lower_decile(std::vector<double> values) {
  const auto place = values.begin() + (std::ssize(values) - 1) / 10;
  std::ranges::nth_element(values, place);
  return *place;
}

constexpr auto best_of = [](const std::vector<double>& values) { return std::ranges::min(values); };

// Of each problem's times; `never` for one that has none.
std::vector<double> for_each_problem(
    const auto& statistic, const std::vector<Pass>& passes, std::size_t problems,
    const std::function<double(const Sample&)>& time_of = &Sample::search_ns) {
  std::vector<std::vector<double>> times(problems);
  for (const Pass& pass : passes) {
    for (const Sample& sample : pass.samples) {
      times[sample.problem].push_back(time_of(sample));
    }
  }
  std::vector<double> values(problems);
  std::ranges::transform(times, values.begin(), [&](const std::vector<double>& own) {
    return own.empty() ? never : statistic(own);
  });
  return values;
}

// By how much each slow call exceeds the usual. A machine's slow moods add less than the factor of
// four that makes a call slow. Time lost to other processes is taken off.
std::vector<double> slow_calls(const Pass& pass, std::span<const double> usual, double slack_ns) {
  std::vector<double> excesses;
  double lost = pass.lost_ns;
  for (const Sample& sample : pass.samples) {
    if (sample.search_ns > 4 * usual[sample.problem] + slack_ns) {
      const double beyond = sample.search_ns - usual[sample.problem];
      if (beyond > lost) {
        excesses.push_back(beyond - lost);
      }
      lost = std::max(0.0, lost - beyond);
    }
  }
  return excesses;
}

// What they add to the mean call. The worst counts only as much as the next, as one accident proves
// nothing.
double slow_calls_ns(const std::vector<Pass>& passes, std::span<const double> usual,
                     double slack_ns) {
  std::vector<double> excesses;
  double calls = 0;
  for (const Pass& pass : passes) {
    std::ranges::copy(slow_calls(pass, usual, slack_ns), std::back_inserter(excesses));
    calls += static_cast<double>(pass.samples.size());
  }
  if (excesses.size() < 2) {
    return 0;
  }
  std::ranges::sort(excesses, std::greater());
  return std::accumulate(excesses.begin() + 1, excesses.end(), excesses[1]) / calls;
}

// An interrupt takes less than this, but together they can add a tenth to very short searches.
constexpr double interrupt_ns = 200'000;

// Time that was plainly lost while a maze was prepared excuses no slow search.
std::vector<Pass> with_losses_of_searches(std::vector<Pass> passes,
                                          std::span<const double> best_prepare) {
  for (Pass& pass : passes) {
    for (const Sample& sample : pass.samples) {
      const double best = best_prepare[sample.problem];
      if (sample.prepare_ns > 4 * best + interrupt_ns) {
        pass.lost_ns = std::max(0.0, pass.lost_ns - (*sample.prepare_ns - best));
      }
    }
  }
  return passes;
}

// A decile hides a cost that comes every so many calls. The rounds show one that comes within a
// pass, even if the solver remembers, and the soak a rarer one.
double intermittent_ns(std::vector<Pass> rounds, const std::vector<Pass>& soak,
                       std::span<const double> usual) {
  for (Pass& round : rounds) {
    round.samples.erase(round.samples.begin());  // a new process's first call is slow by nature
  }
  const auto slow_rounds = std::ranges::count_if(
      rounds, [&](const Pass& round) { return !slow_calls(round, usual, interrupt_ns).empty(); });
  // What comes within a pass comes in every round; the machine's stalls come in a few.
  const double long_calls = std::max(
      3 * slow_rounds >= std::ssize(rounds) ? slow_calls_ns(rounds, usual, interrupt_ns) : 0,
      slow_calls_ns(soak, usual, interrupt_ns));
  const double all_calls = std::max(long_calls, slow_calls_ns(soak, usual, 2'000));
  return long_calls > 0.1 * mean(usual) || all_calls > 0.2 * mean(usual) ? all_calls : 0;
}

// As if no other process had had the core. That is only roughly so for each call.
std::vector<Pass> undisturbed(std::vector<Pass> passes) {
  for (Pass& pass : passes) {
    const double total = pass.calls_ns();
    for (Sample& sample : pass.samples) {
      sample.search_ns *= std::max(0.0, 1 - pass.lost_ns / total);
    }
  }
  return passes;
}

// What each problem takes when it is new to the solver. On a busy machine even the best round may
// have lost the core. Time that is lost between calls is taken off them too, so of the corrected
// rounds the best may be far too short.
std::vector<double> first_times(const std::vector<Pass>& rounds, std::size_t problems) {
  std::vector<double> times = for_each_problem(best_of, rounds, problems);
  std::ranges::transform(times, for_each_problem(median, undisturbed(rounds), problems),
                         times.begin(), std::ranges::min);
  return times;
}

// How the repetitions stand to each other, with 1 as their median. Each is judged by how its calls
// compare with what is usual for their problems, as not all need have met every problem.
std::vector<double> paces(const std::vector<Pass>& rounds, std::span<const double> usual,
                          std::size_t repetitions) {
  std::vector<std::vector<double>> ratios(std::min(repetitions, rounds.size()));
  for (std::size_t k = 0; k < rounds.size(); ++k) {
    for (const Sample& sample : rounds[k].samples) {
      ratios[k % repetitions].push_back(sample.search_ns / usual[sample.problem]);
    }
  }
  std::vector<double> each(ratios.size());
  std::ranges::transform(ratios, each.begin(), lower_decile);
  const double middle = median(each);
  for (double& pace : each) {
    pace /= middle;
  }
  return each;
}

// Of each round's mean: where the problems share a maze, any of them may prepare it. Work that is
// done in a constructor, or put off until the first search, is preparation too.
double prepare_ns(const std::vector<Pass>& rounds, std::span<const double> usual) {
  constexpr double cold_process_ns = 1e6;
  std::vector<double> means;
  for (const Pass& round : rounds) {
    std::vector<double> times;
    for (const Sample& sample : round.samples) {
      if (sample.prepare_ns) {
        times.push_back(*sample.prepare_ns);
      }
    }
    const Sample& first = round.samples.front();
    const double start = round.start_ns + first.search_ns;
    if (start > 4 * usual[first.problem] + cold_process_ns) {
      times.front() += start - usual[first.problem];
    }
    means.push_back(mean(times));
  }
  return lower_decile(means);
}

}  // namespace

bool seems_to_remember(std::span<const double> first_ns, const std::vector<Pass>& soak) {
  const std::vector<double> again = for_each_problem(best_of, soak, first_ns.size());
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
  const std::vector<double> usual = for_each_problem(lower_decile, rounds, problems);
  const std::vector<double> best_prepare =
      for_each_problem(best_of, rounds, problems,
                       [](const Sample& sample) { return sample.prepare_ns.value_or(never); });
  const double intermittent = intermittent_ns(with_losses_of_searches(rounds, best_prepare),
                                              with_losses_of_searches(soak, best_prepare), usual);
  Timing timing;
  for (const double pace : paces(rounds, usual, repetitions)) {
    timing.repetitions_ns.push_back(rounded(pace * mean(usual) + intermittent, 2));
  }
  for (const double time : usual) {
    timing.problems_ns.push_back(rounded(time + intermittent, 2));
  }
  timing.prepare_ns = rounded(prepare_ns(rounds, usual), 2);
  timing.intermittent_ns = rounded(intermittent, 2);
  // The further the median lies above, the fewer quiet moments the machine had, and the less
  // another run need agree.
  const double typical = mean(for_each_problem(median, rounds, problems));
  timing.unrest = rounded((typical - mean(usual)) / 2 / timing.time_ns(), 4);
  timing.memory_bytes = rounds.front().memory_bytes;
  timing.remembers = seems_to_remember(first_times(rounds, problems), soak);
  timing.is_program = rounds.front().samples.front().is_program;
  timing.is_round_trip = rounds.front().is_round_trip();
  return timing;
}

}  // namespace mazebench::harness
