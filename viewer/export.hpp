// Writes files without a window: the charts of some results, or the race on a maze.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "viewer/documents.hpp"
#include "viewer/explore/roster.hpp"
#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

struct Export {
  std::filesystem::path folder;
  Format format = Format::png;
  std::vector<std::string> inputs{};  // never written over
};

// Returns the files written. A scene must name its rules and its solvers.
std::vector<std::string> export_files(const Documents& documents, const Roster& roster,
                                      const Export& how);

}  // namespace mazebench::viewer
