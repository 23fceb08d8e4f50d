// Opens a maze in any format, which is told from the content. Bad input throws InputError.
#pragma once

#include <mazebench/maze.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/files/read_options.hpp"
#include "harness/files/rules_choice.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {

// What a solver that the reader may not have once answered. Its cells may lie outside the maze.
struct SavedAnswer {
  std::string name = "answer";
  Promise promise = Promise::cheapest;
  Path path{};  // empty for "no path"
  std::vector<Cell> expansions{};
  std::optional<std::size_t> misstep{};  // the place in `expansions` of the first wrong one

  friend bool operator==(const SavedAnswer&, const SavedAnswer&) = default;
};

// How a saved maze is meant to be searched and shown. Flags override it.
struct Header {
  RulesChoice rules{};
  std::vector<std::string> solvers{};
  std::string caption{};  // one line
  std::optional<SavedAnswer> answer{};
  std::string question{};  // one line, shown in place of the caption until the searches end

  friend bool operator==(const Header&, const Header&) = default;
};

// A game level has no start or goal.
struct MazeFile {
  std::shared_ptr<const Maze> maze;
  std::optional<Cell> start{};
  std::optional<Cell> goal{};
  Header header{};
  // A sentence on which symbol was taken for what; empty where nothing was guessed.
  std::string guessed{};
  // The flags, such as "--wall", that mean nothing for this file.
  std::vector<std::string_view> idle_flags{};
};

struct SymbolCount {
  std::string symbol;  // as `ReadOptions` takes it
  std::size_t count = 0;

  friend bool operator==(const SymbolCount&, const SymbolCount&) = default;
};

// A grid that will read once `ReadOptions` says what its symbols mean.
class UnclearSymbols : public InputError {
 public:
  UnclearSymbols(std::string_view message, std::vector<SymbolCount> found)
      : InputError("{}", message), symbols(std::move(found)) {}

  std::vector<SymbolCount> symbols;  // the commonest first
};

// The content is not even a damaged maze: it is prose, say.
class NoMaze : public InputError {
 public:
  using InputError::InputError;
};

// Whether the content is meant as results, rather than as a maze.
bool is_results(std::string_view content);

// Whether the content is the YAML of a ROS map, which only `read_maze_text` can follow.
bool is_ros_map(std::string_view content);

// `name` is for messages. It makes no system calls.
MazeFile parse_maze(std::string_view name, std::string_view content,
                    const ReadOptions& options = {});

// The bytes of a file, of standard input ("-"), or of a preset where no file has that name. For a
// ROS map's YAML, they are those of its picture, with the thresholds applied.
std::string read_maze_text(const std::string& source);

inline MazeFile load_maze(const std::string& source, const ReadOptions& options = {}) {
  return parse_maze(source, read_maze_text(source), options);
}

// The text of a file that opens, with no flags, to the same maze, weights, ends and header.
// The comment, if any, becomes its first line.
std::string write_maze(const MazeFile& file, std::string_view comment = {});

// Throws unless the file has both ends.
Problem problem_of(std::string_view name, const MazeFile& file);

}  // namespace mazebench::harness
