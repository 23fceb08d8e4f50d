#include <algorithm>
#include <filesystem>
#include <optional>
#include <random>

#include "generators/generators.hpp"
#include "generators/shape.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/generated_files.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/formats.hpp"
#include "harness/reports/booklet.hpp"
#include "harness/reports/svg.hpp"
#include "harness/run/problems.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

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
