// Reads the expansions that a solver listed: where its search began, and whether they can be
// believed.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "harness/check/solver_under_test.hpp"
#include "harness/verify/legal_moves.hpp"

namespace mazebench::harness {

// A search may begin at either end, and may then walk along its path, as Lee's backtrace does.
struct SearchView {
  explicit SearchView(const Attempt& viewed);

  // On terrain, a search from the goal may fairly charge a move at either of its cells.
  bool has_known_costs() const {
    return origin == attempt->problem.start || !attempt->problem.maze->has_terrain();
  }

  const Attempt* attempt;
  LegalMoves moves;
  std::span<const Expansion> steps;  // the beginning of the trace, without that walk
  Cell origin;
  Cell target;
};

// Why the expansions cannot be those of the search that found the path: "lists no expansions".
std::optional<std::string> contradiction_in(const SearchView& search);

// Whether it finds paths, yet never expands a cell beside them.
bool lists_only_its_paths(const Attempts& attempts);

// If cells other than the ends were expanded again, which is waste and no failure.
std::optional<std::string> note_on_repeats(const Attempts& attempts);

}  // namespace mazebench::harness
