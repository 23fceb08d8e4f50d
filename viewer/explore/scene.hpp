// What the explorer is given to show. Nothing here touches a file.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/maze_file.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::viewer {

// Rules and solvers that it leaves empty stay as they were.
struct Scene {
  std::string name;
  Problem problem;
  std::optional<Rules> rules{};
  std::vector<std::string> solvers{};
  std::string caption{};
  std::string question{};
  std::optional<harness::SavedAnswer> answer{};
  // As its file has it, with no flags. That is what the caption and the answer are about.
  std::shared_ptr<const Scene> original{};
  std::vector<std::string_view> idle_flags{};  // that meant nothing for its file
};

// That of its saved answer's pane; empty if it has none.
inline std::string answer_name(const Scene& scene) {
  return scene.answer ? scene.answer->name + " (saved)" : "";
}

// What the user says about a file. It overrides the file's header.
struct Overrides {
  harness::ReadOptions file{};
  harness::RulesChoice rules{};
};

// These throw std::invalid_argument for bad input, or a maze of more cells than 2048×2048.
void require_showable(std::string_view name, Size size);
Scene preset_scene(std::string_view name, const Overrides& given = {});
// The name is that of a family or of a generator, or empty for a blank maze.
Scene generated_scene(harness::Origin origin);
// From the bytes of any maze file. A start or a goal that the file lacks is chosen.
Scene file_scene(const std::string& path, std::string_view content, const Overrides& given = {});

// For a file that threw harness::UnclearSymbols: what the user says that each of its symbols is,
// which is "free", "wall", "start" or "goal", in place of what was given.
Overrides with_roles(Overrides given, const std::vector<harness::SymbolCount>& symbols,
                     const std::vector<std::string>& roles, bool terrain);

// The files of mazes/lessons, in their order. Each begins with a line such as "// 2. The queue".
const std::vector<Scene>& lessons();

// As a file that opens to the same scene.
std::string scene_text(const Scene& scene);

}  // namespace mazebench::viewer
