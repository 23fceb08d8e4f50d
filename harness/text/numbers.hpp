// Numbers as people type and read them.
#pragma once

#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "harness/text/error.hpp"

namespace mazebench::harness {

// Empty unless the whole text is one decimal number that the type can hold.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is passed too
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

// The C++ library of macOS has no `from_chars` for it. It is finite.
template <>
std::optional<double> to_number<double>(std::string_view text);

template <class Number>
Number parse_number(std::string_view text, Number lowest, Number highest) {
  const std::optional<Number> number = to_number<Number>(text);
  if (number && *number >= lowest && *number <= highest) {
    return *number;
  }
  throw InputError("'{}' is not a {}number from {} to {}", text,
                   std::is_integral_v<Number> ? "whole " : "", lowest, highest);
}

inline std::uint64_t parse_seed(std::string_view text) {
  return parse_number<std::uint64_t>(text, 0, UINT64_MAX);
}

inline std::chrono::duration<double> parse_seconds(std::string_view text) {
  return std::chrono::duration<double>(parse_number(text, 0.001, 1e7));
}

// "5" or "5%"
inline double parse_percent(std::string_view text) {
  return parse_number(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)), 0.0, 1e6);
}

double rounded(double number, int decimals);

std::string bytes_text(double bytes);                             // "12.3 MB", of a million bytes
std::string duration_text(double nanoseconds);                    // "12.3 µs"
std::string grouped(std::uint64_t number);                        // "1,234,567"
std::string counted(std::uint64_t count, std::string_view noun);  // "1 maze", "2 mazes"

}  // namespace mazebench::harness
