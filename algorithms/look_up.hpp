// Finds an entry by its `name` in any table: of solvers, generators, commands or formats.
#pragma once

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mazebench {

// Null if there is none.
const auto* find_named(const auto& table, std::string_view name) {
  const auto entry = std::find_if(std::begin(table), std::end(table),
                                  [&](const auto& each) { return each.name == name; });
  return entry == std::end(table) ? nullptr : &*entry;
}

std::string names_in(const auto& table, std::string_view separator = ", ") {
  std::string names;
  for (const auto& entry : table) {
    names.append(names.empty() ? "" : separator).append(entry.name);
  }
  return names;
}

// Throws std::invalid_argument, with the names that there are. `kind` is what the table holds.
const auto& look_up(const auto& table, std::string_view kind, std::string_view name) {
  if (const auto* const entry = find_named(table, name)) {
    return *entry;
  }
  throw std::invalid_argument("unknown " + std::string(kind) + " '" + std::string(name) +
                              "'; choose from " + names_in(table));
}

}  // namespace mazebench
