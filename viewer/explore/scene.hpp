// What the explorer is given to show, and the places that it can come from.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>
#include <mazebench/solver.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/files/maze_file.hpp"
#include "harness/results/results.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::viewer {

// A recording takes up to about 80 bytes for each cell, so four of these fit in 1.5 GB.
inline constexpr std::size_t most_cells = std::size_t{2048} * 2048;

// Rules and solvers that it leaves empty stay as they were.
struct Scene {
  std::string name;
  Problem problem;
  std::optional<Rules> rules{};
  std::vector<std::string> solvers{};
  std::string caption{};
  std::optional<harness::SavedAnswer> answer{};  // to this problem, under `answer_rules`
  Rules answer_rules{};
  std::vector<std::string_view> idle_flags{};  // that meant nothing for its file
};

// What the user says about a file. It overrides the file's header.
struct Overrides {
  harness::ReadOptions file{};
  harness::RulesChoice rules{};
};

// These throw std::invalid_argument for bad input, or a maze of more than `most_cells`.
Scene blank_scene(Size size);
Scene preset_scene(std::string_view name, const Overrides& given = {});
Scene generated_scene(const harness::Origin& origin);
// A start or a goal that the file lacks is chosen. A scenario gives its middle query.
Scene file_scene(const std::string& path, std::string_view content, const Overrides& given = {});
// One of the workload's problems, with those of its solvers that the registry has; `favourite` is
// sure of a pane. `problem` is by default the first, or the middle one of a file's.
Scene workload_scene(const harness::WorkloadResult& workload, const Registry& registry,
                     const std::string& favourite, std::optional<std::size_t> problem = {});

// The files of mazes/lessons, in the order of their names.
std::vector<Scene> lessons();

// As `--solver` reads them: none means the defaults.
std::vector<std::string> solver_names(const Registry& registry,
                                      const std::vector<std::string>& asked, Rules rules,
                                      Ground ground = Ground::plain);
// Throws for more solvers than there can be panes.
void require_room(const std::vector<std::string>& solvers);

// As a file that opens to the same scene.
std::string scene_text(const Scene& scene);

}  // namespace mazebench::viewer
