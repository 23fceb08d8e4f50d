#include "harness/results/origin_json.hpp"

#include "harness/text/names.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {

namespace {

// JSON holds only UTF-8, so any other path has its bytes beside it.
void add_path(Json& json, const std::string& key, const std::string& path) {
  json[key] = as_utf8(path);
  if (as_utf8(path) != path) {
    json[key + "_bytes"] = std::vector<unsigned char>(path.begin(), path.end());
  }
}

std::string read_path(const Field& field, const std::string& key) {
  if (!field.has(key + "_bytes")) {
    return field[key].text();
  }
  std::string path;
  for (const Field& byte : field[key + "_bytes"].items(1)) {
    path += static_cast<char>(byte.whole(1, 255));
  }
  return path;
}

}  // namespace

Json json_of(const Origin& origin) {
  Json json;
  add_path(json, std::string(word(origin.source)), origin.name);
  json.update({{"width", origin.size.width},
               {"height", origin.size.height},
               {"seed", origin.seed},
               {"count", origin.count}});
  if (origin.generator.density) {
    json["density"] = *origin.generator.density;
  }
  if (origin.generator.braid > 0) {
    json["braid"] = origin.generator.braid;
  }
  for (const auto& [key, end] :
       {std::pair{"start", origin.file.start}, {"goal", origin.file.goal}}) {
    if (const Cell* const place = place_in(end)) {
      json[key] = json_of(*place);
    } else if (end) {
      json[fmt::format("{}_symbol", key)] = *symbol_in(end);
    }
  }
  // Every version of the program knows the number.
  if (const std::vector<std::string>& walls = origin.file.walls;
      walls.size() == 1 && (walls[0] == "0" || walls[0] == "1")) {
    json["wall"] = walls[0] == "1" ? 1 : 0;
  } else if (!walls.empty()) {
    json["walls"] = walls;
  }
  if (origin.file.cell) {
    json["cell"] = *origin.file.cell;
  }
  if (origin.ground() == Ground::terrain) {
    json["terrain"] = true;
  }
  if (origin.generator.doors) {
    json["doors"] = true;
  }
  if (!origin.map.empty()) {
    add_path(json, "map", origin.map);
  }
  return json;
}

Origin read_origin(const Field& field) {
  Origin origin;
  origin.source = field.has("family") ? Source::family : Source::file;
  origin.source = field.has("generator") ? Source::generator : origin.source;
  origin.name = read_path(field, std::string(word(origin.source)));
  origin.size = {field["width"].whole(1, max_side), field["height"].whole(1, max_side)};
  origin.seed = field["seed"].whole<std::uint64_t>();
  origin.count = field["count"].whole<std::size_t>(1, max_count);
  if (field.has("density")) {
    origin.generator.density = field["density"].number(1);
  }
  origin.generator.braid = field.has("braid") ? field["braid"].number(1) : 0;
  for (const auto& [key, end] :
       {std::pair{"start", &origin.file.start}, {"goal", &origin.file.goal}}) {
    if (field.has(key)) {
      const std::vector<Field> xy = field[key].items(2);
      *end = Cell{xy[0].whole(0, max_side), xy[1].whole(0, max_side)};
    } else if (const std::string symbol = fmt::format("{}_symbol", key); field.has(symbol)) {
      *end = field[symbol].text();
    }
  }
  if (field.has("wall")) {
    origin.file.walls = {fmt::to_string(field["wall"].whole(0, 1))};
  } else if (field.has("walls")) {
    for (const Field& wall : field["walls"].items(1)) {
      origin.file.walls.push_back(wall.text());
    }
  }
  if (field.has("cell")) {
    origin.file.cell = field["cell"].whole(1, max_side);
  }
  (origin.source == Source::file ? origin.file.terrain : origin.generator.terrain) =
      field.has("terrain") && field["terrain"].is_true();
  origin.generator.doors = field.has("doors") && field["doors"].is_true();
  origin.map = field.has("map") ? read_path(field, "map") : "";
  return origin;
}

Rules read_rules(const Field& field) {
  const int moves = field["moves"].whole(4, 8);
  if (moves != 4 && moves != 8) {
    field["moves"].fail("4 or 8");
  }
  return {static_cast<Moves>(moves), field["corners"].word<Corners>(),
          field["cost"].word<CostModel>()};
}

}  // namespace mazebench::harness
