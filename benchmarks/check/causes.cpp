// Checks a sample of the mutants under `--expect astar`. It counts the causes that are named and
// those that are true, and gives the range of the scores. It exits with 1 if a cause is false, or
// if another search scores as much as an A*.
//
// Usage: causes-benchmark [VARIANTS]
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "harness/check/score.hpp"
#include "harness/text/notation.hpp"
#include "tests/check/mutants.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

struct MutantFindings {
  int failures = 0;
  int named = 0;
  int right = 0;
  std::map<std::string, std::vector<int>> scores{};
};

void check_sample(Rules rules, int variant, MutantFindings& findings) {
  const CheckOptions options{
      .rules = rules,
      .expected = Algorithm::astar,
      .problems = {.seed = static_cast<std::uint64_t>(variant),
                   .count = 50,
                   .ground = variant % 3 == 0 ? Ground::terrain : Ground::plain}};
  const std::vector<Group> groups = make_groups(options.problems, rules);
  for (const tests::Mutant& mutant : tests::sample_of_mutants(rules, variant)) {
    const CheckResult result =
        check(mutant.solver(), options, groups, [](double /*done*/, std::string_view /*what*/) {});
    const char* const astar = result.passed() ? "A* that passes" : "A* with a slip";
    const int score = score_of(result, options).value().total();
    findings.scores[mutant.is_astar() ? astar : "another search"].push_back(score);
    if (mutant.is_astar() != (score >= 60)) {
      fmt::print("{}; {}: scores {}\n", to_text(rules), mutant.name(), score);
    }
    for (const Counterexample& each : result.counterexamples) {
      const std::optional<std::string>& cause = each.attempt.cause;
      const bool is_right = cause && tests::is_true_of(mutant, *cause);
      ++findings.failures;
      findings.named += cause ? 1 : 0;
      findings.right += is_right ? 1 : 0;
      if (cause && !is_right) {
        fmt::print("{}; {}: {}\n", to_text(rules), mutant.name(), *cause);
      }
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const int variants = argc > 1 ? std::stoi(argv[1]) : 3;
  MutantFindings findings;
  for (int variant = 1; variant <= variants; ++variant) {
    for (const Rules rules : tests::mutants_rules()) {
      check_sample(rules, variant, findings);
    }
  }
  fmt::print("{} failures, {} with a cause, {} of them true.\n", findings.failures, findings.named,
             findings.right);
  for (const auto& [kind, scores] : findings.scores) {
    fmt::print("{}: {} mutants score {} to {}.\n", kind, scores.size(), std::ranges::min(scores),
               std::ranges::max(scores));
  }
  const bool is_in_order = std::ranges::max(findings.scores["another search"]) <
                           std::ranges::min(findings.scores["A* with a slip"]);
  return findings.named == findings.right && is_in_order ? 0 : 1;
}
