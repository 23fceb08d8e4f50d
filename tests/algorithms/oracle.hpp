// Seeded random problems, and a plain Dijkstra that shares nothing with the product.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <functional>
#include <limits>
#include <vector>

namespace mazebench::tests {

inline constexpr double no_path = std::numeric_limits<double>::infinity();
// Far below the gap between any two costs in these small mazes.
inline constexpr double rounding = 1e-7;

// The cheapest cost from the start to each cell, by `Maze::index`.
std::vector<double> true_costs(const Maze& maze, Cell start, Rules rules);
double true_cost(const Problem& problem, Rules rules);
double true_moves(const Problem& problem, Rules rules);

// These two draw from the running property.
int pick(int from, int below);
Problem random_problem(int widest, int tallest, Ground ground);

void expect_property(const std::function<void()>& property);
// With random problems on both kinds of ground, under every set of rules.
void expect_everywhere(const std::function<void(const Problem&, Rules)>& property);

}  // namespace mazebench::tests
