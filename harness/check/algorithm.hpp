// Holds a search against the true distances, to tell which algorithm it is. Only the first
// expansion of each cell counts, so ties and repeats never matter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {

enum class Algorithm : std::uint8_t { bfs, dijkstra, astar };

constexpr Words<Algorithm, 3> words_of(Algorithm /*tag*/) {
  return {
      {{Algorithm::bfs, "bfs"}, {Algorithm::dijkstra, "dijkstra"}, {Algorithm::astar, "astar"}}};
}

struct Expansion {
  Cell cell;                  // inside the maze
  std::optional<double> g{};  // as the solver reported it
};

using Trace = std::vector<Expansion>;

struct Misstep {
  std::optional<std::size_t> index;  // in the trace; none for an expansion that is missing
  std::string what;                  // "expands 3,4 at f = 14, though the goal costs 12"
};

// The first expansion that the algorithm would not have made.
std::optional<Misstep> out_of_order(Algorithm algorithm, const CheckedAnswer& checked,
                                    const Trace& trace);

// That, a wrong G, or a cell of the path that was never expanded.
std::optional<Misstep> first_misstep(Algorithm algorithm, const CheckedAnswer& checked,
                                     const Trace& trace);

}  // namespace mazebench::harness
