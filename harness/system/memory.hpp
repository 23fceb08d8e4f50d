// Measures memory as the system sees it, in pages that were touched, however they were obtained.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace mazebench::harness {

// Tells the most that this process has held at once since the weighing began, beyond what it held
// then, plus the most that each of the programs that it has since started, and that still run, has
// held. Empty where the system does not tell; Windows tells only of programs.
using Scales = std::function<std::optional<std::uint64_t>()>;

// Where the system can fork, this is only for a Fork, as it changes how memory is handed out.
Scales start_weighing();

}  // namespace mazebench::harness
