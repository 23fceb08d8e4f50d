// Where the running program is, so that it can find the files that were installed with it.
#pragma once

#include <filesystem>

namespace mazebench::harness {

// With every link followed. Empty where the system does not tell.
std::filesystem::path own_path();

}  // namespace mazebench::harness
