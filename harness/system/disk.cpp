#include "harness/system/disk.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

#include "harness/text/error.hpp"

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

// Returns 0, or the reason for the failure.
int write_directly(const fs::path& path, std::string_view content) {
  File file(std::fopen(path.c_str(), "wb"));
  const bool written =
      file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fclose(file.release()) == 0;
  return written ? 0 : errno;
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

void require_writable(const fs::path& path) {
  if (path == "-") {
    return;
  }
  std::error_code error;
  if (path.filename().empty() || fs::is_directory(path, error)) {
    cannot("write", path, EISDIR);
  }
  const fs::path folder = fs::absolute(path).parent_path();
  if (fs::create_directories(folder, error); error) {
    cannot("write", path, error.value());
  }
  if (access((fs::exists(path, error) ? path : folder).c_str(), W_OK) != 0) {
    cannot("write", path, errno);
  }
}

void write_file(const fs::path& path, std::string_view content) {
  if (path == "-") {
    fmt::print("{}", content);
    return;
  }
  require_writable(path);
  // A device or a pipe must be written to, not replaced.
  if (fs::is_other(path)) {
    if (const int code = write_directly(path, content); code != 0) {
      cannot("write", path, code);
    }
    return;
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(path));  // so that a link stays one
  const fs::path partial = target.parent_path() / fmt::format(".mazebench-{}.partial", getpid());
  int code = write_directly(partial, content);
  if (code == 0 && std::rename(partial.c_str(), target.c_str()) != 0) {
    code = errno;
  }
  if (code != 0) {
    std::remove(partial.c_str());
    cannot("write", path, code);
  }
}

}  // namespace mazebench::harness
