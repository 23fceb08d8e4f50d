#include "harness/check/options.hpp"

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {
namespace {

CheckSetting as_check_setting(const RuleSetting& rule) {
  return {std::string(rule.name), rule.values, rule.help,
          [&rule](CheckOptions& to, std::string_view value) { rule.read(to.chosen_rules, value); }};
}

// A link is the address, a # and the maze.
std::string parse_address(std::string_view text) {
  if (text.empty() || text.find_first_of(" #") != std::string_view::npos ||
      one_line(text) != text) {
    throw InputError("'{}' is not an address without spaces and without a #", text);
  }
  return std::string(text);
}

}  // namespace

std::span<const CheckSetting> check_settings() {
  static const std::vector<CheckSetting> settings{
      as_check_setting(rule_settings[0]),
      as_check_setting(rule_settings[1]),
      as_check_setting(rule_settings[2]),
      {"expect", names_in(words_of(Algorithm{}), "|"),
       "The algorithm that the expansions must show",
       [](CheckOptions& to, auto value) { to.expected = parse_word<Algorithm>(value); }},
      {"promise", "cheapest|fewest-moves|any",
       "What a path must be (default: what the algorithm or the program promises)",
       [](CheckOptions& to, auto value) { to.promise = parse_word<Promise>(value); }},
      {"bound", "X", "A path may cost up to X times the cheapest",
       [](CheckOptions& to, auto value) { to.bound = parse_number(value, 1.0, 1e6); }},
      {"timeout", "SECONDS", "The time for each problem (default 5)",
       [](CheckOptions& to, auto value) { to.timeout = parse_seconds(value); }},
      {"total-time", "SECONDS", "The time for all the problems (default 300 for a hand-in)",
       [](CheckOptions& to, auto value) { to.total_time = parse_seconds(value); }},
      {"count", "N", "How many scattered grids (default 300)",
       [](CheckOptions& to, auto value) { to.problems.count = parse_count(value); }},
      {"seed", "N", "Varies the generated mazes; the teacher's is secret",
       [](CheckOptions& to, auto value) { to.problems.seed = parse_seed(value); }},
      {"memory", "MB", "The memory for each hand-in under grade (default 512)",
       [](CheckOptions& to, auto value) { to.memory_mb = parse_number(value, 64, 1'000'000); }},
      {"page", "ADDRESS", "Where mazebench.html is published, for links to failed mazes",
       [](CheckOptions& to, auto value) { to.page = parse_address(value); }},
  };
  return settings;
}

void CheckOptions::set(const std::string& name, std::string_view value) {
  look_up(check_settings(), "setting", name).read(*this, value);
  rules = chosen_rules.resolve();
  typed[name] = value;
}

CheckOptions CheckOptions::settled_for(const SolverInfo& solver) const {
  CheckOptions settled = *this;
  if (promise) {
    return settled;
  }
  if (bound || expected == Algorithm::dfs || expected == Algorithm::greedy) {
    settled.promise = Promise::any;
  } else if (expected == Algorithm::bfs || expected == Algorithm::bi_bfs) {
    settled.promise = Promise::fewest_moves;
  } else if (expected) {
    settled.promise = Promise::cheapest;
  } else {
    settled.promise = solver.promise_under(rules);
    settled.bound = solver.promise_holds(rules) ? solver.bound : std::nullopt;
  }
  return settled;
}

Solver CheckOptions::applied_to(Solver solver) const {
  if (!solver.accepts(rules)) {
    throw InputError("the program declares that it does not take {}", to_flags(rules));
  }
  if (problems.ground == Ground::terrain && solver.terrain != TerrainUse::reads) {
    throw InputError("--terrain needs a program whose first line is 'mazebench 1 terrain'");
  }
  solver.name = "The program";
  solver.promise = promise.value();
  solver.promise_holds = SolverInfo{}.promise_holds;
  solver.bound = bound;
  return solver;
}

std::string CheckOptions::flags() const {
  return fmt::format("{}{} --promise {}{}{} --timeout {}", to_flags(rules),
                     problems.ground == Ground::terrain ? " --terrain" : "", word(promise.value()),
                     bound ? fmt::format(" --bound {}", *bound) : "",
                     expected ? fmt::format(" --expect {}", word(*expected)) : "", timeout.count());
}

std::string CheckOptions::text() const {
  return fmt::format("Rules: {}{}. Promise: {}{}.{}", to_text(rules),
                     problems.ground == Ground::terrain ? ", terrain" : "", word(promise.value()),
                     bound ? fmt::format(", within {} times the cheapest", *bound) : "",
                     expected ? fmt::format(" Expected: {}.", word(*expected)) : "");
}

}  // namespace mazebench::harness
