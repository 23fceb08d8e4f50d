#include "harness/programs/greeting.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// "4/unit" or "8/avoid/octile". Corners mean nothing with 4 moves.
std::string greeting_word(Rules rules) {
  return rules.moves == Moves::four ? fmt::format("4/{}", word(rules.cost))
                                    : fmt::format("8/{}/{}", word(rules.corners), word(rules.cost));
}

std::string list_of(const std::vector<Rules>& all) {
  std::vector<std::string> words(all.size());
  std::ranges::transform(all, words.begin(), greeting_word);
  return fmt::to_string(fmt::join(words, ","));
}

// False if the list holds something that is no set of rules.
bool read_list(std::string_view list, std::function<bool(Rules)>& is_listed) {
  const std::vector<std::string_view> items = split(list, ",");
  const std::set<std::string> words(items.begin(), items.end());
  is_listed = [words](Rules rules) { return words.contains(greeting_word(rules)); };
  return std::cmp_equal(std::ranges::count_if(rules_accepted_by({}), is_listed), words.size());
}

// False for a word that means nothing.
bool declare(SolverInfo& info, std::string_view declared, std::optional<Promise>& promise) {
  const std::string_view value = declared.substr(declared.find('=') + 1);
  const std::optional<double> number = to_number<double>(value);
  if (declared == "terrain" || declared == "no-terrain") {
    info.terrain = declared == "terrain" ? TerrainUse::reads : TerrainUse::refuses;
  } else if (declared == "scans-every-cell") {
    info.scans_every_cell = true;
  } else if (declared == "moves=4" || declared == "moves=8") {
    info.accepts = [moves = parse_word<Moves>(value)](Rules rules) { return rules.moves == moves; };
  } else if (declared.starts_with("bound=") && number >= 1) {
    info.bound = number;
  } else if (declared.starts_with("warm-up=") && number >= 0 && number <= 60) {
    info.warm_up_seconds = *number;
  } else if (declared.starts_with("promise=") &&
             find_named(words_of(Promise{}), value) != nullptr) {
    promise = parse_word<Promise>(value);
  } else if (declared.starts_with("rules=")) {
    return read_list(value, info.accepts);
  } else {
    return declared.starts_with("promise-holds=") && read_list(value, info.promise_holds);
  }
  return true;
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
                     fmt::format("declares '{}', which is none of terrain, "
                                 "moves=4|8, promise=cheapest|fewest-moves|any, bound=1 or more, "
                                 "warm-up=0 to 60, no-terrain, scans-every-cell, and rules= or "
                                 "promise-holds= with a list such as 4/unit,8/avoid/octile",
                                 one_line(excerpt(declared))));
    }
  }
  // A bound would say nothing beside a promise of the cheapest.
  info.promise = promise.value_or(info.bound ? Promise::any : Promise::cheapest);
  return info;
}

std::string greeting_of(const SolverInfo& solver) {
  const std::vector<Rules> accepted = rules_accepted_by(solver);
  std::vector<Rules> promised;
  std::ranges::copy_if(accepted, std::back_inserter(promised), solver.promise_holds);
  std::string line = "mazebench 1";
  line += solver.terrain == TerrainUse::reads ? " terrain" : "";
  line += solver.terrain == TerrainUse::refuses ? " no-terrain" : "";
  line += solver.scans_every_cell ? " scans-every-cell" : "";
  line += accepted == rules_accepted_by({}) ? "" : " rules=" + list_of(accepted);
  line += fmt::format(" promise={}", word(solver.promise));
  line += solver.bound ? fmt::format(" bound={}", *solver.bound) : "";
  line += promised == accepted ? "" : " promise-holds=" + list_of(promised);
  line += solver.warm_up_seconds > 0 ? fmt::format(" warm-up={}", solver.warm_up_seconds) : "";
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
