#include <filesystem>
#include <optional>
#include <random>

#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/reports/export.hpp"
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

struct Request {
  Origin origin{.size = {31, 21}};
  bool has_seed = false;
  Export how{};
  bool stats = false;
  fs::path output = "-";
  int jobs = usable_cores();
};

// `named` is what --format gave, if anything.
void require_fitting_format(const Request& request, std::string_view named) {
  const ExportFormat format = request.how.format;
  if (request.how.solution && format != ExportFormat::svg) {
    throw InputError("--solution goes with --format svg");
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

Request parse_request(Arguments& arguments) {
  Request request;
  Origin& origin = request.origin;
  std::optional<std::string> family;
  std::optional<std::string> generator;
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
  arguments.option("--count", "N", "Write N mazes, with seeds that count up, into the folder -o",
                   [&](std::string_view text) { origin.count = parse_count(text); });
  add_generator_flags(arguments, origin.generator);
  arguments.flag("--terrain", "Add patches of weights from 2 to 9", origin.generator.terrain);
  arguments.option("--format", "tiles|ascii|movingai|svg|png",
                   "Default: tiles, unless -o ends in .map, .svg or .png",
                   [&](std::string_view text) { format = word(parse_word<ExportFormat>(text)); });
  arguments.flag("--solution", "For SVG: draw a cheapest path", request.how.solution);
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
  if (family && (origin.generator.density || origin.generator.braid > 0)) {
    throw InputError("--density and --braid go with --generator");
  }
  if (request.output.empty() || (request.output == "-" && origin.count > 1)) {
    throw InputError("give -o the path to write to: with --count, a folder");
  }
  std::error_code unreadable;
  request.how.is_in_folder =
      request.output != "-" && (origin.count > 0 || !request.output.has_filename() ||
                                fs::is_directory(request.output, unreadable));
  request.how.format = choose_format(words_of(ExportFormat{}), format,
                                     request.how.is_in_folder ? "" : request.output.string())
                           .value;
  require_fitting_format(request, format);
  if (!request.has_seed) {
    origin.seed = std::random_device()() % 1'000'000'000;
  }
  origin.count = std::max<std::size_t>(origin.count, 1);
  return request;
}

// A name holds each option that is not at its default, so that different mazes never share one.
// Seeds are padded to one length, so that the names sort in order.
fs::path path_of(const Request& request, std::uint64_t seed) {
  const Origin& origin = request.origin;
  if (!request.how.is_in_folder) {
    return request.output;
  }
  const std::size_t digits = fmt::formatted_size("{}", origin.seed + origin.count - 1);
  const GeneratorOptions& options = origin.generator;
  std::string name = fmt::format("{}-{}-{:0{}}", origin.name, to_text(origin.size), seed, digits);
  name += options.density ? fmt::format("-density{}", *options.density) : "";
  name += options.braid > 0 ? fmt::format("-braid{}", options.braid) : "";
  name += options.terrain ? "-terrain" : "";
  name += options.doors ? "-doors" : "";
  name += request.how.solution ? "-solution" : "";
  name += request.how.format == ExportFormat::ascii ? "-ascii" : "";
  return request.output / name.append(extension_of(request.how.format));
}

std::string flags_of(const Export& how) {
  return how.format == ExportFormat::tiles
             ? ""
             : fmt::format(" --format {}{}", word(how.format), how.solution ? " --solution" : "");
}

// Whatever shares standard output with the maze must not spoil it.
void print_stats(const Request& request, const fs::path& path, const Problem& problem) {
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
  Request request = parse_request(arguments);
  if (!request.how.is_in_folder) {
    require_writable_outputs({request.output.string()}, {});
  }
  std::optional<ProgressBar> bar;
  if (request.how.is_in_folder && !request.stats) {
    bar.emplace();
  }
  const Workload workload = open_workload(request.origin, {});
  const std::size_t count = request.origin.count;
  const std::size_t at_once = mazes_at_once(request.origin.size);
  Origin origin = request.origin;
  for (std::size_t done = 0; done < count;) {
    for (const Problem& problem :
         problems_of(workload, {done, std::min(at_once, count - done)}, request.jobs)) {
      const fs::path path = path_of(request, origin.seed);
      request.how.comment = command_to_generate(origin) + flags_of(request.how);
      export_problem(path, problem, request.how);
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
  if (!request.has_seed && !request.how.is_in_folder && !holds_comment(request.how.format)) {
    tell("# " + request.how.comment);
  }
  return Outcome::fine;
}

}  // namespace mazebench::harness
