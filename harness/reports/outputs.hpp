// Which files a command may replace. Every command asks here before it does any work.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/read_options.hpp"

namespace mazebench::harness {

// An export holds these bytes somewhere, such as in its metadata. It is then never taken for a
// maze, and a later export may replace it.
inline constexpr std::string_view export_marker = "Exported by mazebench";

bool is_export(std::string_view content);

struct OutputFile {
  std::string path;  // empty for no output
  bool is_maze = false;
  // Only for a name that mazebench made up. It is given the content of a file that is in the way,
  // and says whether mazebench made that file for the same purpose.
  std::function<bool(std::string_view content)> is_ours{};
};

// Throws InputError for an output that `require_writable_outputs` refuses. Unless `force` is set,
// it also throws for one that would replace a file that the user did not name and that is not ours,
// or that would replace a maze with something else. `reading` is how the command reads its mazes.
void require_outputs(const std::vector<OutputFile>& outputs, const std::vector<std::string>& inputs,
                     bool force, const ReadOptions& reading = {});

}  // namespace mazebench::harness
