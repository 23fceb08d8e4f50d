// For this folder alone: what its shared files and those of posix/ or windows/ ask of each other.
// Where the system refuses, these throw std::system_error, and the shared files word the message.
#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "harness/system/confinement.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

inline void throw_if(bool is_refused, int error_number) {
  if (is_refused) {
    throw std::system_error(error_number, std::generic_category());
  }
}

inline void check_errno(bool succeeded) {
  throw_if(!succeeded, errno);
}

// What a running program holds, as far as the system tells.
struct ResourceUse {
  std::uint64_t memory_bytes = 0;
  int threads = 0;
  std::uint64_t deleted_file_bytes = 0;  // of files that it still has open
};

// A running program and its three pipes. Its children end with it.
class Child {
 public:
  virtual ~Child() = default;

  // Takes from `unsent` what the pipe has room for. With `is_last`, then closes the pipe.
  virtual void write(std::string& unsent, bool is_last) = 0;
  // Waits for any pipe, so that none can fill and block the program, and appends what has come.
  // True if there was something to read, or room for what `wants_room`.
  virtual bool receive(std::string& output, std::string& errors, bool wants_room,
                       std::chrono::milliseconds patience) = 0;
  // Never waits.
  virtual std::optional<Exit> exit() const = 0;
  virtual ResourceUse resource_use() const = 0;
  virtual void stop() const = 0;
};

std::unique_ptr<Child> start_child(const Command& command, const Environment& environment,
                                   Confinement* confinement);
// Shared. Stops a program that is over a limit, and notes the limit that ended one.
void enforce_limits(Confinement& confinement, const Child& child, const std::optional<Exit>& exit,
                    std::string_view errors);
// Has the folder removed when this process ends, after the programs that it started.
void remove_at_end(const std::filesystem::path& folder);

// Where an output really goes.
struct Target {
  std::filesystem::path path;       // with every link followed; it need not exist
  std::optional<int> descriptor{};  // for a stream that this process has open
  bool is_device = false;           // or a pipe
};

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Target target_of(const std::filesystem::path& path);
// Equal for two paths that would make one file.
std::filesystem::path comparable(const std::filesystem::path& path);
// The same for every name of one regular file, and empty for anything else.
std::optional<std::array<std::uint64_t, 2>> identity_of(const Target& target);
// A target that does not exist passes.
void require_writable(const Target& target);
// A second stream that writes where the descriptor does.
File duplicate(int descriptor);
// A new file that is fit to take the place of `target`, and can be removed while it is open.
File create_partial(const std::filesystem::path& partial, const std::filesystem::path& target);
// Waits for the disk, so that a power cut leaves the earlier file or the new one.
void move_into_place(File file, const std::filesystem::path& partial,
                     const std::filesystem::path& target);

// Whether the stream goes to a terminal that can take escape codes.
bool is_console(std::FILE* stream);

// From now on, an interrupt calls `handle_interrupt`.
void catch_interrupts();
// Shared. It is for a copy of the process, which has nothing to say.
void stop_deferring_interrupts();

// The rest is fit to call from a signal handler, or from another thread. The first two are shared.
void handle_interrupt(int signal);
void remove_partial_file();
// Ends the programs, and removes the temporary folders.
void clear_leftovers();
// Cleans up, and ends the process as if the interrupt had not been caught.
void end_by(int signal);
void end_later(int signal, unsigned seconds);

}  // namespace mazebench::harness
