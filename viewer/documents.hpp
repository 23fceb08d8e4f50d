// What the viewer opens: one maze, or results. Each is told from its content. A scenario opens at
// its middle query.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

using Documents = std::variant<Scene, std::vector<NamedResults>>;

// Reads a grid once it is told what the symbols mean, and throws as `file_scene` does.
using ReadGrid = std::function<Scene(const harness::ReadOptions&)>;
// Asks the user what they mean. Empty if the user gives up.
using AskSymbols = std::function<std::optional<Scene>(
    const harness::UnclearSymbols&, const harness::ReadOptions&, const ReadGrid&)>;

// There is at least one path. Throws std::invalid_argument for bad input, which includes unclear
// symbols where there is nobody to ask.
std::optional<Documents> load_documents(const std::vector<std::string>& paths,
                                        const Overrides& given, const AskSymbols& ask);

// One of the workload's problems, with those of its solvers that the registry has; `favourite` is
// sure of a pane. `problem` is by default the first, or the middle one of a file's.
Scene workload_scene(const harness::WorkloadResult& workload, const Registry& registry,
                     const std::string& favourite, std::optional<std::size_t> problem = {});

}  // namespace mazebench::viewer
