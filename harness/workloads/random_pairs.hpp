// Problems for a maze that has no start and goal, such as a game level.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace mazebench::harness {

// Pair i has the seed `seed` + i. Its ends differ, and straight moves join them, so the pairs are
// the same, and solvable, under any rules.
std::vector<Problem> random_pairs(std::string_view name, const std::shared_ptr<const Maze>& maze,
                                  std::uint64_t seed, std::size_t count);

}  // namespace mazebench::harness
