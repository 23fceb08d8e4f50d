// Says why a block of rows is no maze, and what would make it one.
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "harness/files/formats.hpp"
#include "harness/files/grid/steps.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

bool joins_the_ends(Text text, const ReadOptions& options) {
  try {
    const MazeFile file = read_grid(text, options);
    const Maze& maze = *file.maze;
    return file.start && file.goal && maze.is_free(*file.start) && maze.is_free(*file.goal) &&
           distances_from(maze.index(*file.start), LegalMoves(maze, Rules{}),
                          StepLengths(CostModel::unit))[maze.index(*file.goal)] != unreached;
  } catch (const InputError&) {
    return false;
  }
}

// Beside two symbols for wall and floor there may be two lone ones, for the ends.
std::vector<ReadOptions> working_flags(Symbols symbols, Text text, ReadOptions options) {
  if (symbols.size() == 4 && symbols[2].count == 1 && symbols[2].id != '0' &&
      symbols[3].id != '0' && !options.start && !options.goal) {
    const bool is_reversed =
        symbols[2].usual == Role::goal || symbols[3].usual == Role::start || symbols[3].id == '@';
    options.start = std::string(symbols[is_reversed ? 3 : 2].text);
    options.goal = std::string(symbols[is_reversed ? 2 : 3].text);
    symbols.resize(2);
  }
  std::erase_if(symbols, [](const Symbol& each) { return each.given != Role::unknown; });
  std::vector<ReadOptions> working;
  for (const Symbol& wall : symbols.size() == 2 && options.walls.empty() ? symbols : Symbols{}) {
    options.walls = {std::string(wall.text)};
    if (wall.id != blank && wall.id != '.' && joins_the_ends(text, options)) {
      working.push_back(options);
    }
  }
  return working;
}

std::string advice_for(const RowBlock& grid, const SymbolTable& table, Text text) {
  const auto weights = std::ranges::count_if(
      grid.symbols, [](const Symbol& each) { return each.id >= '2' && each.id <= '9'; });
  const auto others = std::ranges::count_if(grid.symbols, [](const Symbol& each) {
    return (each.is_number && (each.id < '1' || each.id > '9')) || each.id == 'C' || each.id == 'D';
  });
  if (weights > 0 && others == 0 && !table.options().terrain) {
    return "If the digits are weights, give --terrain. Otherwise say what the symbols mean, with "
           "--wall, --start and --goal";
  }
  if (const std::vector<ReadOptions> flags = working_flags(grid.symbols, text, table.options());
      flags.size() == 1) {
    return fmt::format("Just one choice of wall joins the ends: mazebench solve {}{}",
                       path_word(table.name()), to_flags(flags[0]));
  }
  return fmt::format(
      "{}Say what the symbols mean, with --wall, --start and --goal",
      weights + others > 4 ? "Numbers that code the walls around each cell are not read. " : "");
}

// Empty unless the block is a kind of maze file that is not read.
std::string_view other_kind(const RowBlock& block, const SymbolTable& table) {
  const auto has_all = [&](std::u16string_view ids) {
    return std::ranges::all_of(ids, [&](SymbolId id) { return cells_of(block.symbols, id) > 0; });
  };
  if (block.splitting == Splitting::table && has_all(u"NESW1")) {
    return "this is a table of the walls around each cell";
  }
  if (std::ranges::any_of(block.symbols, &Symbol::is_named_wall)) {
    return "";
  }
  const auto is_box_drawing = [](const Symbol& each) {
    return each.text >= "─" && each.text <= "╿";
  };
  if (has_all(u"_|") || std::ranges::count_if(block.symbols, is_box_drawing) > 1) {
    return "the walls are drawn as thin lines";
  }
  std::size_t lists = 0;
  std::size_t ragged = 0;
  for (const GridRow& row : block.rows) {
    lists += row.line.text.find_first_not_of("0123456789-,; \t") == std::string_view::npos ? 1 : 0;
    ragged += !row.is_blank() && row.filled != block.rows[block.rows.size() / 2].filled ? 1 : 0;
  }
  return ragged > 2 && 3 * lists >= block.rows.size() && !table.options().terrain &&
                 std::ranges::count_if(block.symbols, &Symbol::is_number) > 4
             ? "these are lists of numbers, such as a graph's edges, and not rows of one length"
             : "";
}

}  // namespace

void refuse_other_kinds(const RowBlock& block, const SymbolTable& table) {
  const Symbols& symbols = block.symbols;
  if (const std::string_view kind = other_kind(block, table); !kind.empty()) {
    table.fail(0, "{}; mazebench reads a grid in which each wall is a cell", kind);
  }
  const auto numbers = std::ranges::count_if(symbols, &Symbol::is_number);
  const std::size_t cells = cells_with(symbols, [](const Symbol&) { return true; });
  const bool is_prose = symbols.size() > 2 && 4 * block.score < cells &&
                        8 * (symbols[0].count + symbols[1].count) < 5 * cells &&
                        2 * numbers < std::ssize(symbols) &&
                        std::ranges::none_of(symbols, &Symbol::is_named_wall);
  const bool is_underline = symbols.size() == 1 && numbers == 0 && block.rows.size() < 3 &&
                            table.options() == ReadOptions{};
  if (symbols.empty() || is_prose || is_underline) {
    throw NoMaze("{}: no maze: expected rows of symbols, such as #S.G#, or a picture",
                 table.name());
  }
  // A word may be a free cell, but "[1", "#REF!", "XX" or NumPy's "..." must not pass for one.
  for (const Symbol& each : symbols) {
    const auto is_odd = [](unsigned char byte) { return byte < 0x80 && std::isalpha(byte) == 0; };
    const auto holds = [&](const std::string& wall) {
      return each.text.find(wall) != std::string::npos;
    };
    if (!each.is_number && !table.is_one_symbol(each.text) &&
        (std::ranges::any_of(each.text, is_odd) ||
         std::ranges::any_of(table.options().walls, holds))) {
      table.fail(0, "a cell holds {}, which is not one symbol", shown(each.text));
    }
  }
}

void refuse_as_unclear(const RowBlock& grid, const SymbolTable& table, Text text,
                       std::string_view cause) {
  constexpr std::size_t most_named = 12;
  std::vector<SymbolCount> found;
  std::vector<std::string> counts;
  for (const Symbol& each : grid.symbols) {
    found.push_back({std::string(each.text), each.count});
    counts.push_back(counts.size() < most_named
                         ? fmt::format("{} ×{}", shown(each.text), each.count)
                         : "and more");
  }
  counts.resize(std::min(counts.size(), most_named + 1));
  const auto [width, height] = grid.size();
  const std::string message =
      fmt::format("{}: {}. The {}x{} grid has {}. {}", table.name(), cause, width, height,
                  fmt::join(counts, ", "), advice_for(grid, table, text));
  if (std::min(width, height) == 1 && !grid.symbols[0].is_number &&
      table.options() == ReadOptions{}) {
    throw NoMaze("{}", message);
  }
  throw UnclearSymbols(message, std::move(found));
}

}  // namespace mazebench::harness
