#include "harness/programs/serve.hpp"

#include <cstdio>
#include <iostream>
#include <iterator>
#include <optional>

#include "harness/files/ascii.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/system/process.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

Maze read_requested_maze(Size size) {
  std::string rows;
  std::string row;
  for (int y = 0; y < size.height && std::getline(std::cin, row); ++y) {
    rows.append(row) += '\n';
  }
  return read_sized_rows(Text("the maze", rows), {}, size, drawn_legend);
}

// Writes a line for each expansion, with the cost at which its side last opened the cell.
class Lister : public Observer {
 public:
  Lister(const Maze& maze, std::string& reply)
      : maze_(&maze), reply_(&reply), costs_(maze.size().cells()) {}

  void side_changed(SearchSide /*side*/, const Counts& /*counts*/) override {
    other_side_.resize(costs_.size());
    costs_.swap(other_side_);
  }

  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    if (maze_->contains(opening.cell)) {
      costs_[maze_->index(opening.cell)] = opening.g;
    }
  }

  void cell_expanded(Cell cell, const Counts& /*counts*/) override {
    fmt::format_to(std::back_inserter(*reply_), "expand {} {}", cell.x, cell.y);
    if (maze_->contains(cell) && costs_[maze_->index(cell)]) {
      fmt::format_to(std::back_inserter(*reply_), " {}", *costs_[maze_->index(cell)]);
    }
    *reply_ += '\n';
  }

 private:
  const Maze* maze_;
  std::string* reply_;
  std::vector<std::optional<double>> costs_;
  std::vector<std::optional<double>> other_side_;  // of a bidirectional search
};

std::string reply_to(LineWords query, const Maze& maze, const Search& search) {
  const std::optional<Cell> start = to_cell(query[1], query[2]);
  const std::optional<Cell> goal = to_cell(query[3], query[4]);
  if (!start || !goal || !maze.is_free(*start) || !maze.is_free(*goal)) {
    throw InputError("the start and the goal of a query must be free cells");
  }
  std::string reply;
  std::optional<Lister> lister;
  if (query.back() == "watch") {
    lister.emplace(maze, reply);
  }
  Answer answer;
  const double time_ns =
      nanoseconds_for([&] { answer = search(*start, *goal, lister ? &*lister : nullptr); });
  for (const Cell cell : answer.path) {
    fmt::format_to(std::back_inserter(reply), "{} {}\n", cell.x, cell.y);
  }
  if (answer.path.empty()) {
    reply += "none\n";
  }
  if (answer.counts.expanded) {
    reply += fmt::format("expanded {}\n", *answer.counts.expanded);
  }
  return reply + fmt::format("time {}\nend", time_ns);
}

}  // namespace

void serve(const Solver& solver, Rules rules) {
  std::FILE* const replies = take_standard_output();
  const auto send = [&](std::string_view lines) {
    fmt::print(replies, "{}\n", lines);
    std::fflush(replies);
  };
  send(greeting_of(solver));
  const Prepare prepare = solver.instantiate();
  std::optional<Maze> maze;
  Search search;
  for (std::string line; std::getline(std::cin, line);) {
    const std::vector<std::string_view> words = split(line, " \t\r");
    if (words.size() == 3 && words[0] == "maze") {
      search = nullptr;
      maze = read_requested_maze(
          {parse_number(words[1], 1, max_side), parse_number(words[2], 1, max_side)});
      if (!solver.runs_on(ground_of(*maze), rules)) {
        throw InputError("{} does not run on this maze with {}", solver.name, to_text(rules));
      }
      send(fmt::format("ready {}", nanoseconds_for([&] { search = prepare(*maze, rules); })));
    } else if (maze && (words.size() == 5 || (words.size() == 6 && words[5] == "watch")) &&
               words[0] == "query") {
      send(reply_to(words, *maze, search));
    } else if (!words.empty()) {
      throw InputError("expected 'maze W H', and then 'query SX SY GX GY', not '{}'",
                       excerpt(line));
    }
  }
}

}  // namespace mazebench::harness
