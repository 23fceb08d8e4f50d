#include "harness/files/grid/refusals.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/files/grid/roles.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/distance_field.hpp"

namespace mazebench::harness {
namespace {

bool joins_the_ends(const SymbolGrid& grid, const SymbolTable& symbols,
                    const ReadOptions& options) {
  try {
    const MazeFile file = maze_of(grid, symbols, options);
    const Maze& maze = *file.maze;
    return file.start && file.goal && maze.is_free(*file.start) && maze.is_free(*file.goal) &&
           distances_from(maze.index(*file.start), LegalMoves(maze, Rules{}),
                          StepLengths(CostModel::unit))[maze.index(*file.goal)] != unreached;
  } catch (const InputError&) {
    return false;
  }
}

// Beside two symbols for wall and floor there may be two lone ones, for the ends.
std::optional<ReadOptions> only_working_flags(const SymbolGrid& grid, const SymbolTable& symbols) {
  ReadOptions options = symbols.options();
  if (grid.uses.size() == 4 && grid.uses[2].count == 1 && grid.uses[2].id != '0' &&
      grid.uses[3].id != '0' && !options.start && !options.goal) {
    const Symbol& a = symbols[grid.uses[2].id];
    const Symbol& b = symbols[grid.uses[3].id];
    const bool is_reversed = a.usual == Role::goal || b.usual == Role::start || b.text == "@";
    options.start = (is_reversed ? b : a).text;
    options.goal = (is_reversed ? a : b).text;
  }
  std::vector<SymbolUse> materials = grid.uses;
  std::erase_if(materials, [&](SymbolUse use) {
    return role_given(options, symbols[use.id].text) > Role::wall;
  });
  std::vector<ReadOptions> working;
  for (const auto& [id, count] : materials) {
    options.walls = {symbols[id].text};
    if (materials.size() == 2 && id != blank && id != '.' &&
        joins_the_ends(grid, symbols, options)) {
      working.push_back(options);
    }
  }
  return working.size() == 1 ? std::optional(working[0]) : std::nullopt;
}

std::string advice_for(const SymbolGrid& grid, const SymbolTable& symbols) {
  std::size_t weights = 0;
  std::size_t other_numbers = 0;
  for (const SymbolUse use : grid.uses) {
    const bool is_weight = use.id >= '1' && use.id <= '9';
    weights += is_weight && use.id != '1' ? 1 : 0;
    other_numbers +=
        !is_weight && (symbols[use.id].is_number || use.id == 'C' || use.id == 'D') ? 1 : 0;
  }
  if (weights > 0 && other_numbers == 0 && !symbols.options().terrain) {
    return "If the digits are weights, give --terrain. Otherwise say what the symbols mean, with "
           "--wall, --start and --goal";
  }
  if (const std::optional<ReadOptions> flags = only_working_flags(grid, symbols)) {
    return fmt::format("Just one choice of wall joins the ends: mazebench solve {}{}",
                       path_word(symbols.name()), to_flags(*flags));
  }
  return fmt::format("{}Say what the symbols mean, with --wall, --start and --goal",
                     weights + other_numbers > 4
                         ? "Numbers that code the walls around each cell are not read. "
                         : "");
}

}  // namespace

void refuse_other_kinds(const RowBlock& block, const SymbolTable& symbols) {
  const std::vector<SymbolUse> uses = block.uses();
  const auto count = [&](auto is_such) {
    return std::ranges::count_if(uses, [&](SymbolUse use) { return is_such(symbols[use.id]); });
  };
  const auto has = [&](std::string_view text) {
    return count([&](const Symbol& symbol) { return symbol.text == text; }) > 0;
  };
  const auto refuse = [&](std::string_view kind) {
    throw InputError("{}: {}; mazebench reads a grid in which each wall is a cell", symbols.name(),
                     kind);
  };
  const bool has_named_walls =
      count([](const Symbol& each) { return each.given == Role::wall; }) > 0;
  if (block.splitting == Splitting::table && has("N") && has("E") && has("S") && has("W") &&
      has("1")) {
    refuse("this is a table of the walls around each cell");
  }
  const auto is_box_drawing = [](const Symbol& each) {
    return each.text >= "─" && each.text <= "╿";
  };
  if (!has_named_walls && ((has("_") && has("|")) || count(is_box_drawing) > 1)) {
    refuse("the walls are drawn as thin lines");
  }

  std::size_t score = 0;
  std::size_t cells = 0;
  std::size_t lists = 0;
  std::size_t ragged = 0;
  for (const SymbolRow& row : block.rows) {
    score += grid_score(row, symbols);
    cells += row.filled;
    lists += row.line.text.find_first_not_of("0123456789-,; \t") == std::string_view::npos ? 1 : 0;
    ragged += !row.is_blank() && row.filled != block.rows[block.rows.size() / 2].filled ? 1 : 0;
  }
  const auto numbers = count([](const Symbol& symbol) { return symbol.is_number; });
  if (numbers > 4 && 3 * lists >= block.rows.size() && ragged > 2 && !has_named_walls &&
      !symbols.options().terrain) {
    refuse("these are lists of numbers, such as a graph's edges, and not rows of one length");
  }
  const bool is_a_rule = uses.size() == 1 && numbers == 0 && symbols.options() == ReadOptions{};
  if (cells == 0 || (is_a_rule && block.rows.size() < 3) ||
      (4 * std::max(score, grid_score({.filled = cells, .uses = uses}, symbols)) < cells &&
       !has_named_walls && 2 * numbers < std::ssize(uses))) {
    throw NoMaze("{}: no maze: expected rows of symbols, such as #S.G#, or a picture",
                 symbols.name());
  }
  // A cell such as "[1", "#REF!" or NumPy's "..." would pass for a free one.
  for (const SymbolUse use : uses) {
    const std::string& text = symbols[use.id].text;
    const auto holds = [&](const std::string& wall) {
      return text.find(wall) != std::string::npos;
    };
    if (!symbols.is_one_symbol(text) && !symbols[use.id].is_number &&
        (holds("#") || holds("...") || std::ranges::any_of(symbols.options().walls, holds))) {
      throw InputError("{}: a cell holds {}, which is not one symbol", symbols.name(), shown(text));
    }
  }
}

void refuse_numbering(const RowBlock& block, const SymbolTable& symbols) {
  std::vector<SymbolId> column;
  for (const SymbolRow& row : block.rows) {
    if (!row.is_blank()) {
      column.push_back(row.cells[row.begin]);
    }
  }
  const SymbolRow& top = *std::ranges::find(block.rows, false, &SymbolRow::is_blank);
  const std::vector<SymbolId> row(top.cells.begin() + static_cast<std::ptrdiff_t>(top.begin),
                                  top.cells.end());
  // "0 1 2" is also a row of tiles, but not where 0 or 1 is the wall and 2 means nothing.
  const std::size_t least =
      (symbols['0'].given == Role::wall || symbols['1'].given == Role::wall) &&
              !symbols.is_named('2') && !symbols.is_named('3')
          ? 3
          : 5;
  for (const auto& [cells, kind] : {std::pair{row, "row"}, {column, "column"}}) {
    const std::string opening(cells.begin(),
                              cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), 9));
    if (opening.size() >= least && std::string_view("0123456789").find(opening) < 2) {
      throw InputError("{}: the first {} only numbers the cells; remove it", symbols.name(), kind);
    }
  }
}

void refuse_as_unclear(const SymbolGrid& grid, const SymbolTable& symbols, std::string_view cause) {
  constexpr std::size_t most_named = 12;
  std::vector<SymbolCount> found;
  std::vector<std::string> counts;
  for (const auto& [id, count] : grid.uses) {
    found.push_back({symbols[id].text, count});
    if (found.size() <= most_named) {
      counts.push_back(fmt::format("{} ×{}", shown(symbols[id].text), count));
    }
  }
  if (found.size() > most_named) {
    counts.push_back(fmt::format("and {} more", found.size() - most_named));
  }
  const std::string message =
      fmt::format("{}: {}. The {}x{} grid has {}. {}", symbols.name(), cause, grid.size.width,
                  grid.size.height, fmt::join(counts, ", "), advice_for(grid, symbols));
  if (std::min(grid.size.width, grid.size.height) == 1 && !symbols[grid.uses[0].id].is_number &&
      symbols.options() == ReadOptions{}) {
    throw NoMaze("{}", message);
  }
  throw UnclearSymbols(message, std::move(found));
}

}  // namespace mazebench::harness
