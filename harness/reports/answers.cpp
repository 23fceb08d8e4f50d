#include "harness/reports/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "harness/reports/drawing.hpp"
#include "harness/results/results.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/json.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

constexpr int longest_drawn_side = 256;

// The drawing, if there is room for it, and a sentence on it.
std::pair<std::string, std::string> drawing_of(const Answers& answers, bool colour) {
  const Maze& maze = *answers.problem.maze;
  if (std::max(maze.width(), maze.height()) > longest_drawn_side) {
    return {"", " Too large to draw here; use --svg."};
  }
  if (2 * maze.width() > terminal_width().value_or(2 * max_side)) {
    return {"", " Too wide for this terminal; use --svg, or pipe it to less -S."};
  }
  const CheckedAnswer& drawn = answers.checked_answers[answers.featured()];
  const Path& path = drawn.answer.path;
  return {fmt::format("{}\n\n", fmt::join(draw(answers.problem, path, colour), "\n")),
          path.empty() ? "" : fmt::format(" The path drawn is that of {}.", drawn.solver)};
}

}  // namespace

std::size_t Answers::featured() const {
  const auto rank = [&](const CheckedAnswer& checked) {
    return std::pair(!checked.failed(), checked.length().cost);
  };
  return std::ranges::min_element(checked_answers, {}, rank) - checked_answers.begin();
}

WatchedSearch Answers::watch(std::size_t solver) const {
  WatchedSearch watched;
  if (!checked_answers[solver].answered()) {  // it would only fail again
    watched.failure = checked_answers[solver].what;
    return watched;
  }
  try {
    watched.path = solvers[solver]->solve(problem, rules, &watched).path;
  } catch (...) {
    watched.failure = caught_from_solver().what();
  }
  return watched;
}

std::string answers_text(const Answers& answers, bool colour) {
  const auto& [maze, start, goal] = answers.problem;
  const auto [drawing, remark] = drawing_of(answers, colour);
  Page page{{{{"solver", Align::left}, {"moves"}, {"cost"}}},
            {fmt::format("{}x{}{}, from {} to {}; {}.{}", maze->width(), maze->height(),
                         maze->has_terrain() ? " with terrain" : "", to_text(start), to_text(goal),
                         to_text(answers.rules), remark)}};
  for (const CountField& field : count_fields) {
    page.table.columns.push_back({std::string(field.name)});
  }
  for (const CheckedAnswer& checked : answers.checked_answers) {
    const Answer& answer = checked.answer;
    const std::string& name = checked.solver;
    const Length length = checked.length();
    std::vector<std::string> cells{name, grouped(length.moves), to_text(length.cost)};
    if (answer.path.empty()) {
      cells = {name, checked.answered() ? "no path" : "no answer", "-"};
    }
    for (const CountField& field : count_fields) {
      const std::optional<std::uint64_t> count = answer.counts.*field.member;
      cells.push_back(count ? grouped(*count) : "-");
    }
    page.table.rows.push_back(std::move(cells));
    if (checked.failed()) {
      page.notes.push_back(fmt::format("FAILED: {} {}.", name, checked.what));
      for (const std::string_view line : split(checked.errors, "\r\n")) {
        page.notes.push_back("  " + one_line(line));
      }
    }
  }
  std::vector<std::string_view> blind;  // so they may be right, and yet cost more than another
  for (const Solver* const solver : answers.solvers) {
    if (maze->has_terrain() && solver->terrain == TerrainUse::ignores) {
      blind.push_back(solver->name);
    }
  }
  if (!blind.empty()) {
    page.notes.push_back(fmt::format("Blind to the weights, so not held to the lowest cost: {}.",
                                     fmt::join(blind, ", ")));
  }
  if (!answers.caption.empty()) {
    page.notes.push_back(one_line(answers.caption));
  }
  return drawing + as_text(page);
}

std::string answers_json(const Answers& answers) {
  Json list = Json::array();
  for (const CheckedAnswer& checked : answers.checked_answers) {
    const Answer& answer = checked.answer;
    const Length length = checked.length();
    const bool found = !answer.path.empty();
    Json path = Json::array();
    for (const Cell cell : answer.path) {
      path.push_back(json_of(cell));
    }
    Json entry{{"solver", checked.solver},
               {"found", found},
               {"moves", found ? Json(length.moves) : Json()},
               {"cost", found ? json_of(length.cost) : Json()},
               {"path", std::move(path)}};
    for (const CountField& field : count_fields) {
      entry[std::string(field.name)] = or_null(answer.counts.*field.member);
    }
    if (answers.problem.maze->has_terrain()) {
      entry["promise"] = word(checked.promise);
    }
    if (checked.failed()) {
      entry["fault"] = checked.what;
      if (!checked.errors.empty()) {
        entry["stderr"] = checked.errors;
      }
    }
    list.push_back(std::move(entry));
  }
  const Problem& problem = answers.problem;
  Json json{{"width", problem.maze->width()},  {"height", problem.maze->height()},
            {"start", json_of(problem.start)}, {"goal", json_of(problem.goal)},
            {"rules", json_of(answers.rules)}, {"answers", std::move(list)}};
  if (problem.maze->has_terrain()) {
    json["terrain"] = true;
  }
  return dump(json, -1);
}

}  // namespace mazebench::harness
