#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <random>

#include "generators/region.hpp"
#include "generators/shape.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/ascii.hpp"
#include "harness/files/movingai.hpp"
#include "harness/files/picture.hpp"
#include "harness/files/scenario.hpp"
#include "harness/reports/booklet.hpp"
#include "harness/reports/svg.hpp"
#include "harness/run/problems.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/replay.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

struct MazeFormat {
  std::string_view name;
  std::string_view ending;  // of a name that is made up
};

// `tiles` is the default, and so turns to rows of digits under a header where there is terrain.
constexpr auto maze_formats = std::to_array<MazeFormat>({{"tiles", ".txt"},
                                                         {"ascii", "-ascii.txt"},
                                                         {"movingai", ".map"},
                                                         {"svg", ".svg"},
                                                         {"png", ".png"},
                                                         {"html", ".html"}});

struct GenerateRequest {
  Origin origin{.size = {31, 21}};
  bool has_seed = false;
  std::string mask{};  // the path of the picture whose shape the mazes have, if any
  std::string format{};
  bool solution = false;
  std::optional<std::string> title{};
  bool stats = false;
  int jobs = usable_cores();
  std::string output = "-";
  bool is_in_folder = false;
  bool force = false;
};

// Settles the format, and whether `-o` is a folder.
void settle_output(GenerateRequest& request) {
  Origin& origin = request.origin;
  const std::string& output = request.output;
  const std::string given = request.format;
  std::error_code unreadable;
  const bool is_folder = !fs::path(output).has_filename() || fs::is_directory(output, unreadable);
  const bool is_booklet = (given.empty() && !is_folder ? format_named_by(output) : given) == "html";
  if (output.empty() || (output == "-" && origin.count > 1 && !is_booklet)) {
    throw InputError("give -o the path to write to: with --count, a folder or a booklet's .html");
  }
  request.is_in_folder = output != "-" && !is_booklet && (origin.count > 0 || is_folder);
  request.format = choose_format(maze_formats, given, request.is_in_folder ? "" : output).name;
  origin.count = std::max<std::size_t>(origin.count, 1);

  const std::string& format = request.format;
  if (request.solution && format != "svg") {
    throw InputError("--solution goes with --format svg; a booklet always has its solutions");
  }
  if (request.title && !is_booklet) {
    throw InputError("--title goes with a booklet, such as -o book.html");
  }
  if (is_booklet &&
      (origin.count > 1000 || origin.count * origin.size.cells() > Size{4096, 4096}.cells())) {
    throw InputError("a booklet has at most 1000 mazes, with 4096x4096 cells in all");
  }
  if (origin.generator.terrain && (given == "tiles" || format == "movingai" || format == "png")) {
    throw InputError("{} cannot hold the weights of terrain; use ascii or svg, or give no format",
                     format);
  }
  if (format == "png" && output == "-" && is_terminal(stdout)) {
    throw InputError("a PNG is not for a terminal; give -o a file");
  }
}

GenerateRequest parse_request(Arguments& arguments) {
  GenerateRequest request;
  Origin& origin = request.origin;
  std::optional<std::string> family;
  std::optional<std::string> generator;
  std::optional<std::string> mask;
  std::optional<std::uint64_t> seed;
  arguments.option("--family", "F", "A kind of problem; `list` names them", family);
  arguments.option("--generator", "G", "A bare algorithm; `list` names them", generator);
  arguments.option("--size", "S|WxH", "In cells, walls included (default 31x21)",
                   [&](std::string_view text) { origin.size = parse_size(text); });
  arguments.option("--seed", "N", "Default: a new one, which the output records",
                   [&](std::string_view text) { seed = parse_seed(text); });
  arguments.option("--count", "N",
                   "Write N mazes, with seeds that count up, into the folder or the booklet -o",
                   [&](std::string_view text) { origin.count = parse_count(text); });
  add_generator_flags(arguments, origin.generator);
  arguments.flag("--terrain", "Add patches of weights from 2 to 9", origin.generator.terrain);
  arguments.option("--mask", "PICTURE", "Keep the maze within the dark part of a picture", mask);
  arguments.option("--format", names_in(maze_formats, "|"),
                   "Default: tiles, unless -o ends in .map, .svg, .png or, for a booklet, .html",
                   request.format);
  arguments.flag("--solution", "For SVG: draw a cheapest path", request.solution);
  arguments.option("--title", "TEXT", "A booklet's title (default Mazes)", request.title);
  add_jobs_flag(arguments, request.jobs);
  arguments.flag("--stats", "Print the detour, dead ends, loops and blind alleys", request.stats);
  arguments.option("-o,--output", "PATH", "Write to a file or a folder", request.output);
  add_force_flag(arguments, request.force);
  arguments.parse();

  if (family.has_value() == generator.has_value()) {
    throw InputError("give either --family or --generator; `mazebench list` names them");
  }
  if (family && (origin.generator.density || origin.generator.braid > 0 || mask)) {
    throw InputError("--density, --braid and --mask go with --generator");
  }
  if (mask == "" || mask == "-") {
    throw InputError("give --mask the path of a picture");
  }
  origin.source = family ? Source::family : Source::generator;
  origin.name = family ? *family : *generator;
  origin.seed = seed ? *seed : std::random_device()() % 1'000'000'000;
  request.has_seed = seed.has_value();
  request.mask = mask.value_or("");
  settle_output(request);
  return request;
}

