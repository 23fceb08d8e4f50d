// Measures memory as the system sees it, in pages that were touched, however they were obtained.
#pragma once

#include <cstdint>
#include <optional>

namespace mazebench::harness {

// Only for a Fork that is thrown away afterwards, as it changes how memory is handed out.
class MemoryMeter {
 public:
  MemoryMeter();

  // The most that this process has held at once, beyond what it held at first, plus the most that
  // each of the programs that it is running has held. Empty where the system does not tell.
  std::optional<std::uint64_t> peak_bytes() const;

 private:
  std::int64_t own_kib_ = 0;
  std::int64_t heap_kib_ = 0;
  std::int64_t resident_kib_ = 0;
};

}  // namespace mazebench::harness
