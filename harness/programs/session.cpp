#include "harness/programs/session.hpp"

#include <algorithm>

#include "harness/files/ascii.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

double nanoseconds_since(Deadline begin) {
  return std::chrono::duration<double, std::nano>(Deadline::clock::now() - begin).count();
}

std::optional<double> to_amount(std::string_view text) {
  const std::optional<double> amount = to_number<double>(text);
  return amount && *amount >= 0 ? amount : std::nullopt;
}

// The lines that answer one query.
class Reply {
 public:
  Reply(const Maze& maze, Observer* observer) : maze_(&maze), observer_(observer) {}

  // False for a line that the protocol does not have.
  bool take(LineWords words) {
    if (words[0] == "expand") {
      return take_expansion(words);
    }
    if (words[0] == "expanded" && words.size() == 2) {
      expanded_ = to_number<std::uint64_t>(words[1]);
      return expanded_.has_value();
    }
    if (words[0] == "time" && words.size() == 2) {
      time_ns = to_amount(words[1]);
      return time_ns.has_value();
    }
    // There is room for a path that visits every cell several times.
    if (path.lines() > 100'000 + 8 * maze_->size().cells()) {
      throw NoAnswer(
          Verdict::bad_output,
          fmt::format("printed {} cells, far more than any path needs", grouped(path.lines())));
    }
    return path.take(words);
  }

  Answer finish() && {
    Answer answer{std::move(path).finish(), {.expanded = expanded_ ? expanded_ : listed_.expanded}};
    for (auto cell = answer.path.rbegin(); observer_ != nullptr && cell != answer.path.rend();
         ++cell) {
      if (maze_->contains(*cell)) {
        observer_->path_step(*cell, answer.counts);
      }
    }
    return answer;
  }

  PrintedPath path;
  std::optional<double> time_ns;

 private:
  bool take_expansion(LineWords words) {
    const std::optional<Cell> cell =
        words.size() == 3 || words.size() == 4 ? to_cell(words[1], words[2]) : std::nullopt;
    const std::optional<double> g = words.size() == 4 ? to_amount(words[3]) : std::nullopt;
    if (!cell || (words.size() == 4 && !g)) {
      return false;
    }
    if (observer_ == nullptr) {
      throw NoAnswer(Verdict::bad_output, "printed 'expand' for a query that did not say 'watch'");
    }
    if (!maze_->contains(*cell)) {
      throw NoAnswer(Verdict::bad_output,
                     fmt::format("expanded {}, which is outside the maze", to_text(*cell)));
    }
    const std::uint64_t count = listed_.expanded.value_or(0);
    if (count >= 100'000 + 32 * maze_->size().cells()) {
      throw NoAnswer(Verdict::timeout,
                     fmt::format("had not finished after {} expansions, in a maze of {}",
                                 grouped(count), counted(maze_->size().cells(), "cell")));
    }
    if (g) {
      observer_->cell_opened({*cell, *cell, *g}, listed_);
    }
    listed_.expanded = count + 1;
    observer_->cell_expanded(*cell, listed_);
    return true;
  }

  const Maze* maze_;
  Observer* observer_;
  std::optional<std::uint64_t> expanded_;
  Counts listed_;
};

}  // namespace

bool is_believable(double reported_ns, double round_trip_ns, std::size_t lines) {
  // The pipes, and a slow language's reading and printing, explain this much.
  const double overhead_ns = 500e3 + 5e3 * static_cast<double>(lines);
  // A short search that is reported in µs or ms hides within that, but not within this.
  const double other_unit_ns = std::max(100e3, 1000 * reported_ns);
  return reported_ns <= round_trip_ns &&
         round_trip_ns <= std::min(2 * reported_ns + overhead_ns, other_unit_ns);
}

Session::Session(const Launch& launch, Rules rules, Seconds timeout)
    : process_(launch.command, environment_for(rules), launch.confinement),
      reader_(process_, launch.is_starter),
      timeout_(timeout) {}

const SolverInfo& Session::greet(std::optional<Seconds> patience) {
  // A virtual machine needs time to start; a program that never flushes should not take long to
  // tell.
  reader_.await("mazebench 1", patience.value_or(std::clamp<Seconds>(timeout_, 3s, 10s)));
  const auto is_greeting = [](LineWords words) { return words[0] == "mazebench"; };
  const LineWords words = reader_.next();
  if (!is_greeting(words)) {
    reader_.reject("not the first line, 'mazebench 1'", is_greeting);
  }
  declared_ = read_greeting(words);
  return declared_;
}

void Session::prepare(const Maze& maze) {
  maze_ = &maze;
  const std::string text = fmt::format("maze {} {}\n{}", maze.width(), maze.height(),
                                       maze.has_terrain() && declared_.terrain != TerrainUse::reads
                                           ? write_rows(maze.flattened())
                                           : write_rows(maze));
  const Deadline begin = Deadline::clock::now();
  process_.send(text);
  reader_.await("ready", timeout_);
  const auto is_ready = [](LineWords words) {
    return words[0] == "ready" && (words.size() == 1 || (words.size() == 2 && to_amount(words[1])));
  };
  const LineWords words = reader_.next();
  const double round_trip_ns = nanoseconds_since(begin);
  if (!is_ready(words)) {
    reader_.reject("not 'ready' or 'ready NS'", is_ready);
  }
  // Reading the maze is no part of preparing, and may take far longer.
  const std::optional<double> ns = words.size() == 2 ? to_amount(words[1]) : std::nullopt;
  const double reading_ns = 5e6 + 200 * static_cast<double>(maze.size().cells());
  const bool is_believed = ns && *ns <= round_trip_ns && round_trip_ns <= 2 * *ns + reading_ns;
  prepare_ns_ = is_believed ? ns : std::nullopt;
}

Answer Session::query(Cell start, Cell goal, Observer* observer) {
  const std::string text = fmt::format("query {} {} {} {}{}\n", start.x, start.y, goal.x, goal.y,
                                       observer != nullptr ? " watch" : "");
  const auto is_end = [](LineWords words) { return words.size() == 1 && words[0] == "end"; };
  Reply reply(*maze_, observer);
  const Deadline begin = Deadline::clock::now();
  process_.send(text);
  reader_.await("end", timeout_, observer);
  for (LineWords words = reader_.next(); !is_end(words); words = reader_.next()) {
    if (!reply.take(words)) {
      reader_.reject("not a line of the protocol", [&](LineWords later) {
        reply.take(later);
        if (is_end(later) && reply.path.lines() == 0) {
          throw NoAnswer(Verdict::bad_output, "");
        }
        return is_end(later);
      });
    }
  }
  const double round_trip_ns = nanoseconds_since(begin);
  const std::size_t lines = reply.path.lines();
  // No search takes less than a nanosecond for each cell of its path.
  const bool is_believed = reply.time_ns && *reply.time_ns >= static_cast<double>(lines) &&
                           is_believable(*reply.time_ns, round_trip_ns, lines);
  const std::optional<double> search_ns = is_believed ? reply.time_ns : std::nullopt;
  Answer answer = std::move(reply).finish();
  answer.program = {prepare_ns_, search_ns, process_.take_errors()};
  return answer;
}

void Session::close(Seconds patience) {
  process_.end_input();
  process_.read_to_exit(deadline_in(patience), 1'000'000);
}

}  // namespace mazebench::harness
