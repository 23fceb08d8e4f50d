// A JSON object that is being either read or written, so that one list of its fields does both.
// What is read may be damaged: each value is checked, and an error says where it stands.
#pragma once

#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "harness/text/json.hpp"

namespace mazebench::harness {

// Of a number that is read, or of each number in a list.
struct Limits {
  int lowest = 0;
  double highest = std::numeric_limits<double>::max();
};

class Record {
 public:
  Record(const nlohmann::json& source, std::string path)
      : source_(&source), path_(std::move(path)) {}
  explicit Record(Json& target) : target_(&target) {}

  bool is_read() const { return source_ != nullptr; }
  // Whether the field was read or, when writing, whether it `is_wanted`.
  bool has(const std::string& key, bool is_wanted) const {
    return is_read() ? source_->contains(key) : is_wanted;
  }

  Record operator[](const std::string& key) const {
    if (!has(key, true)) {
      throw InputError("{}/{} is missing", path_, key);
    }
    return is_read() ? Record(source_->at(key), path_ + '/' + key) : Record((*target_)[key]);
  }

  // Refuses a field that was read, unless the condition holds.
  void require(bool holds, const std::string& key, std::string_view expected) const {
    if (is_read() && !holds) {
      (*this)[key].fail(expected);
    }
  }

  void field(const std::string& key, auto& value, Limits limits = {}) const {
    if (is_read()) {
      (*this)[key].read(value, limits);
    } else {
      (*target_)[key] = written(value);
    }
  }

  // It is left out where the value is zero, false or empty.
  template <class Value>
  void optional(const std::string& key, Value& value, Limits limits = {}) const {
    if (has(key, value != Value{})) {
      field(key, value, limits);
    }
  }

  // It follows from other fields, so it is only written.
  void derived(const std::string& key, auto compute) const {
    if (!is_read()) {
      (*target_)[key] = compute();
    }
  }

  // A list of objects. `fields` is called with the record and the item of each.
  void list(const std::string& key, auto& items, auto fields) const {
    if (is_read()) {
      for (const Record& item : (*this)[key].elements()) {
        fields(item, items.emplace_back());
      }
    } else {
      for (auto& item : items) {
        fields(Record((*target_)[key].emplace_back()), item);
      }
    }
  }

  // A list with the same part of each item. A whole number in it has no decimal point.
  void column(const std::string& key, auto& items, auto part, Limits limits = {}) const {
    const std::vector<Record> values = is_read() ? (*this)[key].elements() : std::vector<Record>();
    require(values.size() == items.size(), key, fmt::format("a list of {}", items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (is_read()) {
        values[i].read(std::invoke(part, items[i]), limits);
      } else {
        const Json value = written(std::invoke(part, items[i]));
        const bool is_whole = value.is_number_float() && std::fmod(value.get<double>(), 1) == 0;
        (*target_)[key].push_back(is_whole ? Json(std::llround(value.get<double>())) : value);
      }
    }
  }

 private:
  template <class Value>
  static Json written(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return word(value);
    } else if constexpr (requires { value.has_value(); }) {
      return or_null(value);
    } else {
      return value;
    }
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError("{} should be {}", path_, expected);
  }

  std::vector<Record> elements() const {
    if (!source_->is_array()) {
      fail("a list");
    }
    std::vector<Record> all;
    for (const nlohmann::json& element : *source_) {
      all.emplace_back(element, fmt::format("{}/{}", path_, all.size()));
    }
    return all;
  }

  template <class Value>
  void read(Value& value, Limits limits) const {
    const nlohmann::json& from = *source_;
    if constexpr (std::is_same_v<Value, bool>) {
      value = from == true;
    } else if constexpr (std::is_same_v<Value, std::string>) {
      if (!from.is_string()) {
        fail("text");
      }
      from.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
      const auto words = words_of(value);
      const auto* const known = find_named(words, from.is_string() ? from.get<std::string>() : "");
      if (known == nullptr) {
        fail("one of " + names_in(words));
      }
      value = known->value;
    } else if constexpr (std::is_arithmetic_v<Value>) {
      const double highest =
          std::min(limits.highest, static_cast<double>(std::numeric_limits<Value>::max()));
      if (!(std::is_integral_v<Value> ? from.is_number_unsigned() : from.is_number()) ||
          from.get<double>() < limits.lowest || from.get<double>() > highest) {
        fail(fmt::format("a {}number from {} to {}", std::is_integral_v<Value> ? "whole " : "",
                         limits.lowest, highest));
      }
      from.get_to(value);
    } else if constexpr (requires { value.has_value(); }) {
      if (!from.is_null()) {
        read(value.emplace(), limits);
      }
    } else {
      for (const Record& element : elements()) {
        element.read(value.emplace_back(), limits);
      }
    }
  }

  const nlohmann::json* source_ = nullptr;
  std::string path_;
  Json* target_ = nullptr;
};

}  // namespace mazebench::harness
