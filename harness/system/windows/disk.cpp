// Files on Windows: written beside their target, then moved over it.
#include <array>
#include <cerrno>
#include <mutex>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32768;

[[noreturn]] void cannot_write(const fs::path& shown) {
  const std::string cause = last_error();
  throw InputError("{}: cannot write: {}", shown.string(), cause);
}

Handle open_file(const fs::path& path, DWORD access, DWORD creation = OPEN_EXISTING) {
  return own(CreateFileW(path.c_str(), access,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                         FILE_ATTRIBUTE_NORMAL, nullptr));
}

// The same for every name of one regular file, and empty for anything else.
std::optional<std::array<DWORD, 3>> identity_of(const Target& target) {
  const Handle opened = target.descriptor ? nullptr : open_file(target.path, 0);
  HANDLE file = opened.get();
  if (target.descriptor) {
    file = GetStdHandle(*target.descriptor == 0 ? STD_INPUT_HANDLE : STD_OUTPUT_HANDLE);
  }
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &facts) == 0) {
    return std::nullopt;
  }
  return std::array{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow};
}

bool write_all(const Handle& file, std::string_view content) {
  while (!content.empty()) {
    const std::string_view block = content.substr(0, std::size_t{1} << 24U);
    DWORD size = 0;
    if (WriteFile(file.get(), block.data(), static_cast<DWORD>(block.size()), &size, nullptr) ==
        0) {
      return false;
    }
    content.remove_prefix(size);
  }
  return true;
}

// A new file beside the target, which is removed unless it takes the target's place.
class Partial {
 public:
  // `shown` is the path for messages.
  Partial(const fs::path& target, const fs::path& shown) {
    std::error_code error;
    if (shown.filename().empty() || fs::is_directory(target, error)) {
      cannot("write", shown, EISDIR);
    }
    if (fs::create_directories(target.parent_path(), error); error) {
      throw InputError("{}: cannot write: {}", shown.string(), error.message());
    }
    // An earlier file may be read-only, or held by a program such as a spreadsheet.
    if (!open_file(target, GENERIC_WRITE | DELETE) && GetLastError() != ERROR_FILE_NOT_FOUND) {
      cannot_write(shown);
    }
    on_interrupt(remove_current);
    {
      const std::scoped_lock lock(naming);
      current = target.parent_path() / fmt::format(".mazebench-{}.partial", GetCurrentProcessId());
    }
    file_ = open_file(current, GENERIC_WRITE, CREATE_ALWAYS);
    if (!file_) {
      cannot_write(shown);
    }
  }
  ~Partial() {
    file_.reset();
    remove_current();
  }
  Partial(const Partial&) = delete;
  Partial& operator=(const Partial&) = delete;

  bool become(const fs::path& target, std::string_view content) {
    if (!write_all(file_, content) || FlushFileBuffers(file_.get()) == 0) {
      return false;
    }
    file_.reset();
    return MoveFileExW(current.c_str(), target.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
  }

 private:
  static void remove_current() {
    const std::scoped_lock lock(naming);
    DeleteFileW(current.c_str());
  }

  static inline std::mutex one_at_a_time;
  static inline std::mutex naming;  // an interrupt comes in a thread of its own
  static inline fs::path current;

  std::scoped_lock<std::mutex> turn_{one_at_a_time};
  Handle file_;
};

}  // namespace

Target target_of(const fs::path& path) {
  if (path == "-") {
    return {path, 1};
  }
  // Unlike fs::absolute, this knows network shares, and turns NUL into \\.\NUL.
  std::wstring name(longest_path, L'\0');
  if (GetFullPathNameW(path.c_str(), longest_path, name.data(), nullptr) == 0) {
    cannot_write(path);
  }
  Target target{name.c_str()};  // NOLINT(readability-redundant-string-cstr): up to the first zero
  if (const Handle file = is_device(target) ? nullptr : open_file(target.path, 0)) {
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), longest_path, 0));
    if (name.starts_with(LR"(\\?\UNC\)")) {
      target.path = L'\\' + name.substr(7);
    } else if (name.starts_with(LR"(\\?\)")) {
      target.path = name.substr(4);
    }
  }
  return target;
}

fs::path comparable(const fs::path& path) {
  std::wstring name = path.native();
  return CharUpperW(name.data());
}

bool is_same_file(const Target& a, const Target& b) {
  const auto identity = identity_of(a);
  return identity && identity == identity_of(b);
}

bool is_device(const Target& target) {
  return target.path.native().starts_with(LR"(\\.\)");
}

void require_writable(const Target& target, const fs::path& shown) {
  if (!target.descriptor && !is_device(target)) {
    const Partial trial(target.path, shown);
  }
}

void write_target(const Target& target, const fs::path& shown, std::string_view content) {
  if (is_device(target)) {
    if (const Handle device = open_file(shown, GENERIC_WRITE);
        !device || !write_all(device, content)) {
      cannot_write(shown);
    }
  } else if (Partial partial(target.path, shown); !partial.become(target.path, content)) {
    cannot_write(shown);
  }
}

std::FILE* open_to_read(const fs::path& path) {
  if (std::error_code missing; fs::is_directory(path, missing)) {
    errno = EISDIR;  // Windows would say that permission is denied
    return nullptr;
  }
  return _wfopen(path.c_str(), L"rb");
}

}  // namespace mazebench::harness
