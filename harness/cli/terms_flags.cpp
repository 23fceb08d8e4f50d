#include "harness/cli/terms_flags.hpp"

#include "harness/cli/flags.hpp"
#include "harness/cli/program_flag.hpp"
#include "harness/text/numbers.hpp"
#include "harness/workloads/idle_flags.hpp"

namespace mazebench::harness {

TermsFlags::TermsFlags(Arguments& arguments) {
  add_rules_flags(arguments, rules_);
  arguments.flag("--terrain", "Add mazes whose cells have weights, from 2 to 9", terrain_);
  arguments.option(
      "--expect", "bfs|dijkstra|astar", "The algorithm that the expansions must show",
      [this](std::string_view text) { terms_.task.expected = parse_word<Algorithm>(text); });
  arguments.option(
      "--promise", "cheapest|fewest-moves|any",
      "What a path must be (default: cheapest, or what the other flags or the program imply)",
      [this](std::string_view text) { terms_.promise = parse_word<Promise>(text); });
  arguments.option("--bound", "X", "A path may cost up to X times the cheapest",
                   [this](std::string_view text) { terms_.bound = parse_number(text, 1.0, 1e6); });
  add_timeout_flag(arguments, terms_.timeout, "5");
  arguments.option("--seed", "N", "Varies the families and the scattered grids (default 1)",
                   [this](std::string_view text) { terms_.problems.seed = parse_seed(text); });
  arguments.option("--count", "N", "How many scattered grids (default 300)",
                   [this](std::string_view text) { terms_.problems.count = parse_count(text); });
  arguments.list("--group", "A,B", "Run only these groups of problems",
                 [this](std::string_view name) { terms_.problems.only.emplace_back(name); });
}

Terms TermsFlags::terms(std::vector<std::string> files, Contact contact) const {
  if (contact == Contact::one_shot && terms_.task.expected) {
    throw InputError("--expect needs --program, since a program after -- shows only its paths");
  }
  Terms terms = terms_;
  terms.task.rules = rules_.resolve();
  std::vector<std::string_view> idle;
  add_idle_rules(idle, rules_, terms.task.rules);
  tell_idle(idle);
  terms.task.contact = contact;
  terms.problems.files = std::move(files);
  terms.problems.ground = terrain_ ? Ground::terrain : Ground::plain;
  terms.problems.repeats = contact != Contact::one_shot;
  return terms;
}

}  // namespace mazebench::harness
