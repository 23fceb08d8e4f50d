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

// A new folder that only this user can enter. It is removed with this object, and also when the
// program is interrupted or, except on Windows, killed.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  // Absolute.
  const std::filesystem::path& path() const { return path_; }
  // Makes missing folders. Unlike `write_file`, it does not wait for the disk.
  void write(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace mazebench::harness
