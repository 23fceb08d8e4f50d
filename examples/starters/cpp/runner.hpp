// Speaks mazebench's protocol for solver.cpp. You need not read or change this file.
// It includes little, since every check compiles it.
#pragma once

#include <unistd.h>

#include <array>
#include <compare>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <utility>
#include <vector>

struct Cell {
  int x = 0;
  int y = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

template <>
struct std::hash<Cell> {
  std::size_t operator()(Cell cell) const noexcept {
    return static_cast<std::size_t>(cell.y) * 16411 + cell.x;
  }
};

struct Move {
  Cell to;
  double cost = 0;
};

class Maze {
 public:
  int width = 0;
  int height = 0;
  int moves = has_rule("MAZEBENCH_MOVES", "8") ? 8 : 4;
  double straight_cost = 1;
  double diagonal_cost = 1;

  Maze() {
    if (has_rule("MAZEBENCH_COST", "10-14")) {
      straight_cost = 10;
      diagonal_cost = 14;
    } else if (has_rule("MAZEBENCH_COST", "octile")) {
      diagonal_cost = 1.4142135623730951;  // NOLINT(modernize-use-std-numbers): one header fewer
    }
    free_sides_ -= has_rule("MAZEBENCH_CORNERS", "cut") ? 1 : 0;
    free_sides_ -= has_rule("MAZEBENCH_CORNERS", "squeeze") ? 2 : 0;
  }

  // 1 to 9; or 0 for a wall, and outside the maze.
  int weight(Cell cell) const {
    return contains(cell) ? weights_[static_cast<std::size_t>(cell.y) * width + cell.x] : 0;
  }
  bool is_free(Cell cell) const { return weight(cell) > 0; }

  std::vector<Move> neighbours(Cell cell) const {
    constexpr std::array<Cell, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    if (!contains(cell)) {
      std::fprintf(stderr, "the cell %d,%d is outside the maze\n", cell.x, cell.y);
      std::exit(1);
    }
    ++expanded_;
    if (watcher_ != nullptr) {
      std::fprintf(watcher_, "expand %d %d\n", cell.x, cell.y);
    }
    std::vector<Move> found(moves);
    std::size_t count = 0;
    for (int i = 0; i < moves; ++i) {
      const Cell to{cell.x + steps[i].x, cell.y + steps[i].y};
      const int sides = (is_free({to.x, cell.y}) ? 1 : 0) + (is_free({cell.x, to.y}) ? 1 : 0);
      if (is_free(to) && sides >= free_sides_) {
        found[count++] = {to, weight(to) * (i < 4 ? straight_cost : diagonal_cost)};
      }
    }
    found.erase(found.begin() + static_cast<std::ptrdiff_t>(count), found.end());
    return found;
  }

 private:
  friend struct Runner;

  static bool has_rule(const char* name, std::string_view value) {
    const char* const found = std::getenv(name);
    return found != nullptr && found == value;
  }

  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  }

  int free_sides_ = 2;
  std::vector<char> weights_;
  mutable unsigned long long expanded_ = 0;
  std::FILE* watcher_ = nullptr;
};

std::vector<Cell> solve(const Maze& maze, Cell start, Cell goal);

#ifndef DECLARES
#define DECLARES ""
#endif

struct Runner {
  // The protocol keeps the real streams, and whatever the solver prints goes to standard error.
  std::FILE* replies = fdopen(dup(1), "w");
  Maze maze;

  static long long nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
  }

  void read_rows() {
    maze.weights_ = std::vector<char>(static_cast<std::size_t>(maze.width) * maze.height);
    for (char& weight : maze.weights_) {
      int symbol = std::getchar();
      symbol = symbol == '\n' ? std::getchar() : symbol;
      weight = static_cast<char>(symbol == '.' ? 1 : symbol - '0');
      weight = symbol == '#' ? '\0' : weight;
    }
    std::fputs("ready 0\n", replies);
  }

  void answer(Cell start, Cell goal, bool is_watched) {
    maze.expanded_ = 0;
    maze.watcher_ = is_watched ? replies : nullptr;
    const long long began = nanoseconds();
    const std::vector<Cell> path = solve(maze, start, goal);
    const long long took = nanoseconds() - began;
    for (const Cell cell : path) {
      std::fprintf(replies, "%d %d\n", cell.x, cell.y);
    }
    std::fprintf(replies, "%sexpanded %llu\ntime %lld\nend\n", path.empty() ? "none\n" : "",
                 maze.expanded_, took);
  }

  void serve() {
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::fputs("mazebench 1 terrain " DECLARES "\n", replies);
    std::array<char, 80> line{};
    while (std::fflush(replies) == 0 &&
           std::fgets(line.data(), static_cast<int>(line.size()), stdin) != nullptr) {
      Cell start;
      Cell goal;
      // NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): mazebench wrote the numbers
      if (std::sscanf(line.data(), "maze %d %d", &maze.width, &maze.height) == 2) {
        read_rows();
      } else if (std::sscanf(line.data(), "query %d %d %d %d", &start.x, &start.y, &goal.x,
                             &goal.y) == 4) {
        answer(start, goal, std::string_view(line.data()).ends_with("watch\n"));
      }
      // NOLINTEND(bugprone-unchecked-string-to-number-conversion)
    }
  }
};

int main() {  // NOLINT(misc-definitions-in-headers): so that the student's file is the whole
              // program
  Runner().serve();
}
