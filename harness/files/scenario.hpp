// Moving AI scenarios: queries on a map, each with its published length.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/files/rules_choice.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

struct Query {
  std::size_t line = 0;
  Size map_size;
  Cell start;
  Cell goal;
  double length = 0;  // 0, with start and goal apart, means "no path"
};

struct Scenario {
  std::string map;  // as the file names it
  std::vector<Query> queries;
};

bool is_scenario(Text text);
Scenario read_scenario(Text text);
std::string write_scenario(const Scenario& scenario);

// The path of the map: beside the scenario, or in the folder that it names.
std::string find_map(const std::string& scenario_path, const Scenario& scenario);

// Throws unless every query is for a map of this size, and starts and ends on free cells.
void require_fit(std::string_view name, const Scenario& scenario, const Maze& maze);

}  // namespace mazebench::harness
