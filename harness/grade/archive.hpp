// The files of a folder or a zip, in one form; and the making of a zip.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/text/error.hpp"

namespace mazebench::harness {

// What was handed in cannot be graded as it is, so a person must look at it.
class UnusableHandIn : public InputError {
 public:
  using InputError::InputError;
};

struct StoredFile {
  std::string path;  // with / between folders, and at the end of a folder's own path
  std::uint64_t size = 0;
  std::function<std::string()> read{};  // empty for a folder, a link or a device
  std::string on_disk{};                // its path there, unless it is in a zip
};
using StoredFiles = std::vector<StoredFile>;

// Contents by path.
using FileContents = std::map<std::string, std::string>;

// Whether a path leads through something that a tool made, such as .git or __MACOSX.
bool is_tool_file(std::string_view path);
// In lower case, with its dot.
std::string extension_of(std::string_view path);

// The last part of a path, even of "." or "class/".
std::string own_name_of(const std::filesystem::path& path);

// At any depth. No link is followed, except, with `follows_top_links`, one at the top to a folder.
StoredFiles files_in_folder(const std::filesystem::path& folder, bool follows_top_links);
// A path is as the zip gives it, so it may climb out. No read gives more than the file's `size`.
// It and the reads throw UnusableHandIn, with the `name`.
StoredFiles files_in_zip(const std::string& name, std::string bytes);

// A script or a program in it may be run. `comment` is stored uncompressed, and `folder` is put
// before each path.
std::string zip_of(const FileContents& files, std::string_view comment,
                   const std::string& folder = "");

}  // namespace mazebench::harness
