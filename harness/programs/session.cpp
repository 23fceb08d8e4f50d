#include "harness/programs/session.hpp"

#include <algorithm>
#include <utility>

#include "harness/files/ascii.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_line = 1'000'000;
constexpr Seconds between_looks = 50ms;  // at whether the observer wants to stop

std::optional<double> to_amount(std::string_view text) {
  const std::optional<double> amount = to_number<double>(text);
  return amount && *amount >= 0 ? amount : std::nullopt;
}

// Passes an `expand` line on to the observer, and counts it. False if the line has another form.
bool take_expansion(LineWords words, const Maze& maze, Observer* observer, Counts& listed) {
  const std::optional<Cell> cell =
      words.size() == 3 || words.size() == 4 ? to_cell(words[1], words[2]) : std::nullopt;
  const std::optional<double> g = words.size() == 4 ? to_amount(words[3]) : std::nullopt;
  if (!cell || (words.size() == 4 && !g)) {
    return false;
  }
  if (observer == nullptr) {
    throw NoAnswer(Verdict::bad_output, "printed 'expand' for a query that did not say 'watch'");
  }
  if (!maze.contains(*cell)) {
    throw NoAnswer(Verdict::bad_output,
                   fmt::format("expanded {}, which is outside the maze", to_text(*cell)));
  }
  const std::uint64_t count = listed.expanded.value_or(0);
  if (count >= 100'000 + 32 * maze.size().cells()) {
    throw NoAnswer(Verdict::timeout,
                   fmt::format("had not finished after {} expansions, in a maze of {}",
                               grouped(count), counted(maze.size().cells(), "cell")));
  }
  if (g) {
    observer->cell_opened({*cell, *cell, *g}, listed);
  }
  listed.expanded = count + 1;
  observer->cell_expanded(*cell, listed);
  return true;
}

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
      is_starter_(launch.is_starter),
      timeout_(timeout) {}

const SolverInfo& Session::greet(std::optional<Seconds> patience) {
  // A virtual machine needs time to start, but a program that never flushes should be told soon.
  ask("", "mazebench 1", patience.value_or(std::clamp<Seconds>(timeout_, 3s, 10s)));
  const LineWords words = next_line();
  if (words[0] != "mazebench") {
    reject_line(words, "not the first line, 'mazebench 1'", /*is_extra=*/true);
  }
  declared_ = read_greeting(words);
  return declared_;
}

void Session::prepare(const Maze& maze) {
  maze_ = &maze;
  const bool hides_weights = maze.has_terrain() && declared_.terrain != TerrainUse::reads;
  const std::string rows = hides_weights ? write_rows(maze.flattened()) : write_rows(maze);
  ask(fmt::format("maze {} {}\n{}", maze.width(), maze.height(), rows), "ready", timeout_);
  const LineWords words = next_line();
  const double round_trip_ns = waited_ns();
  const std::optional<double> ns = words.size() == 2 ? to_amount(words[1]) : std::nullopt;
  if (words[0] != "ready" || (words.size() > 1 && !ns)) {
    reject_line(words, "not 'ready' or 'ready NS'", words[0] != "ready");
  }
  // Reading the maze is no part of preparing, and may take far longer.
  const double reading_ns = 5e6 + 200 * static_cast<double>(maze.size().cells());
  const bool is_believed = ns && *ns <= round_trip_ns && round_trip_ns <= 2 * *ns + reading_ns;
  prepare_ns_ = is_believed ? ns : std::nullopt;
}

Answer Session::query(Cell start, Cell goal, Observer* observer) {
  ask(fmt::format("query {} {} {} {}{}\n", start.x, start.y, goal.x, goal.y,
                  observer != nullptr ? " watch" : ""),
      "end", timeout_);
  PrintedPath path;
  Counts listed;
  std::optional<std::uint64_t> expanded;
  std::optional<double> ns;
  // False for a line that the protocol does not have.
  const auto take = [&](LineWords words) {
    if (words[0] == "expanded" && words.size() == 2) {
      expanded = to_number<std::uint64_t>(words[1]);
      return expanded.has_value();
    }
    if (words[0] == "time" && words.size() == 2) {
      ns = to_amount(words[1]);
      return ns.has_value();
    }
    return words[0] == "expand" ? take_expansion(words, *maze_, observer, listed)
                                : path.take(words);
  };
  for (LineWords words = next_line(observer); words.size() > 1 || words[0] != "end";
       words = next_line(observer)) {
    if (!take(words)) {
      reject_in_reply(words, path);
    }
    // There is room for a path that visits every cell several times.
    if (path.lines() > 100'000 + 8 * maze_->size().cells()) {
      throw NoAnswer(
          Verdict::bad_output,
          fmt::format("printed {} cells, far more than any path needs", grouped(path.lines())));
    }
  }
  // No search takes less than a nanosecond for each cell of its path.
  const bool is_believed = ns && *ns >= static_cast<double>(path.lines()) &&
                           is_believable(*ns, waited_ns(), path.lines());
  Answer answer{std::move(path).finish(), {.expanded = expanded ? expanded : listed.expanded}};
  answer.program = {prepare_ns_, is_believed ? ns : std::nullopt, process_.take_errors()};
  for (auto cell = answer.path.rbegin(); observer != nullptr && cell != answer.path.rend();
       ++cell) {
    if (maze_->contains(*cell)) {
      observer->path_step(*cell, answer.counts);
    }
  }
  return answer;
}

