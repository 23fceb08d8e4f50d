// Writes files without a window: the charts of some results, or the searches on a maze.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/cli/exit_code.hpp"
#include "viewer/documents.hpp"
#include "viewer/paint/figure.hpp"
#include "viewer/programs.hpp"

namespace mazebench::viewer {

struct ExportOptions {
  std::optional<std::string> folder;
  std::optional<FigureFormat> format;  // PNG by default
  std::vector<std::string> inputs;     // never written over
  bool force = false;
  Programs programs;
};

// Prints the names of the files. It is a finding if a solver gave no answer or a wrong one, and an
// InputError if a program cannot be started.
harness::Outcome export_files(const Documents& documents, const ExportOptions& options);

// Each measure at the largest size; then the growth of the first family, and the first maze files.
std::vector<Chart> key_charts(const std::vector<NamedResults>& runs);
std::string html_report(const std::vector<NamedResults>& runs);

}  // namespace mazebench::viewer
