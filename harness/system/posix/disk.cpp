// Files on POSIX.
#include <fcntl.h>
#include <sys/stat.h>

#include <tuple>

#include "harness/system/posix/posix.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

File stream_of(int descriptor) {
  File file(descriptor < 0 ? nullptr : fdopen(descriptor, "w"));
  check_errno(file != nullptr);
  return file;
}

}  // namespace

// The links are followed one by one, since the last may lead to no file yet, or into /dev/fd.
Target target_of(const fs::path& path) {
  std::error_code missing;
  const fs::path streams = fs::weakly_canonical("/dev/fd", missing);
  fs::path next = fs::absolute(path);
  for (int links = 0; links < 40; ++links) {
    const fs::path folder = fs::weakly_canonical(next.parent_path());
    next = folder / next.filename();
    if (folder == streams) {
      return {next, to_number<int>(next.filename().string())};
    }
    if (!fs::is_symlink(next, missing)) {
      return {.path = next, .is_device = fs::is_other(next, missing)};
    }
    next = folder / fs::read_symlink(next);
  }
  throw std::system_error(ELOOP, std::generic_category());
}

fs::path comparable(const fs::path& path) {
  return path;
}

std::optional<std::array<std::uint64_t, 2>> identity_of(const Target& target) {
  struct stat status{};
  const int failed =
      target.descriptor ? fstat(*target.descriptor, &status) : stat(target.path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) {
    return std::nullopt;
  }
  return {{static_cast<std::uint64_t>(status.st_dev), status.st_ino}};
}

void require_writable(const Target& target) {
  if (target.descriptor) {
    const int flags = fcntl(*target.descriptor, F_GETFL);
    throw_if(flags < 0 || (flags & O_ACCMODE) == O_RDONLY, EBADF);
  } else {
    check_errno(access(target.path.c_str(), W_OK) == 0 || errno == ENOENT);
  }
}

File duplicate(int descriptor) {
  return stream_of(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}

File create_partial(const fs::path& partial, const fs::path& target) {
  struct stat old{};
  const bool replaces = stat(target.c_str(), &old) == 0;
  File file = stream_of(
      open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
  if (replaces) {  // as far as the user may, and the file system can
    std::ignore = fchown(fileno(file.get()), old.st_uid, old.st_gid);
    fchmod(fileno(file.get()), old.st_mode & 0777U);
  }
  return file;
}

void move_into_place(File file, const fs::path& partial, const fs::path& target) {
  const bool replaces = fs::exists(target);
  check_errno(fsync(fileno(file.get())) == 0 || errno == EINVAL);
  fs::rename(partial, target);
  if (replaces) {
    fsync(Descriptor(open(target.parent_path().c_str(), O_RDONLY)).number);
  }
}

}  // namespace mazebench::harness
