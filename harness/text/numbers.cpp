#include "harness/text/numbers.hpp"

#include <array>
#include <cmath>
#include <locale>
#include <sstream>

namespace mazebench::harness {

namespace {

// To three figures, in the unit that suits; each is a thousand of the one before.
std::string in_units(double quantity, const std::array<const char*, 4>& units) {
  std::size_t unit = 0;
  for (; quantity >= 999.5 && unit + 1 < units.size(); ++unit) {
    quantity /= 1000;
  }
  const int decimals = (quantity < 99.95 ? 1 : 0) + (quantity < 9.995 ? 1 : 0);
  return fmt::format("{:.{}f} {}", quantity, decimals, units[unit]);
}

}  // namespace

template <>
std::optional<double> to_number<double>(std::string_view text) {
  if (text.starts_with('+') ||
      text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) {
    return std::nullopt;
  }
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());  // the decimal mark is a point, wherever the user lives
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

double rounded(double number, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(number * scale) / scale;
}

std::string bytes_text(double bytes) {
  // Memory is measured in pages, so decimals of a kilobyte would claim too much.
  return bytes < 999'500 ? fmt::format("{:.0f} kB", bytes / 1000)
                         : in_units(bytes, {"B", "kB", "MB", "GB"});
}

std::string duration_text(double nanoseconds) {
  return in_units(nanoseconds, {"ns", "µs", "ms", "s"});
}

std::string grouped(std::uint64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace mazebench::harness
