// A GoogleTest suite for a solver, in one line:
//
//   MAZEBENCH_TEST_SOLVER(MyAStar, my_registry().at("my-astar"));
//
// It has one test for each group of problems. Link with mazebench::harness and GoogleTest.
#pragma once

#include <gtest/gtest.h>
#include <mazebench/solver_tests.hpp>

#include <algorithm>

// NOLINTBEGIN(bugprone-macro-parentheses): `Suite` names a class
#define MAZEBENCH_TEST_SOLVER(Suite, ...)                                                     \
  class Suite : public ::testing::TestWithParam<std::string> {};                              \
  TEST_P(Suite, KeepsItsPromise) {                                                            \
    if (const auto failure = ::mazebench::find_failure((__VA_ARGS__), GetParam())) {          \
      ADD_FAILURE() << *failure;                                                              \
    }                                                                                         \
  }                                                                                           \
  INSTANTIATE_TEST_SUITE_P(Mazebench, Suite, ::testing::ValuesIn(::mazebench::test_groups()), \
                           [](const auto& group) {                                            \
                             std::string name = group.param;                                  \
                             std::ranges::replace(name, '-', '_');                            \
                             return name;                                                     \
                           })
// NOLINTEND(bugprone-macro-parentheses)
