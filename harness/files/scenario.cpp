#include "harness/files/scenario.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

// Room for the longest path of a map.
constexpr std::size_t longest_query = 8192;

bool is_scenario(Text text) {
  const std::optional<Line> first = text.next_line();
  if (!first) {
    return false;
  }
  const std::vector<std::string_view> parts = split(first->text.substr(0, 80), " \t");
  return parts.size() == 2 && parts[0] == "version" && to_number<double>(parts[1]);
}

Scenario read_scenario(Text text) {
  text.next_line();
  Scenario scenario;
  while (const std::optional<Line> line = text.next_line()) {
    const std::vector<std::string_view> parts = split(line->text.substr(0, longest_query), " \t");
    if (parts.size() < 9 || line->text.size() > longest_query) {
      text.fail(*line, "expected bucket, map, width, height, start x y, goal x y and length");
    }
    // The numbers are counted from the end, since a map's name may hold spaces.
    const std::size_t first_number = parts.size() - 7;
    std::array<int, 6> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = to_number<int>(parts[first_number + i]).value_or(-1);
      if (numbers[i] < 0) {
        text.fail(*line, "'{}' is not a size or a coordinate", excerpt(parts[first_number + i]));
      }
    }
    const double length = to_number<double>(parts.back()).value_or(-1);
    if (!std::isfinite(length) || length < 0) {
      text.fail(*line, "'{}' is not a length", excerpt(parts.back()));
    }
    const std::string_view map(parts[1].begin(), parts[first_number - 1].end());
    if (scenario.queries.empty()) {
      scenario.map = map;
    } else if (map != scenario.map) {
      text.fail(*line, "this query is for {}, but the first is for {}; use one scenario a map", map,
                scenario.map);
    }
    scenario.queries.push_back({line->number,
                                {numbers[0], numbers[1]},
                                {numbers[2], numbers[3]},
                                {numbers[4], numbers[5]},
                                length});
  }
  if (scenario.queries.empty()) {
    throw InputError("{}: the scenario has no queries", text.name());
  }
  return scenario;
}

std::string write_scenario(const Scenario& scenario) {
  if (scenario.map.find_first_of("\t\r\n\\") != std::string::npos ||
      scenario.map.starts_with(' ') || scenario.map.ends_with(' ')) {
    throw InputError("a scenario cannot name the map '{}'; choose a plainer name", scenario.map);
  }
  std::string text = "version 1\n";
  for (const Query& query : scenario.queries) {
    const auto bucket = static_cast<std::uint64_t>(query.length / 4);
    text += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", bucket, scenario.map,
                        query.map_size.width, query.map_size.height, query.start.x, query.start.y,
                        query.goal.x, query.goal.y, query.length);
  }
  return text;
}

std::string find_map(const std::string& scenario_path, const Scenario& scenario) {
  namespace fs = std::filesystem;
  std::string with_slashes = scenario.map;
  std::ranges::replace(with_slashes, '\\', '/');
  const fs::path named = with_slashes;
  const fs::path folder = fs::path(scenario_path).parent_path();
  // The published sets keep scenarios/dao/ beside maps/dao/, two folders up.
  for (const fs::path& candidate : {folder / named.filename(), folder / named, named,
                                    folder / ".." / named, folder / "../.." / named}) {
    if (std::error_code unreadable; fs::is_regular_file(candidate, unreadable)) {
      return candidate.generic_string();
    }
  }
  throw InputError("{}: cannot find its map {}; put it beside the scenario, or give --map",
                   scenario_path, scenario.map);
}

void require_fit(std::string_view name, const Scenario& scenario, const Maze& maze) {
  for (const Query& query : scenario.queries) {
    if (query.map_size != maze.size()) {
      throw InputError(
          "{}:{}: the query is for a {}x{} map, but the map is {}x{}; give --map the one that it "
          "is for",
          name, query.line, query.map_size.width, query.map_size.height, maze.width(),
          maze.height());
    }
    for (const auto& [end, cell] : {std::pair{"start", query.start}, {"goal", query.goal}}) {
      if (!maze.is_free(cell)) {
        throw InputError("{}:{}: the {} {} is {}", name, query.line, end, to_text(cell),
                         maze.contains(cell) ? "on a wall" : "outside the map");
      }
    }
  }
}

}  // namespace mazebench::harness
