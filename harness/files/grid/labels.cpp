// With --wall, all else is free. So the marks of a list, line numbers or a title would become
// cells, and open a way round the maze. They are told from cells by where they stand.
#include <algorithm>
#include <cctype>

#include "harness/files/grid/steps.hpp"
#include "harness/files/outer_wall.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// Whether the numbers count up by one, through one that means nothing in this maze. A few tiles or
// weights may do so by chance.
bool count_up(const std::vector<int>& numbers, const SymbolTable& table) {
  const ReadOptions& options = table.options();
  const int highest_cell = options.walls.empty() || table['3'].is_named_wall() ? 3 : 1;
  const auto opening = std::span(numbers).first(std::min<std::size_t>(numbers.size(), 9));
  const auto is_break = [](int a, int b) { return a < 0 || b <= a || b - a > 1; };
  const auto is_strange = [&](int number) {
    return number > highest_cell &&
           (number > 9 || !table.is_named(static_cast<char>('0' + number)));
  };
  return opening.size() >= (options.walls.empty() || options.terrain ? 4 : 2) &&
         (opening[0] == 1 || !options.terrain) &&
         std::ranges::adjacent_find(opening, is_break) == opening.end() &&
         std::ranges::any_of(opening, is_strange);
}

// By id: whether the symbol comes within the box around the walls, in a column that it does not
// fill. The first row does not count, since a title may hold a wall's symbol.
std::vector<bool> found_among_walls(const RowBlock& grid, const SymbolTable& table, auto is_wall) {
  const auto [width, height] = grid.size();
  BoundingBox box;
  std::vector<bool> is_mixed(width);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      is_mixed[x] = is_mixed[x] || grid.rows[y].cells[x] != grid.rows[0].cells[x];
      if (is_wall(table[grid.rows[y].cells[x]])) {
        box.add({x, y});
      }
    }
  }
  std::vector<bool> is_found(table.size(), box.high.x < 0);
  for (int y = std::max(box.low.y, 1); y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      is_found[grid.rows[y].cells[x]] = is_found[grid.rows[y].cells[x]] || is_mixed[x];
    }
  }
  return is_found;
}

}  // namespace

void refuse_numbering(const RowBlock& block, const SymbolTable& table) {
  std::map<std::string_view, std::vector<int>> edges;
  const auto add = [&](std::string_view edge, std::string_view cell) {
    edges[edge].push_back(to_number<int>(cell).value_or(-1));
  };
  for (const GridRow& row : block.rows) {
    // Terrain is saved as packed rows of digits, which may count up like any others.
    if (row.is_blank() || (table.options().terrain && row.splitting == Splitting::packed)) {
      continue;
    }
    // Where a character is a cell, a number may be several.
    const std::string_view text =
        row.line.text.substr(row.splitting < Splitting::spaced ? row.begin : row.line.text.size());
    add("first column", text.find(' ') != std::string_view::npos
                            ? text.substr(0, text.find_first_not_of("0123456789"))
                            : table[row.cells[row.begin]].text);
    if (!table.options().terrain) {
      add("last column", table[row.cells[row.end - 1]].text);
      edges["last row"].clear();
      for (const SymbolId id : row.cells.substr(row.begin, std::min<std::size_t>(row.width(), 9))) {
        add("last row", table[id].text);
      }
      edges.try_emplace("first row", edges["last row"]);
    }
  }
  for (const auto& [name, numbers] : edges) {
    if (count_up(numbers, table)) {
      table.fail(0, "the {} only numbers the cells; remove it", name);
    }
  }
}

void refuse_labels(const RowBlock& grid, const SymbolTable& table) {
  const auto named = std::ranges::find_if(grid.symbols, &Symbol::is_named_wall);
  const bool has_named_wall = named != grid.symbols.end();
  const auto is_wall = [&](const Symbol& each) {
    return (has_named_wall ? each.given : each.usual) == Role::wall;
  };
  Symbols floors = grid.symbols;
  std::erase_if(floors, [&](const Symbol& each) { return is_wall(each) || each.may_be_an_end(); });
  // The only free symbol is the floor, unless it just opens each row.
  const auto opens = [&](const GridRow& row) { return row.cells[0] == floors[0].id; };
  if (floors.size() == 1 && (floors[0].id == blank || floors[0].count != grid.rows.size() ||
                             !std::ranges::all_of(grid.rows, opens))) {
    return;
  }
  // A letter that comes often, but not once a row, is a kind of floor.
  const bool numbers_are_cells = !has_named_wall || named->is_number || table.options().terrain;
  std::erase_if(floors, [&](const Symbol& each) {
    const bool is_letter = each.id < 0x80 && std::isalpha(each.id) != 0;
    return each.id == '.' || each.id == '0' || (each.is_number && numbers_are_cells) ||
           (each.id == blank && !has_named_wall) ||
           (is_letter && each.count > 1 && each.count % grid.rows.size() != 0);
  });
  const std::vector<bool> is_cell =
      floors.empty() ? std::vector<bool>() : found_among_walls(grid, table, is_wall);
  std::erase_if(floors, [&](const Symbol& each) { return is_cell[each.id]; });
  // A lone one may mark something, but a label comes on every row.
  if (floors.size() > 1 || (floors.size() == 1 && (floors[0].count > 1 || grid.rows.size() == 1))) {
    const Symbol& label = floors[floors[0].id == blank ? floors.size() - 1 : 0];
    const auto row = std::ranges::find_if(grid.rows, [&](const GridRow& each) {
      return each.cells.find(label.id) != std::u16string::npos;
    });
    table.fail(row->line.number,
               "{} stands apart from the walls, so it could be a title or a label; remove it, or "
               "write all free cells alike",
               shown(label.text));
  }
}

}  // namespace mazebench::harness
