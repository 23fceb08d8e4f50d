// Opens a maze in any format, which is told from the content. Bad input throws InputError.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/text/names.hpp"

namespace mazebench::harness {

// A game level has no start or goal.
struct MazeFile {
  std::shared_ptr<const Maze> maze;
  std::optional<Cell> start{};
  std::optional<Cell> goal{};
};

// In a grid of only 0 and 1, the one that is a wall.
enum class WallDigit : std::uint8_t { zero, one };

constexpr Words<WallDigit, 2> words_of(WallDigit /*tag*/) {
  return {{{WallDigit::zero, "0"}, {WallDigit::one, "1"}}};
}

// What the user says about a file. These ends take the place of its own.
struct ReadOptions {
  std::optional<Cell> start{};
  std::optional<Cell> goal{};
  std::optional<WallDigit> wall{};

  friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

// The content is not even a damaged maze: it is prose, say, or a picture.
class NoMaze : public InputError {
 public:
  using InputError::InputError;
};

// Whether the content is meant as results, rather than as a maze.
bool is_results(std::string_view content);

// `name` is for messages.
MazeFile parse_maze(std::string_view name, std::string_view content,
                    const ReadOptions& options = {});

// The text of a file, of standard input ("-"), or of a preset where no file has that name.
std::string read_maze_text(const std::string& source);

inline MazeFile load_maze(const std::string& source, const ReadOptions& options = {}) {
  return parse_maze(source, read_maze_text(source), options);
}

// Throws unless the file has both ends.
Problem problem_of(std::string_view name, const MazeFile& file);

}  // namespace mazebench::harness
