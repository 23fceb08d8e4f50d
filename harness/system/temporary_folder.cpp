#include "harness/system/temporary_folder.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  try {
    path_ = fs::canonical(fs::temp_directory_path()) /
            fmt::format("mazebench-{:08x}{:08x}", random(), random());
    remove_at_end(path_);
    fs::create_directory(path_);
    fs::permissions(path_, fs::perms::owner_all);
  } catch (const fs::filesystem_error& error) {
    throw InputError("cannot make a temporary folder (TMPDIR sets its place): {}",
                     error.code().message());
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code left_for_the_end;
  fs::remove_all(path_, left_for_the_end);
}

void TemporaryFolder::write(const fs::path& name, std::string_view content) const {
  const fs::path path = path_ / name;
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  std::ofstream file(path, std::ios::binary);
  if (!(file << content).flush()) {
    cannot("write", path, errno);
  }
}

}  // namespace mazebench::harness
