#include <mazebench/testing.hpp>

#include "solvers.hpp"

MAZEBENCH_TEST_SOLVER(Game, solvers().at("game"));
