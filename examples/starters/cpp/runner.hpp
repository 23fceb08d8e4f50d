// Runs solver.cpp, for mazebench or alone. You need not read or change this file.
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
  int moves = 4;
  double straight_cost = 1;
  double diagonal_cost = 1;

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
  std::FILE* replies = stdout;
  Maze maze;
  std::vector<std::string_view> header;  // of a maze file

  static long long nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
  }

  // From the header, or else from the environment.
  std::string_view rule(std::string_view label, const char* variable) const {
    for (const std::string_view line : header) {
      if (line.starts_with(label)) {
        return line.substr(label.size());
      }
    }
    const char* const found = std::getenv(variable);
    return found == nullptr ? "" : found;
  }

  void take_rules() {
    maze.moves = rule("# moves: ", "MAZEBENCH_MOVES") == "8" ? 8 : 4;
    const std::string_view cost = rule("# cost: ", "MAZEBENCH_COST");
    if (cost == "10-14" || (cost.empty() && maze.moves == 8)) {
      maze.straight_cost = 10;
      maze.diagonal_cost = 14;
    } else if (cost == "octile") {
      maze.diagonal_cost = 1.4142135623730951;  // NOLINT(modernize-use-std-numbers): a header fewer
    }
    const std::string_view corners = rule("# corners: ", "MAZEBENCH_CORNERS");
    maze.free_sides_ -= (corners == "cut" ? 1 : 0) + (corners == "squeeze" ? 2 : 0);
  }

  static char weight_of(int symbol) {
    const int weight = symbol >= '2' && symbol <= '9' ? symbol - '0' : 1;
    return static_cast<char>(symbol == '#' ? 0 : weight);
  }

  // A template is compiled at the end of solver.cpp, where its `prepare` is known.
  template <class AnyMaze>
  static void prepare_if_defined(const AnyMaze& any) {
    if constexpr (requires { prepare(any); }) {
      prepare(any);
    }
  }

  // Returns how long the search took.
  long long answer(Cell start, Cell goal) const {
    maze.expanded_ = 0;
    const long long began = nanoseconds();
    const std::vector<Cell> path = solve(maze, start, goal);
    const long long took = nanoseconds() - began;
    for (const Cell cell : path) {
      std::fprintf(replies, "%d %d\n", cell.x, cell.y);
    }
    std::fputs(path.empty() ? "none\n" : "", replies);
    // A search that never calls `neighbours` cannot be counted.
    if (maze.expanded_ > 0 || start == goal) {
      std::fprintf(replies, "expanded %llu\n", maze.expanded_);
    }
    return took;
  }

  // NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): mazebench wrote the numbers

  // Returns the lines that are not blank, and keeps those of the header.
  std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      if (!line.empty()) {
        (line.starts_with("# ") ? header : lines).push_back(line);
      }
      text.remove_prefix(line.empty() ? 1 : line.size());
    }
    return lines;
  }

  // Reads a maze as `mazebench check` or `generate` saves it. False if it is no such file.
  bool read_problem(const std::vector<std::string_view>& lines, Cell& start, Cell& goal) {
    const bool is_tiles = lines.back().find(' ') != std::string_view::npos;
    // The size and the ends come first, or else the ends are marked.
    const bool has_size =
        !is_tiles && lines.size() > 2 && lines[0].find(' ') != std::string_view::npos &&
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the whole text ends in a null
        std::sscanf(lines[1].data(), "%d %d %d %d", &start.x, &start.y, &goal.x, &goal.y) == 4;
    const std::size_t stride = is_tiles ? 2 : 1;
    maze.width = static_cast<int>((lines.back().size() + stride - 1) / stride);
    for (std::size_t i = has_size ? 2 : 0; i < lines.size(); ++i, ++maze.height) {
      if (lines[i].size() != lines.back().size() ||
          lines[i].find_first_not_of(is_tiles ? "0123 " : "#.23456789SG") < lines[i].size()) {
        return false;
      }
      for (int x = 0; x < maze.width; ++x) {
        const char symbol = is_tiles ? ".SG#"[lines[i][stride * x] % 4] : lines[i][x];
        start = symbol == 'S' ? Cell{x, maze.height} : start;
        goal = symbol == 'G' ? Cell{x, maze.height} : goal;
        maze.weights_.push_back(weight_of(symbol));
      }
    }
    return maze.is_free(start) && maze.is_free(goal);
  }

  int run_alone(const char* name) {
    std::vector<char> text;
    if (std::freopen(name, "r", stdin) != nullptr) {
      for (int symbol = std::getchar(); symbol != EOF; symbol = std::getchar()) {
        text.push_back(static_cast<char>(symbol));
      }
    }
    text.push_back('\0');
    const std::vector<std::string_view> lines = lines_of(text.data());
    Cell start{-1, -1};
    Cell goal{-1, -1};
    if (lines.empty() || !read_problem(lines, start, goal)) {
      std::fputs("Give the name of a maze file that `mazebench check` or `generate` has saved.\n",
                 stderr);
      return 1;
    }
    take_rules();
    prepare_if_defined(maze);
    answer(start, goal);
    return 0;
  }

  void read_rows() {
    maze.watcher_ = nullptr;
    maze.weights_ = std::vector<char>(static_cast<std::size_t>(maze.width) * maze.height);
    for (char& weight : maze.weights_) {
      const int symbol = std::getchar();
      weight = weight_of(symbol == '\n' ? std::getchar() : symbol);
    }
    const long long began = nanoseconds();
    prepare_if_defined(maze);
    std::fprintf(replies, "ready %lld\n", nanoseconds() - began);
  }

  int serve() {
    // mazebench keeps the real stream, and whatever the solver prints goes to standard error.
    replies = fdopen(dup(1), "w");
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    take_rules();
    std::fputs("mazebench 1 terrain " DECLARES "\n", replies);
    std::array<char, 80> line{};
    while (std::fflush(replies) == 0 &&
           std::fgets(line.data(), static_cast<int>(line.size()), stdin) != nullptr) {
      Cell start;
      Cell goal;
      if (std::sscanf(line.data(), "maze %d %d", &maze.width, &maze.height) == 2) {
        read_rows();
      } else if (std::sscanf(line.data(), "query %d %d %d %d", &start.x, &start.y, &goal.x,
                             &goal.y) == 4) {
        maze.watcher_ = std::string_view(line.data()).ends_with("watch\n") ? replies : nullptr;
        const long long took = answer(start, goal);
        std::fprintf(replies, "time %lld\nend\n", took);
      }
    }
    return 0;
  }

  // NOLINTEND(bugprone-unchecked-string-to-number-conversion)
};

// NOLINTNEXTLINE(misc-definitions-in-headers): so that the student's file is the whole program
int main(int count, char** arguments) {
  if (count > 1 || isatty(0) != 0) {
    return Runner().run_alone(count > 1 ? arguments[1] : "");
  }
  return Runner().serve();
}
