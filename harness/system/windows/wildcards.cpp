// The C library can expand wildcards too, but it would also expand the `*` of `--wall *`.
#include "harness/system/wildcards.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/system/windows/win32.hpp"

#include <shlwapi.h>

namespace mazebench::harness {

std::vector<std::string> expand_wildcards(const std::string& argument) {
  const std::filesystem::path pattern(argument);
  if (pattern.relative_path().string().find_first_of("*?") == std::string::npos) {
    return {argument};
  }
  std::vector<std::string> paths;
  for (const std::string& parent : expand_wildcards(pattern.parent_path().string())) {
    std::error_code no_folder;
    for (const auto& entry :
         std::filesystem::directory_iterator(parent.empty() ? "." : parent, no_folder)) {
      if (PathMatchSpecW(entry.path().filename().c_str(), pattern.filename().c_str()) != 0) {
        paths.push_back((std::filesystem::path(parent) / entry.path().filename()).generic_string());
      }
    }
  }
  std::ranges::sort(paths);
  return paths.empty() ? std::vector{argument} : paths;
}

}  // namespace mazebench::harness
