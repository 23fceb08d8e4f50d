// Values for another process or thread of this same program, which can take them as their bytes.
#pragma once

#include <string>
#include <type_traits>

namespace mazebench::harness {

// A value is trivially copyable, or is a string or a vector of such values. Valgrind reports a
// value's padding as uninitialised, if the message goes to the system.
struct Message {
  std::string bytes{};
  std::size_t taken = 0;

  template <class Value>
  Message& put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      put(value.size());
      bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    }
    return *this;
  }

  // In the order in which they were put.
  template <class Value>
  Value take() {
    Value value{};
    if constexpr (std::is_trivially_copyable_v<Value>) {
      taken += bytes.copy(reinterpret_cast<char*>(&value), sizeof value, taken);
    } else {
      value.resize(take<std::size_t>());
      taken +=
          bytes.copy(reinterpret_cast<char*>(value.data()), value.size() * sizeof value[0], taken);
    }
    return value;
  }
};

}  // namespace mazebench::harness
