// What every JSON output has in common. The library is slow to compile: include this sparingly.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "harness/text/names.hpp"

namespace mazebench::harness {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
inline std::string dump(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline Json json_of(Cell cell) {
  return {cell.x, cell.y};
}

inline Json json_of(Cost cost) {
  return cost.root2 == 0 ? Json(cost.whole) : Json(std::round(cost.value() * 1e6) / 1e6);
}

inline Json json_of(Rules rules) {
  return {{"moves", static_cast<int>(rules.moves)},
          {"corners", word(rules.corners)},
          {"cost", word(rules.cost)}};
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace mazebench::harness
