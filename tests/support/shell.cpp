#include "tests/support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "harness/system/disk.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::tests {

using harness::shell_word;

Shell::Shell() {
  std::string pattern = (std::filesystem::temp_directory_path() / "mazebench-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make a scratch folder");
  }
  root_ = pattern;
  std::filesystem::create_directory(path(""));
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Ran Shell::run(std::string_view command) const {
  const std::string script =
      fmt::format("cd {} && PATH={}:\"$PATH\" && ({}\n) </dev/null >../out 2>../err",
                  shell_word(path("").string()), shell_word(MAZEBENCH_BIN_DIR), command);
  const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor): its job
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

void Shell::write(std::string_view name, std::string_view content) const {
  harness::write_file(path(name), content);
}

std::string Shell::read(std::string_view name) const {
  return harness::read_file(path(name));
}

std::optional<std::filesystem::path> data_folder() {
  const char* const folder = std::getenv("MAZEBENCH_DATA");
  if (folder == nullptr || *folder == '\0') {
    return std::nullopt;
  }
  return std::filesystem::absolute(folder);
}

}  // namespace mazebench::tests
