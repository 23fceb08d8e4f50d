// A new folder that only this user can enter. It is removed with this object, and also when the
// program is interrupted or, except on Windows, killed.
#pragma once

#include <filesystem>
#include <string_view>

namespace mazebench::harness {

class TemporaryFolder {
 public:
  // Throws InputError if the folder cannot be made.
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  // Absolute.
  const std::filesystem::path& path() const { return path_; }
  // Makes missing folders. Unlike `write_file`, it does not wait for the disk. Throws InputError.
  void write(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace mazebench::harness
