// Writes files without a window: the charts of some results, or the searches on a maze.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/cli/exit_code.hpp"
#include "viewer/documents.hpp"
#include "viewer/paint/figure.hpp"
#include "viewer/programs.hpp"

namespace mazebench::viewer {

// The panes as they stand. Its animation is the whole of their searches.
Figure figure_of(const Panes& panes);

struct FigureExport {
  std::filesystem::path folder;
  FigureFormat format = FigureFormat::png;
  std::vector<std::string> inputs{};  // never written over
  bool force = false;
  Programs programs{};
};

// Prints the names of the files. It is a finding if a solver gave no answer, and an InputError if
// a program cannot be started.
harness::Outcome export_files(const Documents& documents, const FigureExport& options);

}  // namespace mazebench::viewer
