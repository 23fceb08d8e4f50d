// Reading and writing whole files. Both throw InputError with the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazebench::harness {

// The path "-" is standard input.
std::string read_file(const std::filesystem::path& path);

// Writes the file whole or not at all: an earlier one survives a failure or an interrupt.
// Missing folders are made. The path "-" is standard output.
void write_file(const std::filesystem::path& path, std::string_view content);

// Fails as `write_file` would for a path that cannot be written, before a long run is wasted.
void require_writable(const std::filesystem::path& path);

}  // namespace mazebench::harness