void Session::close(Seconds patience) {
  process_.end_input();
  process_.read_to_exit(deadline_in(patience), 1'000'000);
}

// The line is only extra if a path comes too, so the reply is read on before the cause is named.
void Session::reject_in_reply(LineWords words, PrintedPath& path) {
  const std::vector<std::string> stray(words.begin(), words.end());
  const auto reject = [&] {
    reject_line(std::vector<std::string_view>(stray.begin(), stray.end()),
                "not a line of the protocol; other text belongs on standard error",
                path.lines() > 0);
  };
  try {
    for (int line = 0; line < 100'000 && path.lines() == 0 && words[0] != "end"; ++line) {
      words = next_line();
      path.take(words);
    }
  } catch (const NoAnswer&) {
    reject();  // as the first fault
  }
  reject();
}

// Starts the clock on a reply that ends in `last_line`.
void Session::ask(std::string_view request, std::string_view last_line, Seconds patience) {
  last_line_ = last_line;
  patience_ = patience;
  asked_ = Deadline::clock::now();
  process_.send(request);
}

double Session::waited_ns() const {
  return std::chrono::duration<double, std::nano>(Deadline::clock::now() - asked_).count();
}

// The words of the next line that is not blank. They are valid until the next call.
LineWords Session::next_line(Observer* observer) {
  for (words_.clear(); words_.empty();) {
    const std::size_t newline = received_.find('\n', taken_);
    if (newline == std::string::npos) {
      receive(observer);
      continue;
    }
    const Text text("", std::string_view(received_).substr(taken_, newline - taken_));
    const std::string_view line = text.rest();  // without a byte-order mark
    taken_ = newline + 1;
    // As `split`, but with no allocation for each of what may be millions of lines.
    for (std::size_t begin = 0, end = 0; end <= line.size(); ++end) {
      if (end == line.size() || line[end] == ' ' || line[end] == '\t' || line[end] == '\r') {
        if (end > begin) {
          words_.push_back(line.substr(begin, end - begin));
        }
        begin = end + 1;
      }
    }
  }
  return words_;
}

void Session::receive(Observer* observer) {
  received_.erase(0, std::exchange(taken_, 0));
  if (received_.size() > longest_line) {
    throw NoAnswer(Verdict::bad_output,
                   fmt::format("printed a line of over {} bytes", grouped(longest_line)));
  }
  if (observer != nullptr && observer->stopped()) {
    throw Stopped();
  }
  const Seconds left = patience_ - (Deadline::clock::now() - asked_);
  if (left <= 0s) {
    throw NoAnswer(Verdict::timeout, why_late());
  }
  // With a limit of no bytes, the reading stops as soon as any have come.
  const Reading reading = process_.read_to_exit(deadline_in(std::min(left, between_looks)), 0);
  received_ += reading.text;
  if (reading.stop == Reading::Stop::exit && reading.text.empty()) {
    const std::string when = is_starter_ ? "" : fmt::format(" before it printed '{}'", last_line_);
    throw NoAnswer(Verdict::crash, process_.exit()->text() + when);
  }
}

std::string Session::why_late() {
  if (is_starter_) {
    return fmt::format("was still running after {} s", patience_.count());
  }
  if (received_.starts_with(last_line_)) {
    return fmt::format("printed '{}' with no newline after it", last_line_);
  }
  // Output that sat in the program's buffer comes out when the program ends.
  process_.end_input();
  const Reading rest = process_.read_to_exit(deadline_in(500ms), longest_line);
  const bool was_held =
      rest.stop == Reading::Stop::exit && rest.text.find(last_line_) != std::string::npos;
  return fmt::format("had not printed '{}' after {} s", last_line_, patience_.count()) +
         (was_held ? ", but did once its input was closed: does it flush its output?" : "");
}

}  // namespace mazebench::harness
