// A JSON object that is being either read or written, so that one list of its fields does both.
#pragma once

#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "harness/text/json.hpp"
#include "harness/text/json_field.hpp"

namespace mazebench::harness {

// Of a number that is read, or of each number in a list.
struct Limits {
  int lowest = 0;
  double highest = std::numeric_limits<double>::max();
};

class Record {
 public:
  explicit Record(const Field& source) : source_(source) {}
  explicit Record(Json& target) : target_(&target) {}

  // Whether the field was read or, when writing, whether it `is_wanted`.
  bool has(const std::string& key, bool is_wanted) const {
    return source_ ? source_->has(key) : is_wanted;
  }
  // Empty when writing.
  const std::optional<Field>& source() const { return source_; }

  Record operator[](const std::string& key) const {
    return source_ ? Record((*source_)[key]) : Record((*target_)[key]);
  }

  // Refuses a field that was read, unless the condition holds.
  void require(bool holds, const std::string& key, std::string_view expected) const {
    if (source_ && !holds) {
      (*source_)[key].fail(expected);
    }
  }

  void field(const std::string& key, auto& value, Limits limits = {}) const {
    if (source_) {
      read((*source_)[key], value, limits);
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
    if (!source_) {
      (*target_)[key] = compute();
    }
  }

  // A value that has a `json_of`, and a reader of its own.
  void object(const std::string& key, auto& value, auto reader) const {
    derived(key, [&] { return json_of(value); });
    value = source_ ? reader((*source_)[key]) : value;
  }

  // A list of objects. `fields` is called with the record and the item of each.
  void list(const std::string& key, auto& items, auto fields) const {
    if (source_) {
      for (const Field& item : (*source_)[key].items(0)) {
        fields(Record(item), items.emplace_back());
      }
    } else {
      for (auto& item : items) {
        fields(Record((*target_)[key].emplace_back()), item);
      }
    }
  }

  // A list with the same part of each item. A whole number in it has no decimal point.
  void column(const std::string& key, auto& items, auto part, Limits limits = {}) const {
    const std::vector<Field> values = source_ ? (*source_)[key].items(0) : std::vector<Field>();
    require(values.size() == items.size(), key, fmt::format("a list of {}", items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (source_) {
        read(values[i], std::invoke(part, items[i]), limits);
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

  template <class Value>
  static void read(const Field& from, Value& value, Limits limits) {
    if constexpr (std::is_same_v<Value, bool>) {
      value = from.is_true();
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = from.text();
    } else if constexpr (std::is_same_v<Value, double>) {
      value = from.number(limits.highest);
    } else if constexpr (std::is_enum_v<Value>) {
      value = from.word<Value>();
    } else if constexpr (std::is_integral_v<Value>) {
      constexpr Value most = std::numeric_limits<Value>::max();
      const bool is_limited = limits.highest < static_cast<double>(most);
      value = from.whole(static_cast<Value>(limits.lowest),
                         is_limited ? static_cast<Value>(limits.highest) : most);
    } else if constexpr (requires { value.has_value(); }) {
      if (!from.is_null()) {
        read(from, value.emplace(), limits);
      }
    } else {
      for (const Field& item : from.items(0)) {
        read(item, value.emplace_back(), limits);
      }
    }
  }

  std::optional<Field> source_;
  Json* target_ = nullptr;
};

}  // namespace mazebench::harness