// A name holds each option that is not at its default, so that different mazes never share one.
// Seeds are padded to one length, so that the names sort in order.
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

// The command that makes this one maze again.
std::string command_of(const GenerateRequest& request, std::uint64_t seed) {
  Origin origin = request.origin;
  origin.seed = seed;
  std::string command = command_to_generate(origin);
  command += request.mask.empty() ? "" : " --mask " + path_word(request.mask);
  command +=
      request.format == "tiles" || request.format == "html" ? "" : " --format " + request.format;
  return command + (request.solution ? " --solution" : "");
}

Workload workload_of(const GenerateRequest& request) {
  Workload workload = open_workload(request.origin, {});
  if (!request.mask.empty()) {
    const Maze picture = dark_pixels(request.mask, read_file(request.mask));
    // It is stretched only once, since the picture may be much larger than each maze.
    workload.problem = [origin = request.origin,
                        mask = generation::fit_mask(picture, request.origin.size)](std::size_t i) {
      return generate_maze_within(mask, origin.name, origin.size, origin.seed + i,
                                  origin.generator);
    };
  }
  return workload;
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

// A Moving AI map gets its scenario beside it. Only names that are made up are still to be checked.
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

// Whatever shares standard output with the maze must not spoil it.
void print_stats(const GenerateRequest& request, const fs::path& path, const Problem& problem) {
  const generation::Shape shape = generation::shape_of(problem);
  const std::string stats =
      fmt::format("detour {}, dead ends {}, loops {}, blind alleys {:.1f}%",
                  shape.detour ? fmt::format("{:.2f}", *shape.detour) : "none (no path)",
                  shape.dead_ends, shape.loops, 100 * shape.blind_alleys);
  if (request.output != "-") {
    fmt::print("{}: {}\n", one_line(path.generic_string()), stats);
  } else if (request.format == "tiles") {
    fmt::print("# {}\n", stats);
  } else {
    tell(stats);
  }
}

}  // namespace

Outcome generate_command(Arguments& arguments, const Registry& /*registry*/) {
  const GenerateRequest request = parse_request(arguments);
  const bool is_booklet = request.format == "html";
  const bool is_sheet = is_booklet || request.format == "svg";
  std::optional<ProgressBar> bar;
  if (!request.is_in_folder) {
    require_outputs({{request.output, !is_sheet}}, {request.mask}, request.force);
  } else if (!request.stats) {
    bar.emplace();
  }
  const Workload workload = workload_of(request);
  const std::size_t count = request.origin.count;
  const std::size_t at_once = mazes_at_once(request.origin.size);
  std::vector<BookletMaze> booklet;
  for (std::size_t done = 0; done < count;) {
    for (const Problem& problem :
         problems_of(workload, {done, std::min(at_once, count - done)}, request.jobs)) {
      const std::uint64_t seed = request.origin.seed + done++;
      const fs::path path = path_of(request, seed);
      const std::string content = content_of(request, problem, seed);
      if (is_booklet) {
        booklet.push_back({seed, content, worksheet_svg(problem, true, "", !request.mask.empty())});
      } else {
        save_maze(request, path, problem, content);
      }
      if (request.stats) {
        print_stats(request, path, problem);
      }
      if (bar) {
        bar->show(static_cast<double>(done) / static_cast<double>(count), path.string());
      }
    }
  }
  if (is_booklet) {
    write_file(request.output, booklet_html(request.title.value_or("Mazes"), booklet));
  }
  // The other formats have no place for the command.
  if (!request.has_seed && !request.is_in_folder && !is_sheet && request.format != "tiles") {
    tell("# " + command_of(request, request.origin.seed));
  }
  return Outcome::fine;
}

}  // namespace mazebench::harness
