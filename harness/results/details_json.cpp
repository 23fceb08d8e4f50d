#include "harness/results/details_json.hpp"

#include <cmath>

#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

constexpr double max_number = 0x1p53;

Json number(double value) {
  return value == std::floor(value) ? Json(std::llround(value)) : Json(value);
}

std::vector<Field> column(const Field& field, std::string_view name, std::size_t count) {
  std::vector<Field> items = field[name].items(count);
  if (items.size() > count) {
    field[name].fail(fmt::format("a list of {}", count));
  }
  return items;
}

std::optional<std::uint64_t> count_or_none(const Field& field) {
  return field.is_null() ? std::nullopt : std::optional(field.whole<std::uint64_t>());
}

}  // namespace

Json json_of(const std::vector<ProblemFacts>& problems) {
  Json json;
  for (const ProblemFacts& problem : problems) {
    json["start_x"].push_back(problem.start.x);
    json["start_y"].push_back(problem.start.y);
    json["goal_x"].push_back(problem.goal.x);
    json["goal_y"].push_back(problem.goal.y);
    json["cheapest"].push_back(number(problem.cheapest));
  }
  return json;
}

// No column has the name of a total, so that a script that searches for one finds only that.
Json details_json(const Row& row) {
  Json json;
  for (const Detail& detail : row.details) {
    json["path_moves"].push_back(or_null(detail.moves));
    json["path_cost"].push_back(number(detail.cost));
    json["expansions"].push_back(or_null(detail.expanded));
  }
  if (row.timing && !row.timing->problems_ns.empty()) {
    json["search_ns"] = row.timing->problems_ns;
  }
  return json;
}

std::vector<ProblemFacts> read_problems(const Field& field, std::size_t count) {
  std::vector<ProblemFacts> problems;
  for (const Field& cheapest : column(field, "cheapest", count)) {
    problems.push_back({{}, {}, cheapest.number(max_number)});
  }
  const auto read = [&](std::string_view name, Cell ProblemFacts::* end, int Cell::* axis) {
    std::size_t i = 0;
    for (const Field& value : column(field, name, count)) {
      problems[i++].*end.*axis = value.whole(0, max_side - 1);
    }
  };
  read("start_x", &ProblemFacts::start, &Cell::x);
  read("start_y", &ProblemFacts::start, &Cell::y);
  read("goal_x", &ProblemFacts::goal, &Cell::x);
  read("goal_y", &ProblemFacts::goal, &Cell::y);
  return problems;
}

void read_details(const Field& field, std::size_t count, Row& row) {
  const std::vector<Field> moves = column(field, "path_moves", count);
  const std::vector<Field> costs = column(field, "path_cost", count);
  const std::vector<Field> expanded = column(field, "expansions", count);
  for (std::size_t i = 0; i < count; ++i) {
    row.details.push_back(
        {count_or_none(moves[i]), costs[i].number(max_number), count_or_none(expanded[i])});
  }
  if (row.timing && field.has("search_ns")) {
    for (const Field& time : column(field, "search_ns", count)) {
      row.timing->problems_ns.push_back(time.number(max_number));
    }
  }
}

std::string dump_results(const Json& root) {
  const std::string spread_out = dump(root);
  std::string text;
  bool in_columns = false;
  for (const std::string_view line : split(spread_out, "\n")) {
    const std::string_view bare = line.substr(line.find_first_not_of(' '));
    in_columns = bare == R"("each": {)" || (in_columns && !bare.starts_with('}'));
    if (in_columns && !bare.starts_with('"')) {
      text.pop_back();
      text += bare;
    } else {
      text += line;
    }
    text += '\n';
  }
  return text;
}

}  // namespace mazebench::harness
