#include <mazebench/cli.hpp>

#include "solvers.hpp"

int main(int argc, char** argv) {
  return mazebench::run_cli(argc, argv, solvers());
}
