// Boost.Graph's searches as mazebench solvers, written as well as Boost allows: the peer to beat.
#pragma once

#include <mazebench/solver.hpp>

namespace mazebench::benchmarks {

// Adds `boost-bfs` and `boost-astar`.
void add_boost_solvers(Registry& registry);

}  // namespace mazebench::benchmarks
