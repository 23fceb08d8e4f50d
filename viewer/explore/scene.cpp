#include "viewer/explore/scene.hpp"

#include <mazebench/generate.hpp>

#include <algorithm>

#include "harness/files/presets.hpp"
#include "harness/workloads/random_pairs.hpp"

namespace mazebench::viewer {

using harness::InputError;

// A recording takes up to about 80 bytes for each cell, so four of the largest fit in 1.5 GB.
void require_showable(std::string_view name, Size size) {
  if (size.cells() > Size{2048, 2048}.cells()) {
    throw InputError("{}: {}x{} is too large to explore; the limit is as many cells as 2048x2048",
                     name, size.width, size.height);
  }
}

Scene blank_scene(Size size) {
  require_showable("a new maze", size);
  const int inset = size.width / 6;
  Problem problem{std::make_shared<const Maze>(size),
                  {inset, size.height / 2},
                  {size.width - 1 - inset, size.height / 2}};
  if (size.width == 1) {
    problem.start.y = 0;
    problem.goal.y = size.height - 1;
  }
  return {"new maze", problem};
}

Scene preset_scene(std::string_view name, const Overrides& given) {
  return file_scene(std::string(name),
                    std::ranges::find(harness::presets(), name, &harness::Preset::name)->text,
                    given);
}

Scene generated_scene(const std::string& kind, Size size, std::uint64_t seed, bool terrain) {
  const bool is_family = std::ranges::count(families(), kind, &Described::name) > 0;
  harness::Origin origin{is_family ? harness::Source::family : harness::Source::generator, kind,
                         size, seed};
  origin.generator.terrain = terrain;
  return generated_scene(origin);
}

Scene generated_scene(const harness::Origin& origin) {
  require_showable(origin.name, origin.size);
  return {fmt::format("{}, seed {}", origin.name, origin.seed), generate(origin)};
}

Scene file_scene(const std::string& path, std::string_view content, const Overrides& given) {
  const harness::MazeFile file = parse_maze(path, content, given.file);
  require_showable(path, file.maze->size());
  Problem problem = file.start && file.goal ? problem_of(path, file)
                                            : harness::random_pairs(path, file.maze, 1, 1).front();
  if (file.start == problem.goal || file.goal == problem.start) {
    std::swap(problem.start, problem.goal);
  }
  problem.start = file.start.value_or(problem.start);
  problem.goal = file.goal.value_or(problem.goal);
  const auto resolved = [](const harness::RulesChoice& rules) {
    return rules == harness::RulesChoice{} ? std::nullopt : std::optional(rules.resolve());
  };
  return {.name = path.substr(path.rfind('/') + 1),
          .problem = problem,
          .rules = resolved(given.rules.over(file.header.rules)),
          .solvers = file.header.solvers,
          .caption = file.header.caption,
          .question = file.header.question,
          .answer = file.header.answer,
          .header_rules = resolved(file.header.rules),
          .header_solvers = file.header.solvers,
          .idle_flags = file.idle_flags};
}

harness::ReadOptions options_for(const std::vector<std::pair<std::string, std::string>>& roles,
                                 bool terrain, const harness::ReadOptions& given) {
  // The roles speak for every symbol; an end that was given as a place stays.
  const auto place = [](const std::optional<harness::End>& end) {
    return harness::place_in(end) == nullptr ? std::nullopt : end;
  };
  harness::ReadOptions options{
      .start = place(given.start), .goal = place(given.goal), .terrain = terrain};
  for (const auto& [symbol, role] : roles) {
    if (role == "wall") {
      options.walls.push_back(symbol);
    } else if (role != "free") {
      std::optional<harness::End>& end = role == "start" ? options.start : options.goal;
      if (harness::symbol_in(end) != nullptr) {
        throw InputError("Only one symbol can be the {}.", role);
      }
      end = symbol;
    }
  }
  if (options.walls.empty() && !terrain) {
    throw InputError("Choose the symbol that is a wall.");
  }
  return options;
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
  if (const std::optional<Rules> rules = scene.rules) {
    header.rules = harness::RulesChoice::of(*rules);
    if (rules->moves == Moves::four) {
      header.rules.corners.reset();
    }
  }
  return harness::write_maze({scene.problem.maze, scene.problem.start, scene.problem.goal, header});
}

}  // namespace mazebench::viewer
