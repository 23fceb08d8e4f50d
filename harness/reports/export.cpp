#include "harness/reports/export.hpp"

#include <array>
#include "generators/shape.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/movingai.hpp"
#include "harness/files/picture.hpp"
#include "harness/files/scenario.hpp"
#include "harness/reports/svg.hpp"
#include "harness/system/disk.hpp"
#include "harness/verify/distance_field.hpp"
#include "harness/verify/replay.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// From the reference field, so that it owes nothing to a solver that it may be used to test.
Path cheapest_path(const Problem& problem, Rules rules) {
  const Maze& maze = *problem.maze;
  const LegalMoves moves(maze, rules);
  const StepLengths lengths(rules.cost);
  return path_to(maze.index(problem.goal),
                 distances_from(maze.index(problem.start), moves, lengths), moves, lengths);
}

void export_movingai(const fs::path& path, const Problem& problem) {
  const std::string map = write_movingai_map(*problem.maze);
  if (path == "-" || fs::is_other(path)) {
    write_file(path, map);
    return;
  }
  // Both are made ready first, so that a failure does not leave a new map with an old scenario.
  const Cost cost =
      length_of(*problem.maze, cheapest_path(problem, scenario_rules), scenario_rules).cost;
  const std::string scenario =
      write_scenario({path.filename().string(),
                      {{0, problem.maze->size(), problem.start, problem.goal, cost.value()}}});
  const fs::path scenario_path = path.string() + ".scen";
  require_outputs({path.string(), scenario_path.string()}, {});
  write_file(path, map);
  write_file(scenario_path, scenario);
}

}  // namespace

std::string_view extension_of(ExportFormat format) {
  constexpr std::array extensions{".txt", ".txt", ".map", ".svg", ".png"};
  return extensions[static_cast<std::size_t>(format)];
}

void export_problem(const fs::path& path, const Problem& problem, const Export& how) {
  if (how.format == ExportFormat::tiles) {
    write_file(path, write_maze({problem.maze, problem.start, problem.goal}, how.comment));
  } else if (how.format == ExportFormat::ascii) {
    write_file(path, write_ascii({problem.maze, problem.start, problem.goal}));
  } else if (how.format == ExportFormat::png) {
    write_file(path, write_picture(problem));
  } else if (how.format == ExportFormat::movingai) {
    export_movingai(path, problem);
  } else {
    const Path solution = how.solution ? cheapest_path(problem, Rules{}) : Path{};
    const bool is_unsolvable = how.solution && solution.empty();
    write_file(path, worksheet_svg(problem, solution,
                                   (is_unsolvable ? "There is no path. " : "") + how.comment));
  }
}

std::string shape_text(const Problem& problem) {
  const generation::Shape shape = generation::shape_of(problem);
  return fmt::format("detour {}, dead ends {}, loops {}, blind alleys {:.1f}%",
                     shape.detour ? fmt::format("{:.2f}", *shape.detour) : "none (no path)",
                     shape.dead_ends, shape.loops, 100 * shape.blind_alleys);
}

}  // namespace mazebench::harness
