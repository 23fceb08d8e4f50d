// What the explorer is given to show, and the places that it can come from.
#pragma once

#include <mazebench/maze.hpp>
#include <mazebench/rules.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::viewer {

inline constexpr std::size_t most_panes = 4;

// A recording takes up to about 70 bytes for each cell, so four of these fit in a gigabyte or so.
inline constexpr std::size_t most_cells = std::size_t{2048} * 2048;

// Rules and solvers that it leaves empty stay as they were.
struct Scene {
  std::string name;
  Problem problem;
  std::optional<Rules> rules{};
  std::vector<std::string> solvers{};
  std::string point{};  // what a lesson shows
};

// A grid of only 0 and 1 was opened without saying which is a wall.
class WallUnknown : public harness::InputError {
 public:
  using InputError::InputError;
};

// These throw std::invalid_argument for bad input, or a maze of more than `most_cells`.
Scene blank_scene(Size size);
Scene preset_scene(std::string_view name);
Scene generated_scene(const harness::Origin& origin);
// A start or a goal that the file lacks is chosen. A scenario gives its middle query.
Scene file_scene(const std::string& path, std::string_view content,
                 const harness::ReadOptions& options = {});
// One of the workload's problems, with those of its solvers that are built in; `favourite` is
// sure of a pane.
Scene workload_scene(const harness::WorkloadResult& workload, const std::string& favourite);

std::vector<Scene> lessons();

// As `--solver` reads them: none means the three defaults. Throws for more than `most_panes`.
std::vector<std::string> solver_names(const std::vector<std::string>& asked, Rules rules);

// As a file that opens to the same problem.
std::string maze_text(const Problem& problem);

}  // namespace mazebench::viewer
