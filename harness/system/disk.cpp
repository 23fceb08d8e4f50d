#include "harness/system/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <system_error>
#include <tuple>
#include <utility>

#include "harness/system/interrupt.hpp"
#include "harness/text/error.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Room for the largest maze with a comma and a space after each tile.
constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

[[noreturn]] void cannot(std::string_view verb, const fs::path& path, int code) {
  throw InputError("{}: cannot {}: {}", path.string(), verb, std::strerror(code));
}

// Where an output really goes.
struct Target {
  fs::path path;                    // with every link followed; it need not exist
  std::optional<int> descriptor{};  // for a stream that this process has open
};

Target target_of(const fs::path& path) {
  if (path == "-") {
    return {path, STDOUT_FILENO};
  }
  std::error_code error;
  const fs::path streams = fs::weakly_canonical("/dev/fd", error);
  fs::path next = fs::absolute(path);
  for (int links = 0; links < 40; ++links) {
    const fs::path folder = fs::weakly_canonical(next.parent_path(), error);
    if (error) {
      cannot("write", path, error.value());
    }
    next = folder / next.filename();
    if (folder == streams) {
      return {next, to_number<int>(next.filename().string())};
    }
    if (!fs::is_symlink(next, error)) {
      return {next};
    }
    next = folder / fs::read_symlink(next);
  }
  cannot("write", path, ELOOP);
}

// The same for every name of one regular file, and empty for anything else.
std::optional<std::pair<dev_t, ino_t>> identity_of(const Target& target) {
  struct stat status{};
  const int failed =
      target.descriptor ? fstat(*target.descriptor, &status) : stat(target.path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) {
    return std::nullopt;
  }
  return std::pair(status.st_dev, status.st_ino);
}

bool is_same_file(const Target& a, const Target& b) {
  const auto identity = identity_of(a);
  return identity && identity == identity_of(b);
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t size = write(descriptor, content.data(), content.size());
    if (size < 0 && errno != EINTR) {
      return false;
    }
    content.remove_prefix(std::max<ssize_t>(size, 0));
  }
  return true;
}

// A new file beside the target, which is removed unless it takes the target's place.
class Partial {
 public:
  // `shown` is the path for messages.
  Partial(const fs::path& target, const fs::path& shown)
      : path_(target.parent_path() / fmt::format(".mazebench-{}.partial", getpid())) {
    std::error_code error;
    if (shown.filename().empty() || fs::is_directory(target, error)) {
      cannot("write", shown, EISDIR);
    }
    if (fs::create_directories(target.parent_path(), error); error) {
      cannot("write", shown, error.value());
    }
    struct stat old{};
    replaces_ = stat(target.c_str(), &old) == 0;
    if (replaces_ ? access(target.c_str(), W_OK) != 0 : errno != ENOENT) {
      cannot("write", shown, errno);
    }
    on_interrupt(remove_current);
    unlink(path_.c_str());  // one that a killed process of this number left
    current = path_.c_str();
    descriptor_ =
        open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces_ ? 0600 : 0666);
    if (descriptor_ < 0) {
      current = nullptr;
      cannot("write", shown, errno);
    }
    if (replaces_) {  // as far as the user may, and the file system can
      std::ignore = fchown(descriptor_, old.st_uid, old.st_gid);
      fchmod(descriptor_, old.st_mode & 0777U);
    }
  }
  ~Partial() {
    remove_current();
    current = nullptr;
    close(descriptor_);
  }
  Partial(const Partial&) = delete;
  Partial& operator=(const Partial&) = delete;

  bool become(const fs::path& target, std::string_view content) const {
    if (!write_all(descriptor_, content) || (fsync(descriptor_) != 0 && errno != EINVAL) ||
        std::rename(path_.c_str(), target.c_str()) != 0) {
      return false;
    }
    if (const int folder = replaces_ ? open(target.parent_path().c_str(), O_RDONLY) : -1;
        folder >= 0) {
      fsync(folder);
      close(folder);
    }
    return true;
  }

 private:
  static void remove_current() {
    if (const char* const path = current) {
      unlink(path);
    }
  }

  static inline std::mutex one_at_a_time;
  static inline std::atomic<const char*> current;

  std::scoped_lock<std::mutex> turn_{one_at_a_time};
  fs::path path_;
  bool replaces_ = false;
  int descriptor_ = -1;
};

bool is_device(const Target& target) {
  std::error_code missing;
  return !target.descriptor && fs::is_other(target.path, missing);
}

void require_writable(const Target& target, const fs::path& shown) {
  if (target.descriptor) {
    const int flags = fcntl(*target.descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) {
      cannot("write", shown, EBADF);
    }
  } else if (!is_device(target)) {
    const Partial trial(target.path, shown);
  } else if (access(target.path.c_str(), W_OK) != 0) {
    cannot("write", shown, errno);
  }
}

}  // namespace

std::string read_file(const fs::path& path) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) {
    cannot("read", path, errno);
  }
  std::string content;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
    if (size > max_file_bytes) {
      throw InputError("{}: the file is larger than 1 GiB", path.string());
    }
    content.reserve(size);
  }
  std::array<char, 65536> block{};
  while (std::feof(file) == 0) {
    const std::size_t length = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) {
      cannot("read", path, errno);
    }
    if (content.size() + length > max_file_bytes) {
      throw InputError("{}: the input is larger than 1 GiB", path.string());
    }
    content.append(block.data(), length);
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (path == "-") {
    fmt::print("{}", content);
    return;
  }
  const Target target = target_of(path);
  if (target.descriptor) {
    std::fflush(stdout);
    if (!write_all(*target.descriptor, content)) {
      cannot("write", path, errno);
    }
  } else if (is_device(target)) {
    const File device(std::fopen(path.c_str(), "ab"));
    if (!device || !write_all(fileno(device.get()), content)) {
      cannot("write", path, errno);
    }
  } else if (const Partial partial(target.path, path); !partial.become(target.path, content)) {
    cannot("write", path, errno);
  }
}

void require_outputs(const std::vector<std::string>& outputs,
                     const std::vector<std::string>& inputs) {
  std::map<fs::path, std::string> names;
  for (const std::string& output : outputs) {
    if (output.empty()) {
      continue;
    }
    const Target target = target_of(output);
    for (const std::string& input : inputs) {
      if (is_same_file(target, input == "-" ? Target{input, STDIN_FILENO} : Target{input})) {
        throw InputError("{}: this is an input too, and would be lost; write to another file",
                         output == "-" ? input : output);
      }
    }
    const auto [other, is_new] = names.emplace(target.path, output);
    if (!is_new && !is_device(target)) {
      throw InputError("{} and {} are one file; give each output its own", other->second, output);
    }
    if (!target.descriptor && is_same_file(target, target_of("-"))) {
      throw InputError("{}: standard output goes there too; give each output its own file", output);
    }
  }
  for (const auto& [path, output] : names) {
    require_writable(target_of(output), output);
  }
}

}  // namespace mazebench::harness
