// Where this process runs: its own file, the processor, and the cores that it may use.
#pragma once

#include <filesystem>
#include <string>

namespace mazebench::harness {

// With every link followed. Empty where the system does not tell.
std::filesystem::path own_path();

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
