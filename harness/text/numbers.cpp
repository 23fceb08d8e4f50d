#include "harness/text/numbers.hpp"

#include <array>

namespace mazebench::harness {

std::string duration_text(double nanoseconds) {
  constexpr std::array units{"ns", "µs", "ms", "s"};
  std::size_t unit = 0;
  double amount = nanoseconds;
  for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) {
    amount /= 1000;
  }
  const int decimals = (amount < 99.95 ? 1 : 0) + (amount < 9.995 ? 1 : 0);
  return fmt::format("{:.{}f} {}", amount, decimals, units[unit]);
}

std::string grouped(std::uint64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace mazebench::harness
