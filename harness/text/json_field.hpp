// Reads JSON that may be damaged: each value is checked, and an error says where it stands.
#pragma once

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/text/names.hpp"

namespace mazebench::harness {

inline nlohmann::json parse_json(std::string_view content) {
  // Nesting is measured first, since the parser would allocate for every level.
  constexpr int max_depth = 32;
  std::int64_t depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < content.size(); ++i) {
    const char letter = content[i];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      i += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > max_depth) {
      throw InputError("the JSON is nested more than {} deep", max_depth);
    }
  }
  try {
    return nlohmann::json::parse(content);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();  // "[json.exception.parse_error.101] parse ..."
    throw InputError("not a results file, or a damaged one: {}",
                     cause.substr(cause.find(' ') + 1, 200));
  }
}

class Field {
 public:
  Field(const nlohmann::json& json, std::string path) : json_(&json), path_(std::move(path)) {}

  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError("{} should be {}", path_, expected);
  }

  bool is_null() const { return json_->is_null(); }
  bool is_true() const { return *json_ == true; }
  bool has(std::string_view key) const { return json_->contains(key); }

  Field operator[](std::string_view key) const {
    std::string path = fmt::format("{}/{}", path_, key);
    if (!has(key)) {
      throw InputError("{} is missing", path);
    }
    return {*json_->find(key), std::move(path)};
  }

  std::vector<Field> items(std::size_t at_least) const {
    if (!json_->is_array() || json_->size() < at_least) {
      fail(fmt::format("a list of {} or more", at_least));
    }
    std::vector<Field> fields;
    for (const nlohmann::json& item : *json_) {
      fields.emplace_back(item, fmt::format("{}/{}", path_, fields.size()));
    }
    return fields;
  }

  std::string text() const {
    if (!json_->is_string()) {
      fail("text");
    }
    return json_->get<std::string>();
  }

  template <class Enum>
  Enum word() const {
    const std::string value = text();
    try {
      return parse_word<Enum>(value);
    } catch (const InputError& error) {
      throw InputError("{}: {}", path_, error.what());
    }
  }

  template <class Integer>
  Integer whole(Integer lowest = 0, Integer highest = std::numeric_limits<Integer>::max()) const {
    if (!json_->is_number_unsigned() || std::cmp_less(json_->get<std::uint64_t>(), lowest) ||
        std::cmp_greater(json_->get<std::uint64_t>(), highest)) {
      fail(fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return json_->get<Integer>();
  }

  double number(double highest) const {
    if (!json_->is_number() || json_->get<double>() < 0 || json_->get<double>() > highest) {
      fail(fmt::format("a number from 0 to {}", highest));
    }
    return json_->get<double>();
  }

 private:
  const nlohmann::json* json_;
  std::string path_;
};

}  // namespace mazebench::harness
