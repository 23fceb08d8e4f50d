// For this folder alone: what its shared files and those of posix/ or windows/ ask of each other.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/system/confinement.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// What a running program holds, as far as the system tells.
struct ResourceUse {
  std::uint64_t memory_bytes = 0;
  int threads = 0;
  std::uint64_t deleted_file_bytes = 0;  // of files that it still has open
};

// Shared. The second is for a program that has failed, and printed `errors`.
std::optional<Limit> limit_exceeded(const Confinement& confinement, const ResourceUse& use);
std::optional<Limit> limit_named_in(const Confinement& confinement, std::string_view errors);

// Has the folder removed when this process ends, after the programs that it started.
void remove_at_end(const std::filesystem::path& folder);

// A running program and its three pipes. Its children end with it.
class Child {
 public:
  Child(const Command& command, const Environment& environment, Confinement* confinement);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  // Takes from `unsent` what the pipe has room for. With `is_last`, then closes the pipe.
  void write(std::string& unsent, bool is_last);
  // Waits for any pipe, so that none can fill and block the program, and appends what has come.
  // True if there was something to read, or room for what `wants_room`.
  bool receive(std::string& output, std::string& errors, bool wants_room,
               std::chrono::milliseconds patience);
  // Never waits.
  std::optional<Exit> exit() const;
  ResourceUse resource_use() const;
  void stop() const;

 private:
  struct Handles;

  std::unique_ptr<Handles> handles_;
};

// Where an output really goes.
struct Target {
  std::filesystem::path path;       // with every link followed; it need not exist
  std::optional<int> descriptor{};  // for a stream that this process has open
};

Target target_of(const std::filesystem::path& path);
// Equal for two paths that would make one file.
std::filesystem::path comparable(const std::filesystem::path& path);
// Whether both are one regular file, which exists.
bool is_same_file(const Target& a, const Target& b);
bool is_device(const Target& target);
// In both, `shown` is the path for messages.
void require_writable(const Target& target, const std::filesystem::path& shown);
void write_target(const Target& target, const std::filesystem::path& shown,
                  std::string_view content);
// Null, with errno set, on failure.
std::FILE* open_to_read(const std::filesystem::path& path);
// Shared. `code` is a value of errno.
[[noreturn]] void cannot(std::string_view verb, const std::filesystem::path& path, int code);

// Whether the stream goes to a terminal that can take escape codes.
bool is_console(std::FILE* stream);

// From now on, an interrupt calls `handle_interrupt`.
void catch_interrupts();
// Calls `end_by` after so many seconds.
void end_later(int signal, unsigned seconds);
// Ends the process as if the interrupt had not been caught.
void die_of(int signal);
// The rest is shared. `clean_up` must be fit to call from a signal handler, or another thread.
void on_interrupt(void (*clean_up)());
void handle_interrupt(int signal);
// Cleans up, then dies.
void end_by(int signal);
// For a copy of the process, which has nothing to say.
void stop_deferring_interrupts();

}  // namespace mazebench::harness
