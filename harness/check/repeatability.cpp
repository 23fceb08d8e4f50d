#include "harness/check/repeatability.hpp"

namespace mazebench::harness {
namespace {

// A solver that fails at random gives this many failures after the earlier problems, and as many
// passes without them, at most once in 4,096 times.
constexpr int rounds = 6;

int rounds_for(const Attempt& failure) {
  return failure.verdict == Verdict::timeout ? 1 : rounds;
}

bool always(int times, const auto& holds) {
  for (int i = 0; i < times; ++i) {
    if (!holds()) {
      return false;
    }
  }
  return true;
}

// Few earlier problems are easier to follow than many.
std::vector<std::vector<Problem>> histories_for(const Attempt& failure) {
  if (failure.earlier.empty()) {
    return {};
  }
  return {{failure.problem}, {failure.earlier.back()}, failure.earlier};
}

}  // namespace

std::optional<Attempt> explain_unrepeatable(const Attempt& failure, SolverUnderTest& solver) {
  const auto fails_alone = [&] { return solver.ask_afresh(failure.problem).failed(); };
  const bool is_slow_to_repeat = failure.verdict == Verdict::timeout && failure.earlier.empty();
  if (is_slow_to_repeat || always((rounds_for(failure) + 1) / 2, fails_alone)) {
    return std::nullopt;
  }
  solver.distrust_memory();
  Attempt explained = failure;
  if (always(rounds, [&] { return !fails_alone(); })) {
    for (const std::vector<Problem>& earlier : histories_for(failure)) {
      const Attempt* again = nullptr;
      if (always(rounds_for(failure), [&] {
            again = &solver.ask_afresh(failure.problem, earlier);
            return again->failed();
          })) {
        explained = *again;
        explained.cause =
            "state is left over from an earlier search: a new process gets this problem right. "
            "Make every mark, cost and parent anew for each search.";
        return explained;
      }
    }
  }
  explained.earlier.clear();
  // A busy machine can make any program late.
  if (failure.verdict != Verdict::timeout) {
    explained.cause =
        "the answers vary from run to run: asked again, it got this problem right. Look for "
        "randomness, an order that depends on addresses or hashes, or a variable that is not set "
        "anew for each search.";
  }
  return explained;
}

}  // namespace mazebench::harness
