// Files on Windows.
#include <fcntl.h>
#include <io.h>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

Handle open_handle(const fs::path& path, DWORD access, DWORD creation = OPEN_EXISTING) {
  return own(CreateFileW(path.c_str(), access,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                         FILE_ATTRIBUTE_NORMAL, nullptr));
}

File stream_of(int descriptor) {
  File file(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
  check_errno(file != nullptr);
  return file;
}

}  // namespace

Target target_of(const fs::path& path) {
  // Unlike fs::absolute, this knows network shares, and turns NUL into \\.\NUL.
  std::wstring name(longest_path, L'\0');
  check_last_error(GetFullPathNameW(path.c_str(), longest_path, name.data(), nullptr) != 0);
  Target target{.path = name.substr(0, name.find(L'\0')),
                .is_device = name.starts_with(LR"(\\.\)")};
  if (const Handle file = target.is_device ? nullptr : open_handle(target.path, 0)) {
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

std::optional<std::array<std::uint64_t, 2>> identity_of(const Target& target) {
  const Handle opened = target.descriptor ? nullptr : open_handle(target.path, 0);
  HANDLE file = opened.get();
  if (target.descriptor) {
    file = GetStdHandle(*target.descriptor == 0 ? STD_INPUT_HANDLE : STD_OUTPUT_HANDLE);
  }
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &facts) == 0) {
    return std::nullopt;
  }
  return {{facts.dwVolumeSerialNumber,
           std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow}};
}

// An earlier file may be read-only, or held by a program such as a spreadsheet.
void require_writable(const Target& target) {
  check_last_error(
      target.descriptor || target.is_device || open_handle(target.path, GENERIC_WRITE | DELETE) ||
      GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND);
}

File duplicate(int descriptor) {
  return stream_of(_dup(descriptor));
}

File create_partial(const fs::path& partial, const fs::path& /*target*/) {
  Handle file = open_handle(partial, GENERIC_WRITE, CREATE_NEW);
  check_last_error(file != nullptr);
  return stream_of(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_WRONLY));
}

void move_into_place(File file, const fs::path& partial, const fs::path& target) {
  check_errno(_commit(_fileno(file.get())) == 0);
  file.reset();
  check_last_error(MoveFileExW(partial.c_str(), target.c_str(),
                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0);
}

}  // namespace mazebench::harness
