// What the viewer opens: one maze, or results. Each is told from its content. A scenario opens at
// its middle query.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "viewer/charts/chart.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

// It has neither if the user gave up.
struct Documents {
  std::optional<Scene> scene{};
  std::vector<NamedResults> runs{};
};

// Reads a grid once it is told the roles of its symbols, and whether its digits are weights.
using ReadGrid = std::function<Scene(const std::vector<std::string>& roles, bool terrain)>;
// Asks the user what they are. Empty if the user gives up.
using AskSymbols = std::function<std::optional<Scene>(const harness::UnclearSymbols&, bool terrain,
                                                      const ReadGrid&)>;

// Throws std::invalid_argument for bad input, which includes unclear symbols where there is nobody
// to ask.
Documents load_documents(const std::vector<std::string>& paths, const Overrides& given,
                         const AskSymbols& ask);

// One of the workload's problems, with its built-in solvers; `favourite` is sure of a pane.
// `problem` is by default the first, or the middle one of a file's.
Scene workload_scene(const harness::WorkloadResult& workload, const std::string& favourite,
                     std::optional<std::size_t> problem);

}  // namespace mazebench::viewer
