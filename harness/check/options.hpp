// What `check` and `grade` ask of a program, and what each part of the answer is worth. Each
// setting is a flag, and a key of `assignment.yml`.
#pragma once

#include <mazebench/solver.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "harness/check/groups.hpp"
#include "harness/files/rules_choice.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {

enum class Algorithm : std::uint8_t { bfs, bi_bfs, dfs, dijkstra, greedy, astar };

constexpr Words<Algorithm, 6> words_of(Algorithm /*tag*/) {
  return {{{Algorithm::bfs, "bfs"},
           {Algorithm::bi_bfs, "bi-bfs"},
           {Algorithm::dfs, "dfs"},
           {Algorithm::dijkstra, "dijkstra"},
           {Algorithm::greedy, "greedy"},
           {Algorithm::astar, "astar"}}};
}

// How the solver is reached.
enum class Contact : std::uint8_t {
  one_shot,  // a process for each problem, which shows only its path
  linked,    // in this process, under a test framework
  protocol,  // one process for many problems, which may list its expansions
  starter    // the same, through a runner, so that its author knows nothing of the protocol
};

// The points for each part of a score.
struct Rubric {
  int legal = 10;
  int best = 40;
  int search = 40;  // without an expected algorithm, these go to `best`
  int flawless = 10;
};

// For each hand-in. Without a limit, one that uses its whole timeout every time would take hours.
constexpr std::chrono::duration<double> default_total_time{300};

struct CheckOptions {
  Rules rules{};
  Contact contact = Contact::starter;
  std::optional<Algorithm> expected{};
  GroupChoice problems{};
  std::optional<Promise> promise{};
  std::optional<double> bound{};
  std::chrono::duration<double> timeout{5};
  std::optional<std::chrono::duration<double>> total_time{};  // for all the problems together
  Rubric rubric{};
  int memory_mb = 512;                         // for each hand-in, under `grade`
  std::string page{};                          // the address of the explorer's page, or empty
  RulesChoice chosen_rules{};                  // kept, since the default cost depends on the moves
  std::map<std::string, std::string> typed{};  // each of `check_settings` that was set

  // Throws InputError for a bad value.
  void set(const std::string& name, std::string_view value);

  bool has_expansions() const { return contact >= Contact::protocol; }

  // Fills in the promise: the one that a bound or the expected algorithm implies, or else the
  // solver's own, with its bound.
  CheckOptions settled_for(const SolverInfo& solver) const;
  // The solver as it is judged under settled options. Throws InputError if it has declared that it
  // cannot meet them.
  Solver applied_to(Solver solver) const;

  // For a command that checks one maze in the same way. Neither of these shows the seed.
  std::string flags() const;
  std::string text() const;  // "Rules: 4 moves, unit cost. Promise: cheapest."
};

struct CheckSetting {
  std::string name;
  std::string placeholder;
  std::string help;
  std::function<void(CheckOptions& options, std::string_view value)> read;
};

// Those that take one value.
std::span<const CheckSetting> check_settings();

// Sets what the file sets. Its mazes are found from its own folder. Throws InputError, with the
// line, for a key or a value that is not known.
void read_assignment(const std::filesystem::path& file, CheckOptions& options);
// The text of the file, with a comment on each key. The mazes' paths are written as they are.
std::string assignment_yaml(const CheckOptions& options);

}  // namespace mazebench::harness
