// What `check` and `grade` ask of a program.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "harness/check/check.hpp"

namespace mazebench::harness {

struct Terms {
  Task task{};
  GroupChoice problems{};
  std::optional<Promise> promise{};
  std::optional<double> bound{};
  std::chrono::duration<double> timeout{5};

  // Fills in the promise: the one that a bound or the expected algorithm implies, or else the
  // solver's own, with its bound.
  Terms settled_for(const SolverInfo& solver) const;
  // The solver as it is judged under settled terms. Throws InputError if it has declared that it
  // cannot meet them.
  Solver applied_to(Solver solver) const;

  // For a command that checks under the same terms.
  std::string flags() const;
  std::string text() const;  // "Rules: 4 moves, unit cost. Promise: cheapest."
};

}  // namespace mazebench::harness
