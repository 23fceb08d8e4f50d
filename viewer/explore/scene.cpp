#include "viewer/explore/scene.hpp"

#include <mazebench/generate.hpp>

#include <algorithm>
#include <utility>

#include "harness/files/built_in.hpp"
#include "harness/workloads/random_pairs.hpp"

namespace mazebench::viewer {
namespace {

using harness::InputError;

Scene read_scene(const std::string& path, std::string_view content, const Overrides& given) {
  const harness::MazeFile file = parse_maze(path, content, given.file);
  require_showable(path, file.maze->size());
  Problem problem = file.start && file.goal ? problem_of(path, file)
                                            : harness::random_pairs(path, file.maze, 1, 1).front();
  if (file.start == problem.goal || file.goal == problem.start) {
    std::swap(problem.start, problem.goal);
  }
  const harness::RulesChoice rules = given.rules.over(file.header.rules);
  return {
      .name = path.substr(path.rfind('/') + 1),
      .problem = {file.maze, file.start.value_or(problem.start), file.goal.value_or(problem.goal)},
      .rules = rules == harness::RulesChoice{} ? std::nullopt : std::optional(rules.resolve()),
      .solvers = file.header.solvers,
      .caption = file.header.caption,
      .question = file.header.question,
      .answer = file.header.answer,
      .idle_flags = file.idle_flags};
}

}  // namespace

// A recording takes up to about 80 bytes for each cell, so four of the largest fit in 1.5 GB.
void require_showable(std::string_view name, Size size) {
  if (size.cells() > Size{2048, 2048}.cells()) {
    throw InputError("{}: {}x{} is too large to explore; the limit is as many cells as 2048x2048",
                     name, size.width, size.height);
  }
}

Scene preset_scene(std::string_view name, const Overrides& given) {
  return file_scene(std::string(name),
                    std::ranges::find(harness::presets(), name, &harness::BuiltInFile::name)->text,
                    given);
}

Scene generated_scene(harness::Origin origin) {
  const Size size = origin.size;
  require_showable(origin.name.empty() ? "a new maze" : origin.name, size);
  if (origin.name.empty()) {
    const Cell start{size.width / 6, size.width == 1 ? 0 : size.height / 2};
    const Cell goal{size.width - 1 - start.x, size.width == 1 ? size.height - 1 : start.y};
    return {"new maze", {std::make_shared<const Maze>(size), start, goal}};
  }
  const bool is_family = std::ranges::count(families(), origin.name, &Described::name) > 0;
  origin.source = is_family ? harness::Source::family : harness::Source::generator;
  return {fmt::format("{}, seed {}", origin.name, origin.seed), generate(origin)};
}

Scene file_scene(const std::string& path, std::string_view content, const Overrides& given) {
  Scene scene = read_scene(path, content, given);
  if (!scene.caption.empty() || scene.answer) {
    try {
      scene.original = std::make_shared<const Scene>(read_scene(path, content, {}));
    } catch (const InputError&) {
      return scene;  // the file opens only with the flags
    }
  }
  return scene;
}

Overrides with_roles(Overrides given, const std::vector<harness::SymbolCount>& symbols,
                     const std::vector<std::string>& roles, bool terrain) {
  // The roles speak for every symbol; an end that was given as a place stays.
  const auto place = [](const std::optional<harness::End>& end) {
    return harness::place_in(end) == nullptr ? std::nullopt : end;
  };
  harness::ReadOptions& options = given.file;
  options = {.start = place(options.start), .goal = place(options.goal), .terrain = terrain};
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (roles.at(i) == "wall") {
      options.walls.push_back(symbols[i].symbol);
    } else if (roles[i] != "free") {
      if (std::ranges::count(roles, roles[i]) > 1) {
        throw InputError("Only one symbol can be the {}.", roles[i]);
      }
      (roles[i] == "start" ? options.start : options.goal) = symbols[i].symbol;
    }
  }
  if (options.walls.empty() && !options.terrain) {
    throw InputError("Choose the symbol that is a wall.");
  }
  return given;
}

const std::vector<Scene>& lessons() {
  static const std::vector<Scene> all = [] {
    std::vector<Scene> scenes;
    for (const auto& [name, text] : harness::lesson_mazes()) {
      scenes.push_back(file_scene(std::string(name), text));
      scenes.back().name = text.substr(0, text.find_first_of("\r\n")).substr(3);
    }
    return scenes;
  }();
  return all;
}

std::string scene_text(const Scene& scene) {
  harness::Header header{.solvers = scene.solvers,
                         .caption = scene.caption,
                         .answer = scene.answer,
                         .question = scene.question};
  if (scene.rules) {
    const auto [moves, corners, cost] = *scene.rules;
    header.rules = {moves, moves == Moves::four ? std::nullopt : std::optional(corners), cost};
  }
  return harness::write_maze({scene.problem.maze, scene.problem.start, scene.problem.goal, header});
}

}  // namespace mazebench::viewer
