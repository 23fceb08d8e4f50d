#include "harness/reports/outputs.hpp"

#include <algorithm>

#include "harness/files/maze_file.hpp"
#include "harness/files/scenario.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

bool opens_as_maze(std::string_view content, const ReadOptions& reading) {
  try {
    parse_maze("", content, reading);
    return true;
  } catch (const UnclearSymbols& grid) {
    // A table of results is a rectangle too, but it has more words than a wall, a floor and ends.
    return grid.symbols.size() <= 4 ||
           std::ranges::all_of(grid.symbols, [](const SymbolCount& each) {
             return each.symbol.size() <= 1 || to_number<double>(each.symbol).has_value();
           });
  } catch (const InputError&) {
    return false;
  }
}

bool holds_mazes(std::string_view content, const ReadOptions& reading) {
  return !is_export(content) && !is_results(content) && !content.starts_with("<svg") &&
         (is_scenario(Text("", content)) || opens_as_maze(content, {}) ||
          (reading != ReadOptions{} && opens_as_maze(content, reading)));
}

}  // namespace

bool is_export(std::string_view content) {
  return content.find(export_marker) != std::string_view::npos;
}

void require_outputs(const std::vector<OutputFile>& outputs, const std::vector<std::string>& inputs,
                     bool force, const ReadOptions& reading) {
  std::vector<std::string> paths(outputs.size());
  std::ranges::transform(outputs, paths.begin(), &OutputFile::path);
  require_writable_outputs(paths, inputs);
  for (const OutputFile& output : outputs) {
    if (force || (output.is_maze && !output.is_ours) || !replaces_file(output.path)) {
      continue;
    }
    const std::string content = read_file(output.path);
    if (output.is_ours && !output.is_ours(content)) {
      throw InputError(
          "{}: a file that this command did not make is in the way; move it, or give --force",
          output.path);
    }
    if (!output.is_ours && holds_mazes(content, reading)) {
      throw InputError("{}: this is a maze, and would be lost; name another file, or give --force",
                       output.path);
    }
  }
}

}  // namespace mazebench::harness
