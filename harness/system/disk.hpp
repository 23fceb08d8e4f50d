// Reading and writing whole files. Each function throws InputError with the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

// The path "-" is standard input.
std::string read_file(const std::filesystem::path& path);

// Writes the file whole or not at all: an earlier one survives a failure, an interrupt or a power
// cut. Its mode stays, a link is followed, and missing folders are made. A device, a pipe or a
// stream such as /dev/stdout is written to, never replaced. The path "-" is standard output.
void write_file(const std::filesystem::path& path, std::string_view content);

// Refuses an output that cannot be written, or that is, by whatever name,
// an input, another output, or the file that standard output goes to. An empty path is no output.
// An input that names no file does no harm, so all the words of a command may be given.
void require_writable_outputs(const std::vector<std::string>& outputs,
                              const std::vector<std::string>& inputs);

// Whether `write_file` would replace a file that exists.
bool replaces_file(const std::string& path);

}  // namespace mazebench::harness
