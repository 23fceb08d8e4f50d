// Files on POSIX: written beside their target, then renamed over it.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <optional>
#include <system_error>
#include <tuple>
#include <utility>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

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

fs::path comparable(const fs::path& path) {
  return path;
}

bool is_same_file(const Target& a, const Target& b) {
  const auto identity = identity_of(a);
  return identity && identity == identity_of(b);
}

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

void write_target(const Target& target, const fs::path& shown, std::string_view content) {
  if (target.descriptor) {
    std::fflush(stdout);
    if (!write_all(*target.descriptor, content)) {
      cannot("write", shown, errno);
    }
  } else if (is_device(target)) {
    const int device = open(shown.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    const int error = device >= 0 && write_all(device, content) ? 0 : errno;
    close(device);
    if (error != 0) {
      cannot("write", shown, error);
    }
  } else if (const Partial partial(target.path, shown); !partial.become(target.path, content)) {
    cannot("write", shown, errno);
  }
}

std::FILE* open_to_read(const fs::path& path) {
  return std::fopen(path.c_str(), "rb");
}

}  // namespace mazebench::harness
