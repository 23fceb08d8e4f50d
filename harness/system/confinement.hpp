// Limits on a program that is not trusted. Give one to each `Process` that is to keep within them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mazebench::harness {

enum class Limit : std::uint8_t { memory, disk, files, network, processes };

inline constexpr int most_folder_mb = 100;
inline constexpr int most_threads = 64;

// What this system lacks for isolation, and how to get it. Empty if it lacks nothing.
std::string missing_isolation();
// Whether this process can start programs as another user.
bool can_change_user();

// For the programs of one thread. The limits on memory and on the folder's size always apply.
struct Confinement {
  std::filesystem::path folder;  // the working, home and temporary folder
  int memory_mb = 512;
  // A program can then use only `folder` and the files of its language. It has no network, and
  // cannot start or signal another process.
  bool is_isolated = true;
  std::optional<int> user{};  // to run as
  // A program is not started if one of these is among the files of its language.
  std::vector<std::filesystem::path> secrets{};
  bool is_compiling = false;  // a compiler may start processes, and use more memory

  // Where the programs that were started are installed. A compiled program may need a library of
  // its compiler's, so these stay readable.
  std::vector<std::filesystem::path> installations{};
  std::optional<Limit> limit_met{};  // the first that ended a program

  // Memory is measured while a program runs. Beyond this many bytes, the system itself refuses it.
  std::uint64_t memory_cap() const { return (static_cast<std::uint64_t>(memory_mb) + 1024) << 20U; }
};

}  // namespace mazebench::harness
