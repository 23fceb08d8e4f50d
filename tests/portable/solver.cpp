// The C++ starter, with the fault that the variable FAULT names: wrong, crash, flood or hang.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

#include "examples/starters/cpp/runner.hpp"

#define solve solve_rightly
#include "examples/starters/cpp/solver.cpp"  // NOLINT(bugprone-suspicious-include)
#undef solve

namespace {

// Shows that a process is alive, for a minute.
void beat() {
  for (int i = 0; i < 1200; ++i) {
    std::ofstream("beats", std::ios::app) << '.';
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  std::exit(0);
}

// A copy that the hung solver has started only beats.
const bool is_original = [] {
  if (std::filesystem::remove("is-a-copy")) {
    beat();
  }
  return true;
}();

}  // namespace

std::vector<Cell> solve(const Maze& maze, Cell start, Cell goal) {
  const char* const variable = std::getenv("FAULT");
  const std::string_view fault = variable == nullptr ? "" : variable;
  if (fault == "crash") {
    std::fputs("caf\xc3\xa9 closed\n", stderr);
    std::fflush(stderr);
    __builtin_trap();
  }
  if (fault == "flood") {
    std::fputs(std::string(100'000, 'x').c_str(), stderr);
  }
  if (fault == "hang") {
    std::ofstream("is-a-copy").close();
    std::system(std::filesystem::path("./solver.exe").make_preferred().string().c_str());  // NOLINT
    beat();  // where there is no shell to start a copy
  }
  std::vector<Cell> path = solve_rightly(maze, start, goal);
  if (fault == "wrong" && path.size() > 2) {
    path.erase(path.begin() + 1);
  }
  return path;
}
