// Reads a grid of symbols, however it was typed, saved or pasted.
// The largest grid in the text must stand as a maze, and a smaller one never takes its place. If a
// second one stands too, the text is refused.
#include <algorithm>
#include <optional>

#include "harness/files/formats.hpp"
#include "harness/files/grid/steps.hpp"

namespace mazebench::harness {
namespace {

// Room for blank lines and comments between the rows.
constexpr std::size_t most_lines = std::size_t{8} * max_side;

// The lines of the text, or of an array in it, and the rows that they give.
struct GridCandidate {
  std::vector<Line> lines;
  RowBlock block;
  const FoundArray* array;
};

GridCandidate candidate_in(Text text, const FoundArray* array, SymbolTable& table) {
  std::vector<Line> lines;
  for (std::optional<Line> line; lines.size() <= most_lines && (line = text.next_whole_line());) {
    lines.push_back({line->text, array != nullptr ? array->line : line->number});
  }
  RowBlock block = find_block(split_lines(lines, LineReading::separated, table), table);
  for (const GridRow& row : block.rows) {
    block.score += array != nullptr ? row.cells.size() - row.filled : 0;
  }
  return {std::move(lines), std::move(block), array};
}

// Among rows of numbers, # begins a comment, unless a line with # in it fits as a row.
std::optional<RowBlock> block_among_comments(const GridCandidate& candidate, SymbolTable& table) {
  const auto has_hash = [](const Line& line) {
    return line.text.find('#') != std::string_view::npos;
  };
  if (table.is_named('#') || table.options().terrain ||
      std::ranges::none_of(candidate.block.rows, has_hash, &GridRow::line)) {
    return std::nullopt;
  }
  RowBlock block =
      find_block(split_lines(candidate.lines, LineReading::among_hash_comments, table), table);
  std::erase_if(block.rows, [](const GridRow& row) { return row.is_blank(); });
  // Narrower ones may be the size and the ends of a drawing, but a line of # alone is no drawing.
  if (block.rows.size() < 2 || (block.top().width() < 3 && candidate.block.symbols.size() > 1) ||
      !std::ranges::all_of(block.symbols, &Symbol::is_number)) {
    return std::nullopt;
  }
  const auto fits = [&](const GridRow& row) {
    const bool is_banner =
        row.symbols.size() == 1 && (row.line.number < block.top().line.number ||
                                    row.line.number > block.rows.back().line.number);
    return row.splitting != Splitting::drawn && !row.is_blank() &&
           (table[row.cells[row.begin]].text.starts_with('#')
                ? row.width() == block.top().width() && !is_banner
                : cells_of(row.symbols, '#') > 0);
  };
  std::vector<Line> with_hash;
  std::ranges::copy_if(candidate.lines, std::back_inserter(with_hash), has_hash);
  return std::ranges::any_of(split_lines(with_hash, LineReading::separated, table), fits)
             ? std::nullopt
             : std::optional(std::move(block));
}

// A size that is right for one side only tells of lost rows. Above tiles, which need no flags and
// leave nothing to guess, any numbers may stand.
void require_size(const RowBlock& grid, const MazeFile& file, const SymbolTable& table) {
  const std::vector<int>& numbers = grid.numbers_above;
  const auto [width, height] = grid.size();
  if ((!file.guessed.empty() || !table.options().walls.empty() || table.options().terrain) &&
      numbers.size() <= 2 && !give_size(numbers, grid.size()) &&
      !give_size(numbers, file.maze->size()) &&
      (std::ranges::count(numbers, width) > 0 ||
       (numbers.size() == 2 && std::ranges::count(numbers, height) > 0))) {
    table.fail(grid.line_of_numbers,
               "this gives the size as {} by {}, but the grid is {} wide and {} high",
               numbers.front(), numbers.back(), width, height);
  }
}

MazeFile read_candidate(GridCandidate& candidate, Text text, SymbolTable& table) {
  auto& [lines, block, array] = candidate;
  LineReading reading = LineReading::separated;
  if (std::optional<RowBlock> numbers = block_among_comments(candidate, table)) {
    block = *std::move(numbers);
  } else if (spaces_are_cells(block, table)) {
    reading = LineReading::drawing;
    block.rows.clear();
    block = find_block(split_lines(lines, reading, table), table);
  }
  refuse_other_kinds(block, table);
  refuse_numbering(block, table);
  if (lines.size() > most_lines) {
    table.fail(lines.back().number, "a maze is at most {} cells high", max_side);
  }
  if (array != nullptr && !array->fault.empty()) {
    table.fail(array->line, "{}", array->fault);
  }
  if (block.intruder) {
    table.fail(block.intruder->number, "this line is among the rows, but is no row: '{}'",
               excerpt(block.intruder->text));
  }
  make_rectangle(block, reading, table);
  refuse_labels(block, table);
  try {
    MazeFile file = maze_of(block, table);
    require_size(block, file, table);
    return file;
  } catch (const UnclearSymbols& unclear) {
    refuse_as_unclear(block, table, text, unclear.what());
  }
}

// Whether a smaller array is another maze, and not a list of cells, say.
bool is_rival(GridCandidate& other, const MazeFile& file, SymbolTable& table) {
  try {
    const MazeFile rival = read_candidate(other, {"", ""}, table);
    const Maze& maze = *rival.maze;
    const bool has_ends = rival.start && rival.goal && maze.is_free(*rival.start) &&
                          maze.is_free(*rival.goal) && std::min(maze.width(), maze.height()) > 2;
    return (has_ends || maze.size() == file.maze->size()) &&
           (maze != *file.maze || rival.start != file.start || rival.goal != file.goal);
  } catch (const InputError&) {
    return false;
  }
}

// The best first. Of the arrays, only the few longest are tried.
std::vector<GridCandidate> candidates_in(std::optional<Text> text, std::vector<FoundArray>& arrays,
                                         SymbolTable& table) {
  std::ranges::stable_sort(arrays, std::greater(),
                           [](const FoundArray& each) { return each.text.size(); });
  std::vector<GridCandidate> candidates;
  for (const FoundArray& array : std::span(arrays).first(std::min<std::size_t>(arrays.size(), 8))) {
    candidates.push_back(candidate_in({"", array.text}, &array, table));
  }
  const auto is_code = [](const Symbol& each) {
    return each.text[0] == '[' || each.text[0] == '{' || (each.text[0] == '(' && each.text != "(");
  };
  if (text &&
      std::ranges::any_of(
          candidates.emplace_back(candidate_in(*text, nullptr, table)).block.symbols, is_code) &&
      !arrays.empty()) {
    candidates.pop_back();
  }
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const GridCandidate& each) { return each.block.score; });
  return candidates;
}

}  // namespace

MazeFile read_grid(Text text, const ReadOptions& options) {
  SymbolTable table(text.name(), options);
  std::optional<std::vector<FoundArray>> json;
  std::vector<FoundArray> in_code;
  if (std::ranges::any_of(std::string_view("[{("), [&](char bracket) {
        return text.rest().find(bracket) != std::string_view::npos && !table.is_named(bracket);
      })) {
    json = arrays_in_json(text.rest());
    in_code = json ? std::vector<FoundArray>() : arrays_in_code(text);
  }
  std::vector<GridCandidate> candidates =
      json ? candidates_in(std::nullopt, *json, table) : candidates_in(text, in_code, table);
  if (candidates.empty()) {
    throw NoMaze("{}: no maze: this JSON has no array of rows", text.name());
  }
  MazeFile file = read_candidate(candidates[0], text, table);
  for (GridCandidate& other : std::span(candidates).subspan(1)) {
    if (candidates[0].array != nullptr && other.array != nullptr && is_rival(other, file, table)) {
      table.fail(0, "two arrays could each be the maze, {} and {}; give each a file of its own",
                 candidates[0].array->label, other.array->label);
    }
  }
  return file;
}

}  // namespace mazebench::harness
