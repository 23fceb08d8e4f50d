// Open ground with scattered walls. It has many routes of nearly one cost, which is where subtle
// mistakes show.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <optional>

#include "generators/random.hpp"

namespace mazebench::harness {

// Its ends are far apart, and joined. Without a size, each side is from 12 to 32.
Problem scattered_grid(generation::Random& random, std::optional<Size> size, Rules rules,
                       Ground ground = Ground::plain);

}  // namespace mazebench::harness
