#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "generators/region.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/files/picture.hpp"
#include "harness/reports/booklet.hpp"
#include "harness/reports/export.hpp"
#include "harness/reports/outputs.hpp"
#include "harness/run/problems.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/formats.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

struct GenerateRequest {
  Origin origin{.size = {31, 21}};
  bool has_seed = false;
  ExportOptions how{};
  std::optional<std::string> title{};
  bool stats = false;
  fs::path output = "-";
  int jobs = usable_cores();
};

// `named` is what --format gave, if anything.
void require_fitting_format(const GenerateRequest& request, std::string_view named) {
  const ExportFormat format = request.how.format;
  if (request.how.solution && format != ExportFormat::svg) {
    throw InputError("--solution goes with --format svg; a booklet always has its solutions");
  }
  if (request.title && format != ExportFormat::html) {
    throw InputError("--title goes with a booklet, such as -o book.html");
  }
  if (const Origin& origin = request.origin;
      format == ExportFormat::html && (origin.count > max_booklet_mazes ||
                                       origin.count * origin.size.cells() > max_booklet_cells)) {
    throw InputError("a booklet has at most {} mazes, with 4096x4096 cells in all",
                     max_booklet_mazes);
  }
  if (request.origin.generator.terrain &&
      (named == "tiles" || format == ExportFormat::movingai || format == ExportFormat::png)) {
    throw InputError(
        "the format {} cannot hold the weights of terrain; use ascii or svg, or give no format",
        word(format));
  }
  if (format == ExportFormat::png && request.output == "-" && is_terminal(stdout)) {
    throw InputError("a PNG is not for a terminal; give -o a file");
  }
}

GenerateRequest parse_request(Arguments& arguments) {
  GenerateRequest request;
  Origin& origin = request.origin;
  std::optional<std::string> family;
  std::optional<std::string> generator;
  std::optional<std::string> mask;
  std::string format;
  arguments.option("--family", "F", "A kind of problem; `list` names them",
                   [&](std::string_view name) { family = name; });
  arguments.option("--generator", "G", "A bare algorithm; `list` names them",
                   [&](std::string_view name) { generator = name; });
  arguments.option("--size", "S|WxH", "In cells, walls included (default 31x21)",
                   [&](std::string_view text) { origin.size = parse_size(text); });
  arguments.option("--seed", "N", "Default: a new one, which the output records",
                   [&](std::string_view text) {
                     origin.seed = parse_seed(text);
                     request.has_seed = true;
                   });
  arguments.option("--count", "N",
                   "Write N mazes, with seeds that count up, into the folder or the booklet -o",
                   [&](std::string_view text) { origin.count = parse_count(text); });
  add_generator_flags(arguments, origin.generator);
  arguments.flag("--terrain", "Add patches of weights from 2 to 9", origin.generator.terrain);
  arguments.option("--mask", "PICTURE", "Keep the maze within the dark part of a picture",
                   [&](std::string_view path) { mask = path; });
  arguments.option("--format", "tiles|ascii|movingai|svg|png|html",
                   "Default: tiles, unless -o ends in .map, .svg, .png or, for a booklet, .html",
                   [&](std::string_view text) { format = word(parse_word<ExportFormat>(text)); });
  arguments.flag("--solution", "For SVG: draw a cheapest path", request.how.solution);
  arguments.option("--title", "TEXT", "For a booklet: the title on each page (default Mazes)",
                   [&](std::string_view text) { request.title = text; });
  add_jobs_flag(arguments, request.jobs);
  arguments.flag("--stats", "Print the detour, dead ends, loops and blind alleys", request.stats);
  arguments.option("-o,--output", "PATH", "Write to a file or a folder",
                   [&](std::string_view path) { request.output = path; });
  add_force_flag(arguments, request.how.force);
  arguments.parse();

  if (family.has_value() == generator.has_value()) {
    throw InputError("give either --family or --generator; `mazebench list` names them");
  }
  origin.source = family ? Source::family : Source::generator;
  origin.name = family ? *family : *generator;
  if (family && (origin.generator.density || origin.generator.braid > 0 || mask)) {
    throw InputError("--density, --braid and --mask go with --generator");
  }
  if (mask == "" || mask == "-") {
    throw InputError("give --mask the path of a picture");
  }
  request.how.mask = mask.value_or("");
  std::error_code unreadable;
  const bool is_folder =
      !request.output.has_filename() || fs::is_directory(request.output, unreadable);
  const bool is_booklet = format.empty()
                              ? !is_folder && format_named_by(request.output.string()) == "html"
                              : format == "html";
  if (request.output.empty() || (request.output == "-" && origin.count > 1 && !is_booklet)) {
    throw InputError("give -o the path to write to: with --count, a folder or a booklet's .html");
  }
  request.how.is_in_folder =
      request.output != "-" && !is_booklet && (origin.count > 0 || is_folder);
  request.how.format = choose_format(words_of(ExportFormat{}), format,
                                     request.how.is_in_folder ? "" : request.output.string())
                           .value;
  if (!request.has_seed) {
    origin.seed = std::random_device()() % 1'000'000'000;
  }
  origin.count = std::max<std::size_t>(origin.count, 1);
  require_fitting_format(request, format);
  return request;
}

