// The problems in a folder.
#pragma once

#include <string>
#include <vector>

#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

struct Folder {
  // The mazes and scenarios, damaged ones too, but not the maps that those scenarios are for.
  std::vector<std::string> problems;
  // What might have been meant as a maze and is not one. Hidden files, backups, documents, pictures
  // and mazebench's own output are in neither list.
  std::vector<std::string> others;
};

// Does not look into subfolders. Throws InputError if there are no problems.
Folder list_folder(const std::string& path, const Origin& options);

}  // namespace mazebench::harness
