// How the time and memory of reading a maze grow from 1024×1024 to 4096×4096 cells, for each kind
// of file. Exits with 1 if either grows more than twice as fast as the cells.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/results/results.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/table.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::harness;

constexpr std::array sides{1024, 4096};
constexpr int rounds = 3;

struct Kind {
  std::string_view name;
  std::string (*write)(const Problem&);
};

std::string ascii(const Problem& problem) {
  return write_ascii({problem.maze, problem.start, problem.goal});
}

constexpr std::array kinds{
    Kind{"# and .", ascii},
    Kind{"# and spaces",
         [](const Problem& problem) {
           std::string text = ascii(problem);
           std::ranges::replace(text, '.', ' ');
           return text;
         }},
    Kind{"tiles",
         [](const Problem& problem) {
           return write_tiles({problem.maze, problem.start, problem.goal});
         }},
    Kind{"PNG", write_picture},
};

struct Usage {
  double seconds = 0;  // of processor time
  double megabytes = 0;
};

// In a process of its own, so that the peak is this work's alone.
Usage usage_of(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) != child || status != 0) {
    throw std::runtime_error("a maze could not be written or read");
  }
  return {static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
              (static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6),
          static_cast<double>(used.ru_maxrss) * 1024 / 1e6};
}

// Returns whether it grew with the cells. The sizes take turns, since speed drifts.
bool add_row(Table& table, const Kind& kind) {
  const auto path = [](int side) {
    return (std::filesystem::temp_directory_path() / fmt::format("maze-{}-{}", getpid(), side))
        .string();
  };
  const std::array paths{path(sides[0]), path(sides[1])};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    usage_of(
        [&] { write_file(paths[i], kind.write(generate_maze("eller", {sides[i], sides[i]}, 1))); });
  }
  const double idle = usage_of([] {}).megabytes;
  constexpr double cells = 16;
  std::vector<double> times;
  std::vector<double> growths;
  Usage small;
  Usage large;
  for (int round = 0; round < rounds; ++round) {
    small = usage_of([&] { problem_of("", load_maze(paths[0])); });
    large = usage_of([&] { problem_of("", load_maze(paths[1])); });
    times.push_back(large.seconds);
    growths.push_back(large.seconds / small.seconds / cells);
  }
  for (const std::string& each : paths) {
    std::filesystem::remove(each);
  }
  const double memory_growth = (large.megabytes - idle) / (small.megabytes - idle) / cells;
  table.rows.push_back({std::string(kind.name), fmt::format("{:.2f}", median(times)),
                        fmt::format("{:.0f}", large.megabytes),
                        fmt::format("{:.2f}", median(growths)),
                        fmt::format("{:.2f}", memory_growth)});
  return std::max(median(growths), memory_growth) <= 2;
}

}  // namespace

int main() {
  Table table{
      {{"4096x4096", Align::left}, {"seconds"}, {"peak MB"}, {"time a cell"}, {"memory a cell"}}};
  bool is_linear = true;
  for (const Kind& kind : kinds) {
    is_linear = add_row(table, kind) && is_linear;
  }
  fmt::print("{}\nThe last two columns are against 1024x1024.\n", as_text({table}));
  return is_linear ? 0 : 1;
}
