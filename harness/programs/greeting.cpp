#include "harness/programs/greeting.hpp"

#include <algorithm>
#include <cmath>

#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// False for a word that means nothing.
bool declare(SolverInfo& info, std::string_view declared, std::optional<Promise>& promise) {
  const std::string_view value = declared.substr(declared.find('=') + 1);
  if (declared == "terrain") {
    info.terrain = TerrainUse::reads;
    return true;
  }
  if (declared == "moves=4" || declared == "moves=8") {
    info.accepts = [moves = parse_word<Moves>(value)](Rules rules) { return rules.moves == moves; };
    return true;
  }
  if (declared.starts_with("bound=")) {
    info.bound = to_number<double>(value);
    return info.bound && std::isfinite(*info.bound) && *info.bound >= 1;
  }
  if (declared.starts_with("warm-up=")) {
    info.warm_up_seconds = to_number<double>(value).value_or(-1);
    return info.warm_up_seconds >= 0 && info.warm_up_seconds <= 60;
  }
  if (declared.starts_with("promise=") && find_named(words_of(Promise{}), value) != nullptr) {
    promise = parse_word<Promise>(value);
    return true;
  }
  return false;
}

}  // namespace

SolverInfo read_greeting(LineWords words) {
  if (words.size() < 2 || words[1] != "1") {
    throw NoAnswer(Verdict::bad_output,
                   "speaks another version of the protocol than 'mazebench 1'");
  }
  SolverInfo info;
  std::optional<Promise> promise;
  for (const std::string_view declared : words.subspan(2)) {
    if (!declare(info, declared, promise)) {
      throw NoAnswer(Verdict::bad_output,
                     fmt::format("declares '{}' in its first line, which is none of terrain, "
                                 "moves=4|8, promise=cheapest|fewest-moves|any, bound=1 or more, "
                                 "and warm-up=0 to 60",
                                 one_line(excerpt(declared))));
    }
  }
  // A bound would say nothing beside a promise of the cheapest.
  info.promise = promise.value_or(info.bound ? Promise::any : Promise::cheapest);
  return info;
}

std::string greeting_of(const SolverInfo& solver) {
  const std::vector<Rules> accepted = rules_accepted_by(solver);
  const auto always = [&](const auto& holds) { return std::ranges::all_of(accepted, holds); };
  std::string line = solver.terrain == TerrainUse::reads ? "mazebench 1 terrain" : "mazebench 1";
  for (const Moves moves : {Moves::four, Moves::eight}) {
    if (always([&](Rules rules) { return rules.moves == moves; })) {
      line += fmt::format(" moves={}", word(moves));
    }
  }
  const bool is_kept =
      always([&](Rules rules) { return solver.promise_under(rules) == solver.promise; });
  line += fmt::format(" promise={}", word(is_kept ? solver.promise : Promise::any));
  if (solver.bound && always(solver.promise_holds)) {
    line += fmt::format(" bound={}", *solver.bound);
  }
  if (solver.warm_up_seconds > 0) {
    line += fmt::format(" warm-up={}", solver.warm_up_seconds);
  }
  return line;
}

std::vector<Rules> rules_accepted_by(const SolverInfo& solver) {
  std::vector<Rules> all;
  for (const auto& cost : words_of(CostModel{})) {
    all.push_back({Moves::four, Corners::avoid, cost.value});
    for (const auto& corners : words_of(Corners{})) {
      all.push_back({Moves::eight, corners.value, cost.value});
    }
  }
  std::erase_if(all, [&](Rules rules) { return !solver.accepts(rules); });
  return all;
}

}  // namespace mazebench::harness
