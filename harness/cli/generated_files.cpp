#include "harness/cli/generated_files.hpp"

#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/scenario.hpp"
#include "harness/reports/outputs.hpp"
#include "harness/reports/svg.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/replay.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

std::string scenario_of(const fs::path& map, const Problem& problem) {
  const Cost cost =
      length_of(*problem.maze, cheapest_path(problem, scenario_rules), scenario_rules).cost;
  return write_scenario({map.filename().string(),
                         {{0, problem.maze->size(), problem.start, problem.goal, cost.value()}}});
}

// Whether this is just the scenario that mazebench would write for the map as it is now on disk.
bool is_scenario_of(const fs::path& map, std::string_view content) try {
  const Scenario scenario = read_scenario(Text("", content));
  const MazeFile file = load_maze(map.string());
  require_fit("", scenario, *file.maze);
  return scenario.queries.size() == 1 &&
         content ==
             scenario_of(map, {file.maze, scenario.queries[0].start, scenario.queries[0].goal});
} catch (const InputError&) {
  return false;
}

}  // namespace

fs::path path_of(const GenerateRequest& request, std::uint64_t seed) {
  const Origin& origin = request.origin;
  const std::size_t digits = fmt::formatted_size("{}", origin.seed + origin.count - 1);
  const GeneratorOptions& options = origin.generator;
  std::string name = fmt::format("{}-{}-{:0{}}", origin.name, to_text(origin.size), seed, digits);
  name += options.density ? fmt::format("-density{}", *options.density) : "";
  name += options.braid > 0 ? fmt::format("-braid{}", options.braid) : "";
  name += request.mask.empty() ? "" : "-mask-" + fs::path(request.mask).stem().string();
  name += options.terrain ? "-terrain" : "";
  name += options.doors ? "-doors" : "";
  name += request.solution ? "-solution" : "";
  name += look_up(maze_formats, "format", request.format).ending;
  return request.is_in_folder ? fs::path(request.output) / name : fs::path(request.output);
}

std::string command_of(const GenerateRequest& request, std::uint64_t seed) {
  Origin origin = request.origin;
  origin.seed = seed;
  std::string command = command_to_generate(origin);
  command += request.mask.empty() ? "" : " --mask " + path_word(request.mask);
  command +=
      request.format == "tiles" || request.format == "html" ? "" : " --format " + request.format;
  return command + (request.solution ? " --solution" : "");
}

std::string content_of(const GenerateRequest& request, const Problem& problem, std::uint64_t seed) {
  const MazeFile file{problem.maze, problem.start, problem.goal};
  if (request.format == "tiles") {
    return write_maze(file, command_of(request, seed));
  }
  if (request.format == "ascii") {
    return write_ascii(file);
  }
  if (request.format == "movingai") {
    return write_movingai_map(*problem.maze);
  }
  if (request.format == "png") {
    return write_picture(problem);
  }
  return worksheet_svg(problem, request.solution, command_of(request, seed), !request.mask.empty());
}

void save_maze(const GenerateRequest& request, const fs::path& path, const Problem& problem,
               std::string_view content) {
  std::vector<OutputFile> files{{.path = path.string(), .is_maze = true}};
  if (request.is_in_folder) {  // the name holds the seed and every option, which fix the bytes
    files[0].is_ours = [&](std::string_view old) { return old == content; };
  }
  std::string scenario;
  if (request.format == "movingai" && path != "-" && !fs::is_other(path)) {
    scenario = scenario_of(path, problem);
    files.push_back({.path = path.string() + ".scen", .is_ours = [&](std::string_view old) {
                       return old == scenario || is_scenario_of(path, old);
                     }});
  }
  require_outputs(files, {request.mask}, request.force);
  write_file(path, content);
  if (!scenario.empty()) {
    write_file(files[1].path, scenario);
  }
}

}  // namespace mazebench::harness
