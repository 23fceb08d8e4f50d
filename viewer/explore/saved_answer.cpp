#include "viewer/explore/saved_answer.hpp"

namespace mazebench::viewer {
namespace {

Answer replay(const harness::SavedAnswer& saved, const Maze& maze, Observer* observer) {
  for (const Cell cell : saved.expansions) {
    if (observer != nullptr && maze.contains(cell)) {
      observer->cell_expanded(cell, {});
    }
  }
  return {saved.path};
}

}  // namespace

std::string invite_answer(Roster& roster, const Scene& scene) {
  const Prepare prepare = [scene](const Maze& maze, Rules rules) -> Search {
    return [scene, &maze, rules](Cell start, Cell goal, Observer* observer) {
      const Problem& asked = scene.problem;
      if (maze != *asked.maze || start != asked.start || goal != asked.goal ||
          rules != scene.answer_rules) {
        throw Excused("This answer is for the maze and the rules as they were saved.");
      }
      return replay(*scene.answer, maze, observer);
    };
  };
  std::string name = scene.answer->name + " (saved)";
  const SolverInfo info{
      .name = name, .promise = scene.answer->promise, .terrain = TerrainUse::reads};
  roster.invite(name, [=](Rules /*rules*/) {
    return Solver{info, [prepare]() -> const Prepare& { return prepare; }};
  });
  return name;
}

}  // namespace mazebench::viewer
