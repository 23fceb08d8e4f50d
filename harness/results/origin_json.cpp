#include "harness/results/origin_json.hpp"

#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// JSON holds only UTF-8, so any other path has its bytes beside it.
void path_fields(const Record& record, const std::string& key, std::string& path) {
  std::string text = as_utf8(path);
  std::vector<unsigned char> bytes(text == path ? path.end() : path.begin(), path.end());
  record.field(key, text);
  record.optional(key + "_bytes", bytes, {1, 255});
  path = bytes.empty() ? text : std::string(bytes.begin(), bytes.end());
}

void end_fields(const Record& record, const std::string& key, std::optional<End>& end) {
  const Cell* const cell = place_in(end);
  std::vector<int> place = cell == nullptr ? std::vector<int>() : std::vector{cell->x, cell->y};
  record.optional(key, place, {0, max_side});
  if (!place.empty()) {
    record.require(place.size() == 2, key, "a list of 2");
    end = Cell{place[0], place[1]};
  } else if (record.has(key + "_symbol", end.has_value())) {
    end = end.value_or(std::string());
    record.field(key + "_symbol", std::get<std::string>(*end));
  }
}

void origin_fields(const Record& record, Origin& origin) {
  for (const auto& [source, key] : words_of(Source{})) {
    origin.source = record.has(std::string(key), false) ? source : origin.source;
  }
  path_fields(record, std::string(word(origin.source)), origin.name);
  record.field("width", origin.size.width, {1, max_side});
  record.field("height", origin.size.height, {1, max_side});
  record.field("seed", origin.seed);
  record.field("count", origin.count, {1, max_count});
  record.optional("density", origin.generator.density, {0, 1});
  record.optional("braid", origin.generator.braid, {0, 1});
  end_fields(record, "start", origin.file.start);
  end_fields(record, "goal", origin.file.goal);
  record.optional("walls", origin.file.walls);
  record.optional("cell", origin.file.cell, {1, max_side});
  record.optional("terrain",
                  origin.source == Source::file ? origin.file.terrain : origin.generator.terrain);
  record.optional("doors", origin.generator.doors);
  if (record.has("map", !origin.map.empty())) {
    path_fields(record, "map", origin.map);
  }
  if (int wall = 0; record.has("wall", false)) {  // version 0.1 stored a wall of 0 or 1 as a number
    record.field("wall", wall, {0, 1});
    origin.file.walls = {fmt::to_string(wall)};
  }
}

void rules_fields(const Record& record, Rules& rules) {
  int moves = static_cast<int>(rules.moves);
  record.field("moves", moves);
  record.require(moves == 4 || moves == 8, "moves", "4 or 8");
  rules.moves = static_cast<Moves>(moves);
  record.field("corners", rules.corners);
  record.field("cost", rules.cost);
}

}  // namespace

void definition_fields(const Record& record, std::string& name, Rules& rules, Origin& origin) {
  record.field("name", name);
  rules_fields(record["rules"], rules);
  origin_fields(record["origin"], origin);
}

}  // namespace mazebench::harness
