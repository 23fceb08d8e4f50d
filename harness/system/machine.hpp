// What the system tells of the processor, and which of its cores this process may use.
#pragma once

#include <string>

namespace mazebench::harness {

// The model where the system tells it, and else the architecture.
std::string processor_name();
// Those that this process may use.
int usable_cores();
// Keeps this process, and those that it starts from now on, on the core that it is on. It does
// nothing where the system cannot.
void pin_to_one_core();
// Gives it back the cores that it had at first.
void unpin();

}  // namespace mazebench::harness
