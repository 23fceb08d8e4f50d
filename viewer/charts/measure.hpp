// What a chart can show, and the words that go with each.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace mazebench::viewer {

enum class Measure : std::uint8_t {
  time,
  speed_up,
  expanded,
  scanned,
  per_expansion,
  cost,
  spread,
  by_length,
  memory
};

enum class ValueUnit : std::uint8_t { nanoseconds, cells, times, bytes };

struct MeasureInfo {
  Measure measure;
  std::string_view name;  // in the window's list, and in the names of files
  std::string_view title;
  std::string_view axis;
  ValueUnit unit;
  bool is_timed;
  std::string_view whiskers{};  // what they show; empty where none are drawn
  std::string_view leads{};     // what the best solver does: "is the fastest"
};

std::span<const MeasureInfo> measures();  // in the order of the enumeration
inline const MeasureInfo& info_of(Measure measure) {
  return measures()[static_cast<std::size_t>(measure)];
}

// To three figures, or whole: "0.512", "12.3", "4,567", "1.23 M".
std::string three_figures(double value);
// What a ratio is above 1: "41%".
std::string excess_text(double ratio);

}  // namespace mazebench::viewer
