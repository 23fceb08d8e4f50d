// Runs the real programs, as a user would, in a scratch folder that is removed afterwards.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace mazebench::tests {

struct Ran {
  int exit_code = 0;
  std::string out;
  std::string err;
};

class Shell {
 public:
  Shell();
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // A command for sh. The programs that were just built come first on its PATH.
  Ran run(std::string_view command) const;

  std::filesystem::path path(std::string_view name) const { return root_ / "work" / name; }
  void write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path root_;
};

// The folder of public data named by MAZEBENCH_DATA; without it, a test skips with `no_data`.
std::optional<std::filesystem::path> data_folder();
inline constexpr const char* no_data = "MAZEBENCH_DATA does not name the folder of public data";

}  // namespace mazebench::tests
