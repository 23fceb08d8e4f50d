// What `check` and `grade` ask of a program, and what each part of the answer is worth.
#pragma once

#include <mazebench/solver.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "harness/check/groups.hpp"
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
  int memory_mb = 512;  // for each hand-in, under `grade`
  std::string page{};   // the address of the explorer's page, or empty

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

}  // namespace mazebench::harness
