#include "harness/reports/export.hpp"

#include <array>

#include "generators/shape.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/movingai.hpp"
#include "harness/files/picture.hpp"
#include "harness/files/scenario.hpp"
#include "harness/reports/outputs.hpp"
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

std::string scenario_of(const fs::path& map, const Problem& problem) {
  const Cost cost =
      length_of(*problem.maze, cheapest_path(problem, scenario_rules), scenario_rules).cost;
  return write_scenario({map.filename().string(),
                         {{0, problem.maze->size(), problem.start, problem.goal, cost.value()}}});
}

// Whether this is just the scenario that mazebench would write for the map as it is now on disk.
bool is_scenario_of(const fs::path& map, std::string_view content) {
  try {
    const Scenario scenario = read_scenario(Text("", content));
    const MazeFile file = load_maze(map.string());
    require_fit("", scenario, *file.maze);
    return scenario.queries.size() == 1 &&
           content ==
               scenario_of(map, {file.maze, scenario.queries[0].start, scenario.queries[0].goal});
  } catch (const InputError&) {
    return false;
  }
}

std::string content_of(const Problem& problem, const ExportOptions& how) {
  switch (how.format) {
    case ExportFormat::tiles:
      return write_maze({problem.maze, problem.start, problem.goal}, how.comment);
    case ExportFormat::ascii:
      return write_ascii({problem.maze, problem.start, problem.goal});
    case ExportFormat::png:
      return write_picture(problem);
    case ExportFormat::movingai:
      return write_movingai_map(*problem.maze);
    default:
      return worksheet_of(problem, how);
  }
}

}  // namespace

std::string worksheet_of(const Problem& problem, const ExportOptions& how) {
  const Path solution = how.solution ? cheapest_path(problem, Rules{}) : Path{};
  const bool is_unsolvable = how.solution && solution.empty();
  return worksheet_svg(problem, solution, (is_unsolvable ? "There is no path. " : "") + how.comment,
                       !how.mask.empty());
}

std::string_view extension_of(ExportFormat format) {
  constexpr std::array extensions{".txt", ".txt", ".map", ".svg", ".png", ".html"};
  return extensions[static_cast<std::size_t>(format)];
}

void export_problem(const fs::path& path, const Problem& problem, const ExportOptions& how) {
  const std::string content = content_of(problem, how);
  std::vector<OutputFile> files{{path.string(), how.format != ExportFormat::svg}};
  if (how.is_in_folder) {  // the name holds the seed and every option, which fix the bytes
    files[0].is_ours = [&](std::string_view old) { return old == content; };
  }
  std::string scenario;
  if (how.format == ExportFormat::movingai && path != "-" && !fs::is_other(path)) {
    scenario = scenario_of(path, problem);
    files.push_back({.path = path.string() + ".scen", .is_ours = [&](std::string_view old) {
                       return old == scenario || is_scenario_of(path, old);
                     }});
  }
  require_outputs(files, {how.mask}, how.force);
  write_file(path, content);
  if (!scenario.empty()) {
    write_file(files[1].path, scenario);
  }
}

std::string shape_text(const Problem& problem) {
  const generation::Shape shape = generation::shape_of(problem);
  return fmt::format("detour {}, dead ends {}, loops {}, blind alleys {:.1f}%",
                     shape.detour ? fmt::format("{:.2f}", *shape.detour) : "none (no path)",
                     shape.dead_ends, shape.loops, 100 * shape.blind_alleys);
}

}  // namespace mazebench::harness
