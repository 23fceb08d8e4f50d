#include "harness/files/maze_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "harness/files/ascii.hpp"
#include "harness/files/check_input.hpp"
#include "harness/files/header.hpp"
#include "harness/files/micromouse.hpp"
#include "harness/files/movingai.hpp"
#include "harness/files/presets.hpp"
#include "harness/files/scenario.hpp"
#include "harness/files/tiles.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

struct Format {
  bool (*recognises)(Text);
  MazeFile (*read)(Text, const ReadOptions&);
};

// Whatever none of these recognises is read as tiles.
constexpr std::array formats{
    Format{is_movingai_map, read_movingai_map},
    Format{is_micromouse, read_micromouse},
    Format{is_check_input, read_check_input},
};

// UTF-16 opens with a byte-order mark, or else with plain letters that are half zeros.
void require_text(std::string_view name, std::string_view content) {
  const std::string_view opening = content.substr(0, 256);
  const auto zeros = static_cast<std::size_t>(std::ranges::count(opening, '\0'));
  const bool is_marked = opening.starts_with("\xff\xfe") || opening.starts_with("\xfe\xff");
  if (is_marked || (zeros > 0 && zeros == opening.size() / 2)) {
    throw InputError("{}:1:1: the file is UTF-16; save it as UTF-8", name);
  }
  if (zeros > 0) {
    throw NoMaze("{}: no maze: this is not a text file", name);
  }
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

}  // namespace

bool is_results(std::string_view content) {
  // A pasted array may open with a brace too, but has no quoted key after it.
  Text text("", content.substr(0, 4096));
  std::string opening;
  while (const std::optional<Line> line = text.next_line()) {
    for (const std::string_view part : split(line->text, " \t")) {
      opening += part;
    }
  }
  return opening.starts_with("{\"");
}

MazeFile parse_maze(std::string_view name, std::string_view content, const ReadOptions& options) {
  require_text(name, content);
  Text text(name, content);
  if (is_scenario(text)) {
    throw InputError("{}: this is a scenario, not a maze; give it to run or verify", name);
  }
  const Heading heading = read_header(text);
  const auto* const format =
      std::ranges::find_if(formats, [&](const Format& each) { return each.recognises(text); });
  MazeFile file = format == formats.end() ? read_tiles(text, options) : format->read(text, options);
  file.header = heading.header;
  file.start = place_in(options.start) != nullptr ? *place_in(options.start) : file.start;
  file.goal = place_in(options.goal) != nullptr ? *place_in(options.goal) : file.goal;
  require_free(name, *file.maze, "start", file.start);
  require_free(name, *file.maze, "goal", file.goal);
  return file;
}

std::string read_maze_text(const std::string& source) {
  for (const Preset& preset : presets()) {
    if (preset.name == source && !std::filesystem::is_regular_file(source)) {
      return std::string(preset.text);
    }
  }
  return read_file(source);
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
  if (!file.start) {
    throw InputError("{}: no start; give --start X,Y, or mark it with 1 in a tile file", name);
  }
  if (!file.goal) {
    throw InputError("{}: no goal; give --goal X,Y, or mark it with 2 in a tile file", name);
  }
  return {file.maze, *file.start, *file.goal};
}

}  // namespace mazebench::harness
