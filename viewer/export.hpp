// Writes pictures without a window: every chart of some results, or the finished panes of a maze.
#pragma once

#include <filesystem>
#include <vector>

#include "viewer/documents.hpp"
#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

// Returns the files written. A scene must name its rules and its solvers.
std::vector<std::filesystem::path> export_pictures(const Documents& documents,
                                                   const std::filesystem::path& folder,
                                                   Format format);

}  // namespace mazebench::viewer
