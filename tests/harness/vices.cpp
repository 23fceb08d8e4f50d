// A mazebench whose solver, "mine", is astar with the vice that MAZEBENCH_VICE names.
// The tests and scripts/calibrate-ab use it.
#include <mazebench/cli.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <map>
#include <new>
#include <string>
#include <thread>
#include <tuple>
#include <utility>

#ifdef MOVED
asm(".pushsection .text\n.skip 1000\n.popsection");  // moves all the code that follows
#endif

namespace {

using namespace mazebench;

double thread_milliseconds() {
  std::timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

// Processor time, so that a busy machine does not change how much is added.
void spin(double milliseconds) {
  for (const double end = thread_milliseconds() + milliseconds; thread_milliseconds() < end;) {
  }
}

void sleep_ms(int milliseconds) {
  std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

// Work that reads no clock, for `ab --instructions`.
[[gnu::noinline]] void count_to(std::size_t end) {
  for (volatile std::size_t i = 0; i < end;) {
    i = i + 1;
  }
}

void touch_64_megabytes() {
  constexpr std::size_t size = 64'000'000;
  void* const block = mmap(nullptr, size, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  std::memset(block, 1, size);
  munmap(block, size);
}

class Vicious {
 public:
  struct Prepared {
    Search search;
    std::size_t hash;
  };

  explicit Vicious(std::string vice) : vice_(std::move(vice)) {
    if (vice_ == "memory") {
      touch_64_megabytes();
    }
    if (vice_ == "constructor") {
      spin(40);
    }
  }

  Prepared prepare(const Maze& maze, Rules rules) const {
    if (vice_ == "prepare") {
      spin(5);
    } else if (vice_ == "prepare-sleeps") {
      sleep_ms(20);
    } else if (vice_ == "prepare-counts") {
      count_to(10'000);
    }
    std::string tiles;
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 0; x < maze.width(); ++x) {
        tiles += maze.is_free({x, y}) ? '.' : '#';
      }
    }
    return {astar_(maze, rules), std::hash<std::string>()(tiles)};
  }

  Answer search(const Prepared& maze, Cell start, Cell goal) {
    if (vice_ == "wrong" || (vice_ == "late-wrong" && calls_ >= 20)) {
      return {};
    }
    if (!vice_.starts_with("cached")) {
      return search_anew(maze, start, goal);
    }
    // It outlives every instance.
    static std::map<std::tuple<std::size_t, int, int, int, int>, std::pair<int, Answer>> cache;
    auto& [requests, answer] = cache[{maze.hash, start.x, start.y, goal.x, goal.y}];
    if (++requests <= (vice_ == "cached-heavy-late" ? 4 : 1)) {
      answer = search_anew(maze, start, goal);
    }
    return answer;
  }

 private:
  // As a share of the search's own time.
  double drag(const Prepared& maze, Cell start) const {
    if (vice_ == "spiky") {
      return (maze.hash + start.x + start.y) % 100 == 0 ? 19 : 0;
    }
    const auto found = drags_.find(vice_);
    return found == drags_.end() ? 0 : found->second;
  }

  Answer search_anew(const Prepared& maze, Cell start, Cell goal) {
    using Steady = std::chrono::steady_clock;
    const double share = drag(maze, start);
    const Steady::time_point began = Steady::now();
    Answer answer = maze.search(start, goal, nullptr);
    const Steady::time_point ended = Steady::now();
    while (Steady::now() < ended + (ended - began) * share) {
    }
    ++calls_;
    if (answer.path.empty() || (vice_ == "late-crash" && calls_ > 20)) {
      misbehave();
    }
    // One search in a hundred is done twice, or every search ten times.
    for (int again = vice_ == "renamed" ? 9
                                        : static_cast<int>(vice_ == "more-1" && calls_ % 100 == 0);
         again > 0; --again) {
      maze.search(start, goal, nullptr);
    }
    add_work();
    return answer;
  }

  void add_work() const {
    if (vice_ == "periodic" && calls_ % 10 == 0) {
      spin(3);
    } else if (vice_.starts_with("cached-heavy") || vice_ == "heavy") {
      spin(1);
    } else if (vice_ == "lazy" && calls_ == 1) {
      spin(40);
    } else if (vice_ == "long" || vice_ == "long-sleeps") {
      spin(3.7);
      sleep_ms(vice_ == "long" ? 0 : 5);
    } else if (vice_ == "two-threads") {
      std::thread other(spin, 5);
      spin(5);
      other.join();
    } else if (vice_ == "one-thread") {
      spin(10);
    } else if (vice_ == "counts" || vice_ == "unrepeatable") {
      count_to(vice_ == "counts" ? 1000 : 100 * (getpid() % 1000));
    }
  }

  void misbehave() const {
    if (vice_.ends_with("crash")) {
      std::abort();
    }
    if (vice_ == "exhausted") {
      throw std::bad_alloc();
    }
    if (vice_ == "hang") {
      spin(600'000);
    }
  }

  std::map<std::string, double> drags_{
      {"slower-4", 0.04}, {"slower-10", 0.1}, {"cached-slower", 7}};
  std::string vice_;
  Prepare astar_ = builtin_solvers().at("astar").instantiate();
  int calls_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const char* const variable = std::getenv("MAZEBENCH_VICE");
  const std::string vice = variable == nullptr ? "" : variable;
  Registry registry = builtin_solvers();
  registry.add<Vicious>({.name = vice == "renamed" ? "renamed" : "mine"}, vice);
  return run_cli(argc, argv, registry);
}
