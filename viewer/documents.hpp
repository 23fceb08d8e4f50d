// What the viewer opens: one maze, or results. Each is told from its content.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

using Documents = std::variant<Scene, std::vector<Run>>;

// There is at least one path. Throws std::invalid_argument for bad input.
Documents load_documents(const std::vector<std::string>& paths,
                         const harness::ReadOptions& options = {});

}  // namespace mazebench::viewer
