// Measures memory as the system sees it, in pages that were touched, however they were obtained.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace mazebench::harness {

// The most that this process holds at once during the work, beyond what it held at first, plus the
// most that each of the programs that the work leaves running has held. Empty where the system does
// not tell; Windows tells only of programs. Where the system can fork, this is only for a Fork that
// is thrown away afterwards, as it changes how memory is handed out.
std::optional<std::uint64_t> peak_bytes_of(const std::function<void()>& work);

}  // namespace mazebench::harness
