#include "harness/verify/referee.hpp"

#include <stdexcept>

#include "harness/words.hpp"

namespace mazebench::harness {
namespace {

// A legal path that someone has shown to exist.
struct Witness {
  std::string_view who;
  Length length;
};

std::optional<Fault> hold_against(const Claim& claim, Length length, const Witness& witness) {
  if (claim.path->empty()) {
    return Fault{Breach::missed_path,
                 fmt::format("says there is no path, but {} has one of {}", witness.who,
                             counted(witness.length.moves, "move"))};
  }
  if (claim.promise == Promise::fewest_moves && witness.length.moves < length.moves) {
    return Fault{Breach::not_optimal,
                 fmt::format("promises the fewest moves but takes {}, and {} takes {}",
                             length.moves, witness.who, witness.length.moves)};
  }
  if (claim.promise == Promise::cheapest && witness.length.cost < length.cost) {
    return Fault{Breach::not_optimal,
                 fmt::format("promises the cheapest path but pays {}, and {} pays {}",
                             to_text(length.cost), witness.who, to_text(witness.length.cost))};
  }
  return std::nullopt;
}

}  // namespace

Reference Referee::reference(Cell start, Cell goal) const {
  const std::size_t source = maze_->index(start);
  const auto exact_field = [&](StepLengths lengths) {
    DistanceField field = distances_from(source, moves_, lengths);
    if (!is_exact(field, source, moves_, lengths)) {
      throw std::logic_error("the reference distance field failed its own check");
    }
    return field;
  };

  Reference reference;
  {
    const StepLengths one_each(CostModel::unit);
    const DistanceField field = exact_field(one_each);
    reference.fewest_moves = path_to(maze_->index(goal), field, moves_, one_each);
    if (reference.fewest_moves.empty()) {
      // The last wave, from the farthest cells, marks nothing.
      for (const Distance moves : field) {
        reference.waves = std::max(reference.waves, moves == unreached ? 0 : moves + 1);
      }
      return reference;
    }
  }
  reference.waves = reference.fewest_moves.size() - 1;
  if (rules_.moves == Moves::four || rules_.cost == CostModel::unit) {
    reference.cheapest = reference.fewest_moves;
  } else {
    const StepLengths lengths(rules_.cost);
    reference.cheapest = path_to(maze_->index(goal), exact_field(lengths), moves_, lengths);
  }
  return reference;
}

std::vector<std::optional<Fault>> judge(const Problem& problem, Rules rules,
                                        const Reference& reference, std::span<const Claim> claims) {
  std::vector<std::optional<Fault>> faults(claims.size());
  std::vector<Length> lengths(claims.size());
  std::vector<Witness> witnesses;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const Path& path = *claims[i].path;
    if (path.empty()) {
      continue;
    }
    if (const std::optional<IllegalStep> step = first_illegal_step(problem, rules, path)) {
      faults[i] = {Breach::illegal_path, "promises a legal path but " + step->what};
    } else {
      lengths[i] = length_of(path, rules);
      witnesses.push_back({claims[i].solver, lengths[i]});
    }
  }
  // The reference comes last, and catches a lone solver or a bug that all of them share.
  if (reference.solvable()) {
    witnesses.push_back({"the reference", length_of(reference.fewest_moves, rules)});
    witnesses.push_back({"the reference", length_of(reference.cheapest, rules)});
  }
  for (std::size_t i = 0; i < claims.size(); ++i) {
    for (auto witness = witnesses.begin(); witness != witnesses.end() && !faults[i]; ++witness) {
      faults[i] = hold_against(claims[i], lengths[i], *witness);
    }
  }
  return faults;
}

}  // namespace mazebench::harness
