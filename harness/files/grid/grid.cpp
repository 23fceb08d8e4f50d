#include "harness/files/grid/grid.hpp"

#include <algorithm>
#include <optional>

#include "harness/files/grid/arrays.hpp"
#include "harness/files/grid/refusals.hpp"
#include "harness/files/grid/roles.hpp"

namespace mazebench::harness {
namespace {

// A size that is right for one side only tells of lost rows.
void require_size(const RowBlock& block, Size size, std::string_view name) {
  const std::vector<int>& numbers = block.numbers_above;
  if (!block.is_under_its_size(size) && numbers.size() <= 2 &&
      (std::ranges::count(numbers, size.width) > 0 ||
       (numbers.size() == 2 && std::ranges::count(numbers, size.height) > 0))) {
    throw InputError("{}:{}: this gives the size as {} by {}, but the grid is {} wide and {} high",
                     name, block.line_of_numbers, numbers.front(), numbers.back(), size.width,
                     size.height);
  }
}

MazeFile read_block(RowBlock block, bool is_drawing, const SymbolTable& symbols) {
  const ReadOptions& options = symbols.options();
  refuse_other_kinds(block, symbols);
  if (!options.terrain) {
    refuse_numbering(block, symbols);
  }
  if (!block.fault.empty()) {
    throw InputError("{}", block.fault);
  }
  const RowBlock heading{.numbers_above = block.numbers_above,
                         .line_of_numbers = block.line_of_numbers};
  const SymbolGrid grid = rectangle_of(std::move(block), is_drawing, symbols);
  try {
    MazeFile file = maze_of(grid, symbols, options);
    // Above tiles, which need no flags and leave nothing to guess, any numbers may stand.
    if ((!file.guessed.empty() || !options.walls.empty() || options.terrain) &&
        !heading.is_under_its_size(file.maze->size())) {
      require_size(heading, grid.size, symbols.name());
    }
    return file;
  } catch (const UnclearSymbols& unclear) {
    refuse_as_unclear(grid, symbols, unclear.what());
  }
}

RowBlock block_in(std::span<const Line> lines, LineRules rules, SymbolTable& symbols) {
  return find_block(split_lines(lines, rules, symbols), symbols);
}

// Among rows of numbers, # begins a comment, unless a line with # in it fits as a row.
std::optional<RowBlock> block_among_comments(std::span<const Line> lines, SymbolTable& symbols) {
  std::vector<Line> with_hash;
  std::ranges::copy_if(lines, std::back_inserter(with_hash), [](const Line& line) {
    return line.text.find('#') != std::string_view::npos;
  });

  if (with_hash.empty() || symbols.is_named('#') || symbols.options().terrain) {
    return std::nullopt;
  }
  RowBlock block = block_in(lines, {.hash_is_comment = true}, symbols);
  std::erase_if(block.rows, [](const SymbolRow& row) { return row.is_blank(); });

  if (block.rows.size() < 2 || !are_numbers(block.uses(), symbols)) {
    return std::nullopt;
  }
  const SymbolRow& top = block.rows.front();
  const auto fits = [&](const SymbolRow& row) {
    const bool is_banner =
        row.uses.size() == 1 &&
        (row.line.number < top.line.number || row.line.number > block.rows.back().line.number);
    return row.splitting != Splitting::drawn && row.end - row.begin == top.end - top.begin &&
           !is_banner;
  };
  return std::ranges::any_of(split_lines(with_hash, {}, symbols), fits)
             ? std::nullopt
             : std::optional(std::move(block));
}

// `block` is what the lines give when they are split at separators.
MazeFile read_lines(std::span<const Line> lines, RowBlock block, SymbolTable& symbols) {
  const auto read_plainly = [&] {
    if (!spaces_are_cells(block, symbols)) {
      return read_block(std::move(block), false, symbols);
    }
    block = {};
    return read_block(block_in(lines, {.spaces_are_cells = true}, symbols), true, symbols);
  };
  // With --wall, any # would pass for a free cell. Without it, # is first taken for the wall.
  const auto read_among_comments = [&]() -> std::optional<MazeFile> {
    std::optional<RowBlock> numbers = block_among_comments(lines, symbols);
    return numbers ? std::optional(read_block(*std::move(numbers), false, symbols)) : std::nullopt;
  };
  if (!symbols.options().walls.empty()) {
    std::optional<MazeFile> file = read_among_comments();
    return file ? *std::move(file) : read_plainly();
  }
  const bool is_mostly_numbers = !block.rows.empty() && symbols[block.uses()[0].id].is_number;
  try {
    return read_plainly();
  } catch (const InputError&) {
    try {
      if (auto file = read_among_comments();
          file && (is_mostly_numbers || (file->start && file->goal))) {
        return *std::move(file);
      }
    } catch (const InputError&) {
      if (is_mostly_numbers) {
        throw;
      }
    }
    throw;
  }
}

std::vector<Line> lines_of(const FoundArray& array) {
  std::vector<Line> lines;
  lines.reserve(array.strings.size());
  for (const auto& [text, number] : array.strings) {
    lines.push_back({text, number});
  }
  return lines;
}

MazeFile read_array(FoundArray& array, SymbolTable& symbols) {
  if (array.strings.empty() || !array.block.fault.empty()) {
    return read_block(std::move(array.block), false, symbols);
  }
  return read_lines(lines_of(array), find_block(std::move(array.block.rows), symbols), symbols);
}

// The largest first. Only a few are kept, since each will be read.
void rank_arrays(std::vector<FoundArray>& arrays, SymbolTable& symbols) {
  constexpr std::size_t most = 8;
  for (FoundArray& array : arrays) {
    if (!array.strings.empty()) {
      array.block.rows = split_lines(lines_of(array), {}, symbols);
    }
    for (const SymbolRow& row : array.block.rows) {
      array.block.score += grid_score(row, symbols) + (row.cells.size() - row.filled);
    }
  }
  std::ranges::stable_sort(arrays, std::greater(),
                           [](const FoundArray& array) { return array.block.score; });
  arrays.resize(std::min(arrays.size(), most));
}

MazeFile read_arrays(std::vector<FoundArray>& arrays, SymbolTable& symbols) {
  const MazeFile file = read_array(arrays[0], symbols);
  for (FoundArray& other : std::span(arrays).subspan(1)) {
    std::optional<MazeFile> rival;
    try {
      rival = read_array(other, symbols);
    } catch (const InputError&) {
      continue;
    }
    const Maze& maze = *rival->maze;
    const bool has_ends = rival->start && rival->goal && maze.is_free(*rival->start) &&
                          maze.is_free(*rival->goal) && std::min(maze.width(), maze.height()) > 2;
    if ((has_ends || maze.size() == file.maze->size()) &&
        (maze != *file.maze || rival->start != file.start || rival->goal != file.goal)) {
      throw InputError(
          "{}: two arrays could each be the maze, {} and {}; give each a file of its own",
          symbols.name(), arrays[0].label, other.label);
    }
  }
  return file;
}

}  // namespace

MazeFile read_grid(Text text, const ReadOptions& options) {
  SymbolTable symbols(text.name(), options);
  const std::string_view content = text.rest();
  const bool has_brackets = std::ranges::any_of(std::string_view("[{("), [&](char bracket) {
    return content.find(bracket) != std::string_view::npos && !symbols.is_named(bracket);
  });
  std::optional<std::vector<FoundArray>> arrays =
      has_brackets ? arrays_in_json(content, symbols) : std::nullopt;
  const bool is_json = arrays.has_value();
  if (!is_json) {
    arrays = has_brackets ? arrays_in_code(text, symbols) : std::vector<FoundArray>{};
  } else if (arrays->empty()) {
    throw NoMaze("{}: no maze: this JSON has no array of rows", text.name());
  }
  rank_arrays(*arrays, symbols);

  std::vector<Line> lines;
  constexpr std::size_t most_lines = std::size_t{8} * max_side;
  while (const std::optional<Line> line =
             is_json || lines.size() > most_lines ? std::nullopt : text.next_whole_line()) {
    lines.push_back(*line);
  }
  RowBlock block = block_in(lines, {}, symbols);
  const auto is_bracket = [&](SymbolUse use) {
    const std::string& cell = symbols[use.id].text;
    return cell[0] == '[' || cell[0] == '{' || cell.starts_with("('") || cell.starts_with("(\"");
  };
  if (!arrays->empty() && (arrays->front().block.score >= block.score ||
                           std::ranges::any_of(block.uses(), is_bracket))) {
    block = {};
    return read_arrays(*arrays, symbols);
  }
  if (lines.size() > most_lines) {
    refuse_other_kinds(block, symbols);
    text.fail(lines.back(), "a maze is at most {} cells high", max_side);
  }
  return read_lines(lines, std::move(block), symbols);
}

}  // namespace mazebench::harness
