// What the system tells of the processor, and of this process's use of it.
#pragma once

#include <cstdint>
#include <string>

namespace mazebench::harness {

// The model where the system tells it, and else the architecture.
std::string processor_name();
// Those that this process may use.
int usable_cores();
// Keeps this process, and those that it starts from now on, on the core that it is on.
// False where the system cannot.
bool pin_to_one_core();

// The processor time of all threads, which stands still while another process has the core.
// Windows counts that only in steps of 16 ms, so there it is the time that has passed.
std::int64_t processor_ns();
// How often the process has given up the core of its own accord, to sleep or to wait for input.
// Where the system does not tell, it grows with each call, as the process may have.
std::int64_t times_waited();

}  // namespace mazebench::harness
