#include "harness/reports/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/reports/drawing.hpp"
#include "harness/results/results.hpp"
#include "harness/text/json.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

constexpr int longest_drawn_side = 256;

// Why a solver that is right may have a more expensive path than another.
std::string terrain_note(const Answers& answers) {
  std::vector<std::string_view> names;
  for (const Solver* const solver : answers.solvers) {
    if (answers.problem.maze->has_terrain() && solver->terrain == TerrainUse::ignores) {
      names.push_back(solver->name);
    }
  }
  return names.empty() ? ""
                       : fmt::format("Blind to the weights, so not held to the lowest cost: {}.",
                                     fmt::join(names, ", "));
}

}  // namespace

std::size_t Answers::featured() const {
  const auto rank = [&](const CheckedAnswer& checked) {
    return std::pair(!checked.failed(), checked.length().cost);
  };
  return std::ranges::min_element(checked_answers, {}, rank) - checked_answers.begin();
}

std::string answers_text(const Answers& answers, bool colour) {
  const Problem& problem = answers.problem;
  const Size size = problem.maze->size();
  const Path& drawn = answers.checked_answers[answers.featured()].answer.path;
  std::string text;
  std::string caption =
      fmt::format("{}x{}{}, from {} to {}; {}.", size.width, size.height,
                  problem.maze->has_terrain() ? " with terrain" : "", to_text(problem.start),
                  to_text(problem.goal), to_text(answers.rules));
  if (std::max(size.width, size.height) > longest_drawn_side) {
    caption += " Too large to draw here; use --svg.";
  } else if (!fits_terminal(*problem.maze)) {
    caption += " Too wide for this terminal; use --svg, or pipe it to less -S.";
  } else {
    for (const std::string& line : draw(problem, drawn, colour)) {
      text += line + '\n';
    }
    text += '\n';
    if (!drawn.empty()) {
      caption +=
          fmt::format(" The path drawn is that of {}.", answers.solvers[answers.featured()]->name);
    }
  }

  Page page{{{{"solver", Align::left}, {"moves"}, {"cost"}}}, {caption}};
  for (const CountField& field : count_fields) {
    page.table.columns.push_back({std::string(field.name)});
  }
  for (std::size_t i = 0; i < answers.checked_answers.size(); ++i) {
    const CheckedAnswer& checked = answers.checked_answers[i];
    const Answer& answer = checked.answer;
    const std::string& name = answers.solvers[i]->name;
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
  if (const std::string note = terrain_note(answers); !note.empty()) {
    page.notes.push_back(note);
  }
  if (!answers.caption.empty()) {
    page.notes.push_back(one_line(answers.caption));
  }
  return text + as_text(page);
}

std::string answers_json(const Answers& answers) {
  Json list = Json::array();
  for (std::size_t i = 0; i < answers.checked_answers.size(); ++i) {
    const CheckedAnswer& checked = answers.checked_answers[i];
    const Answer& answer = checked.answer;
    const Length length = checked.length();
    const bool found = !answer.path.empty();
    Json path = Json::array();
    for (const Cell cell : answer.path) {
      path.push_back(json_of(cell));
    }
    Json entry{{"solver", answers.solvers[i]->name},
               {"found", found},
               {"moves", found ? Json(length.moves) : Json()},
               {"cost", found ? json_of(length.cost) : Json()},
               {"path", std::move(path)}};
    for (const CountField& field : count_fields) {
      entry[std::string(field.name)] = or_null(answer.counts.*field.member);
    }
    if (answers.problem.maze->has_terrain()) {
      entry["promise"] = word(answers.solvers[i]->promise_on(Ground::terrain, answers.rules));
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
