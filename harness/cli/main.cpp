#include <mazebench/cli.hpp>

int main(int argc, char** argv) {
  return mazebench::run_cli(argc, argv, mazebench::builtin_solvers());
}
