#include "harness/files/maze_file.hpp"

#include <algorithm>

#include "harness/files/ascii.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/header.hpp"
#include "harness/files/scenario.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// In UTF-8, and without what pasting brings: odd spaces, invisible marks, and the ellipsis that a
// word processor makes of three dots. `storage` holds it if it differs from the content.
std::string_view plain_text(std::string_view content, std::string& storage) {
  content = decode_text(content, storage);
  for (const auto& [odd, plain] : {std::pair<std::string_view, std::string_view>{"\u00a0", " "},
                                   {"\u3000", " "},
                                   {"\u200b", ""},
                                   {"\ufe0f", ""},
                                   {"…", "..."}}) {
    std::string changed;
    std::string_view rest = content;
    for (std::size_t at = 0; (at = rest.find(odd)) != std::string_view::npos;
         rest.remove_prefix(at + odd.size())) {
      changed.append(rest.substr(0, at)).append(plain);
    }
    if (rest.size() < content.size()) {
      content = storage = std::move(changed.append(rest));
    }
  }
  return content;
}

void require_free(std::string_view name, const Maze& maze, std::string_view end,
                  std::optional<Cell> cell) {
  if (cell && !maze.contains(*cell)) {
    throw InputError("{}: the {} {} is outside the maze, which is {}x{}", name, end, to_text(*cell),
                     maze.width(), maze.height());
  }
  if (cell && !maze.is_free(*cell)) {
    throw InputError("{}: the {} {} is on a wall", name, end, to_text(*cell));
  }
}

// For a format whose symbols are fixed.
MazeFile with_idle_flags(std::string_view name, const ReadOptions& options, MazeFile file) {
  if (symbol_in(options.start) != nullptr || symbol_in(options.goal) != nullptr) {
    throw InputError("{}: this is not a grid of symbols, so give --start and --goal as X,Y", name);
  }
  if (!options.walls.empty()) {
    file.idle_flags.emplace_back("--wall");
  }
  return file;
}

MazeFile read_rows(const Text& text, const ReadOptions& options) {
  if (is_movingai_map(text)) {
    return with_idle_flags(text.name(), options, read_movingai_map(text));
  }
  try {
    if (is_micromouse(text)) {
      return with_idle_flags(text.name(), options, read_micromouse(text, options));
    }
    if (is_check_input(text)) {
      return with_idle_flags(text.name(), options, read_check_input(text));
    }
  } catch (const InputError&) {
    // A grid with --wall may begin as these formats do.
    if (std::ranges::all_of(options.walls, [&](const std::string& wall) {
          return text.rest().find(wall) == std::string_view::npos;
        })) {
      throw;
    }
  }
  return read_grid(text, options);
}

MazeFile read_text(std::string_view name, std::string_view content, ReadOptions options) {
  if (is_ros_map(content)) {
    throw NoMaze("{}: this is a ROS map's YAML; open it by its own path, or open its picture",
                 name);
  }
  if (content.substr(0, 256).find('\0') != std::string_view::npos) {
    throw NoMaze(
        "{}: no maze: this is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a PNG, "
        "JPEG, GIF, BMP or PNM picture",
        name);
  }
  Text text(name, content);
  if (is_scenario(text)) {
    throw InputError("{}: this is a scenario, not a maze; give it to run or verify", name);
  }
  const std::optional<Heading> heading = read_header(text);
  options.terrain = options.terrain || (heading && heading->terrain);
  MazeFile file = read_rows(text, options);
  if (heading) {
    file.header = heading->header;
    file.guessed.clear();
  }
  if (options.cell) {
    file.idle_flags.emplace_back("--cell");
  }
  return file;
}

}  // namespace

bool is_results(std::string_view content) {
  // A pasted array may open with a brace too, but has no quoted key after it. An object may hold a
  // grid.
  std::string storage;
  Text text("", plain_text(content.substr(0, 4096), storage));
  std::string opening;
  while (const std::optional<Line> line = text.next_line()) {
    for (const std::string_view part : split(line->text, " \t")) {
      opening += part;
    }
  }
  return opening.starts_with("{\"") &&
         ((opening.find("[[") == std::string::npos && opening.find("[\"") == std::string::npos) ||
          opening.find("mazebench-results") != std::string::npos);
}

bool is_ros_map(std::string_view content) {
  const std::string_view opening = content.substr(0, 4096);
  return opening.find("image:") != std::string_view::npos &&
         opening.find("resolution:") != std::string_view::npos && !is_picture(content);
}

MazeFile parse_maze(std::string_view name, std::string_view content, const ReadOptions& options) {
  std::string storage;
  MazeFile file = is_picture(content)
                      ? with_idle_flags(name, options, read_picture(name, content, options))
                      : read_text(name, plain_text(content, storage), options);
  if (options.terrain && !file.maze->has_terrain()) {
    file.idle_flags.emplace_back("--terrain");
  }
  file.start = place_or(options.start, file.start);
  file.goal = place_or(options.goal, file.goal);
  require_free(name, *file.maze, "start", file.start);
  require_free(name, *file.maze, "goal", file.goal);
  return file;
}

std::string write_maze(const MazeFile& file, std::string_view comment) {
  const Maze& maze = *file.maze;
  const std::string opening = (comment.empty() ? "" : fmt::format("# {}\n", one_line(comment))) +
                              write_header({file.header, maze.has_terrain()});
  // A symbol cannot be both ends, nor an end and a weight.
  if (file.start && file.goal &&
      (file.start == file.goal || maze.weight(*file.start) > 1 || maze.weight(*file.goal) > 1)) {
    return opening + write_check_input({file.maze, *file.start, *file.goal});
  }
  return opening + (maze.has_terrain() ? write_ascii(file) : write_tiles(file));
}

Problem problem_of(std::string_view name, const MazeFile& file) {
  if (!file.start || !file.goal) {
    throw InputError(
        "{0}: no {1}; give --{1} X,Y, or --{1} SYMBOL for a grid. The maze is {2}x{3}.{4}{5}", name,
        file.start ? "goal" : "start", file.maze->width(), file.maze->height(),
        file.guessed.empty() ? "" : " ", file.guessed);
  }
  return {file.maze, *file.start, *file.goal};
}

}  // namespace mazebench::harness