// A name holds each option that is not at its default, so that different mazes never share one.
// Seeds are padded to one length, so that the names sort in order.
fs::path path_of(const GenerateRequest& request, std::uint64_t seed) {
  const Origin& origin = request.origin;
  if (!request.how.is_in_folder) {
    return request.output;
  }
  const std::size_t digits = fmt::formatted_size("{}", origin.seed + origin.count - 1);
  const GeneratorOptions& options = origin.generator;
  std::string name = fmt::format("{}-{}-{:0{}}", origin.name, to_text(origin.size), seed, digits);
  name += options.density ? fmt::format("-density{}", *options.density) : "";
  name += options.braid > 0 ? fmt::format("-braid{}", options.braid) : "";
  name += request.how.mask.empty() ? "" : "-mask-" + fs::path(request.how.mask).stem().string();
  name += options.terrain ? "-terrain" : "";
  name += options.doors ? "-doors" : "";
  name += request.how.solution ? "-solution" : "";
  name += request.how.format == ExportFormat::ascii ? "-ascii" : "";
  return request.output / name.append(extension_of(request.how.format));
}

std::string flags_of(const ExportOptions& how) {
  std::string flags = how.mask.empty() ? "" : " --mask " + path_word(how.mask);
  if (how.format != ExportFormat::tiles && how.format != ExportFormat::html) {
    flags += fmt::format(" --format {}{}", word(how.format), how.solution ? " --solution" : "");
  }
  return flags;
}

Workload workload_of(const GenerateRequest& request) {
  Workload workload = open_workload(request.origin, {});
  if (!request.how.mask.empty()) {
    const Maze picture = dark_pixels(request.how.mask, read_file(request.how.mask));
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
  if (request.output != "-") {
    fmt::print("{}: {}\n", one_line(path.generic_string()), shape_text(problem));
  } else if (request.how.format == ExportFormat::tiles) {
    fmt::print("# {}\n", shape_text(problem));
  } else {
    tell(shape_text(problem));
  }
}

}  // namespace

Outcome generate_command(Arguments& arguments, const Registry& /*registry*/) {
  GenerateRequest request = parse_request(arguments);
  const bool is_booklet = request.how.format == ExportFormat::html;
  if (is_booklet) {
    require_outputs({{request.output.string()}}, {request.how.mask}, request.how.force);
  } else if (!request.how.is_in_folder) {
    require_writable_outputs({request.output.string()}, {request.how.mask});
  }
  std::optional<ProgressBar> bar;
  if (request.how.is_in_folder && !request.stats) {
    bar.emplace();
  }
  const Workload workload = workload_of(request);
  const std::size_t count = request.origin.count;
  const std::size_t at_once = mazes_at_once(request.origin.size);
  Origin origin = request.origin;
  std::vector<BookletMaze> booklet;
  for (std::size_t done = 0; done < count;) {
    for (const Problem& problem :
         problems_of(workload, {done, std::min(at_once, count - done)}, request.jobs)) {
      const fs::path path = path_of(request, origin.seed);
      request.how.comment = command_to_generate(origin) + flags_of(request.how);
      if (is_booklet) {
        booklet.push_back({origin.seed, worksheet_of(problem, request.how),
                           worksheet_of(problem, {.solution = true, .mask = request.how.mask})});
      } else {
        export_problem(path, problem, request.how);
      }
      if (request.stats) {
        print_stats(request, path, problem);
      }
      ++origin.seed;
      ++done;
      if (bar) {
        bar->show(static_cast<double>(done) / static_cast<double>(count), path.string());
      }
    }
  }
  if (is_booklet) {
    write_file(request.output, booklet_html(request.title.value_or("Mazes"), booklet));
  }
  if (!request.has_seed && !request.how.is_in_folder && !holds_comment(request.how.format)) {
    tell("# " + request.how.comment);
  }
  return Outcome::fine;
}

}  // namespace mazebench::harness
