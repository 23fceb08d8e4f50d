// Checks a sample of the mutants, with and without their expansions, and counts the causes that are
// named and those that are true. It prints each that is false, and then exits with 1.
//
// Usage: causes-benchmark [VARIANTS]
#include <fmt/format.h>

#include <string>

#include "harness/check/check.hpp"
#include "harness/text/notation.hpp"
#include "tests/check/mutants.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

struct Tally {
  int failed = 0;
  int named = 0;
  int right = 0;
};

void check_sample(const CheckOptions& task, Ground ground, int variant, Tally& tally) {
  const std::vector<Group> groups = make_groups(
      {.seed = static_cast<std::uint64_t>(variant), .count = 50, .ground = ground}, task.rules);
  for (const tests::Mutant& mutant : tests::sample_of_mutants(task.rules, variant)) {
    const CheckResult result =
        check(mutant.solver(), task, groups, [](double /*done*/, std::string_view /*what*/) {});
    for (const Counterexample& each : result.counterexamples) {
      const std::optional<std::string>& cause = each.attempt.cause;
      const bool is_right = cause && tests::is_true_of(mutant, *cause);
      ++tally.failed;
      tally.named += cause ? 1 : 0;
      tally.right += is_right ? 1 : 0;
      if (cause && !is_right) {
        fmt::print("{}; {}: {}\n", to_text(task.rules), mutant.name(), *cause);
      }
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const int variants = argc > 1 ? std::stoi(argv[1]) : 3;
  bool all_right = true;
  for (const Contact contact : {Contact::protocol, Contact::one_shot}) {
    Tally tally;
    for (int variant = 1; variant <= variants; ++variant) {
      for (const Rules rules : tests::mutants_rules()) {
        check_sample({.rules = rules, .contact = contact},
                     variant % 3 == 0 ? Ground::terrain : Ground::plain, variant, tally);
      }
    }
    fmt::print("{}: {} failures, {} with a cause, {} of them true.\n",
               contact == Contact::protocol ? "With expansions" : "By paths alone", tally.failed,
               tally.named, tally.right);
    all_right = all_right && tally.named == tally.right;
  }
  return all_right ? 0 : 1;
}
