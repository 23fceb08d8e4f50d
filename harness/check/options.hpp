// What `check` and `grade` ask of a program, and what each part of the answer is worth.
#pragma once

#include <mazebench/solver.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "harness/check/algorithm.hpp"
#include "harness/check/groups.hpp"

namespace mazebench::harness {

// How the solver is reached.
enum class Contact : std::uint8_t {
  one_shot,  // a process for each problem, which shows only its path
  linked,    // in this process, under a test framework
  protocol   // one process for many problems, which may list its expansions
};

// The points for each part of a score.
struct Rubric {
  int legal = 10;
  int best = 50;
  int search = 40;  // only with an expected algorithm
};

struct CheckOptions {
  Rules rules{};
  Contact contact = Contact::protocol;
  std::optional<Algorithm> expected{};
  GroupChoice problems{};
  std::optional<Promise> promise{};
  std::optional<double> bound{};
  std::chrono::duration<double> timeout{5};
  Rubric rubric{};
  int memory_mb = 512;  // for each hand-in, under `grade`
  std::string page{};   // the address of the explorer's page, or empty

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
