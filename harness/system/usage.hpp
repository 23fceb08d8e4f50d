// What this process, and the programs that it started, use: memory, processor time and threads.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace mazebench::harness {

// Tells the most that this process has held at once since the meter was started, beyond what it
// held then, plus the most that each of the programs that it has since started, and that still run,
// has held. It counts pages that were touched, however they were obtained. Empty where the system
// does not tell; Windows tells only of programs.
using MemoryMeter = std::function<std::optional<std::uint64_t>()>;

// Where the system can fork, this is only for a Fork, as it changes how memory is handed out.
MemoryMeter start_memory_meter();

// False on Windows, which counts processor time only in steps of 16 ms.
bool has_processor_clock();

// Tells the nanoseconds of processor time that the programs which run now have used. Null where the
// system does not tell.
std::function<double()> processor_clock_of_programs();

// Whether this process or one of its programs has run a second thread, or there are several
// programs. True where the system does not tell.
bool has_used_threads();

}  // namespace mazebench::harness
