// Makes a maze of a grid: the flags say what its symbols mean, and custom says the rest.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "harness/files/ascii.hpp"
#include "harness/files/grid/steps.hpp"
#include "harness/files/outer_wall.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view legend_of_tiles = "0 is free, 1 the start, 2 the goal and 3 a wall";

std::string listed(const Symbols& symbols) {
  constexpr std::size_t most = 5;
  std::string names;
  for (std::size_t i = 0; i < std::min(symbols.size(), most + 1); ++i) {
    const std::string_view link = i == most || i + 1 == symbols.size() ? " and " : ", ";
    names.append(i == 0 ? "" : link).append(i == most ? "more" : shown(symbols[i].text));
  }
  return names;
}

template <class... Values>
[[noreturn]] void unclear(fmt::format_string<Values...> cause, Values&&... values) {
  throw UnclearSymbols(fmt::format(cause, std::forward<Values>(values)...), {});
}

class RoleGiver {
 public:
  RoleGiver(const RowBlock& grid, const SymbolTable& table)
      : grid_(grid), table_(table), options_(table.options()), roles_(table.size()) {
    for (const Symbol& each : grid.symbols) {
      roles_[each.id] = each.given;
    }
  }

  MazeFile file() && {
    const bool has_named_walls = !with_role(Role::wall).empty();
    settle_tiles();
    if (!has_named_walls) {
      guess_wall();
    }
    MazeFile file{nullptr, settle_end(Role::start, options_.start),
                  settle_end(Role::goal, options_.goal)};
    settle_the_rest(has_named_walls);
    Maze maze = walls_and_weights();
    const std::optional<OuterWall> wall = outer_wall_of(maze);
    if (wall && wall->box.holds(file.start) && wall->box.holds(file.goal)) {
      const bool has_gaps_for_ends = wall->give_ends(file.start, file.goal);
      if (has_gaps_for_ends) {
        guesses_.emplace_back("the two gaps in the outer wall for the ends");
      }
      // In the forms that mazebench writes, every free cell is meant.
      if (has_gaps_for_ends || (!is_tiles_ && count('.') == 0)) {
        leave_out_margin(maze, wall->box);
      }
    }
    file.maze = std::make_shared<const Maze>(std::move(maze));
    file.guessed = guesses_.empty() ? "" : fmt::format("Took {}.", fmt::join(guesses_, ", "));
    if (!options_.walls.empty() && !has_named_walls) {
      file.idle_flags.emplace_back("--wall");
    }
    return file;
  }

 private:
  std::size_t count(SymbolId id) const { return cells_of(grid_.symbols, id); }

  // The symbol must be in the grid.
  Cell place_of(SymbolId id) const {
    const auto row = std::ranges::find_if(grid_.rows, [&](const GridRow& each) {
      return id == blank ? each.filled < each.cells.size() : cells_of(each.symbols, id) > 0;
    });
    return {static_cast<int>(row->cells.find(id)), static_cast<int>(row - grid_.rows.begin())};
  }

  Symbols with_role(Role role) const {
    Symbols symbols = grid_.symbols;
    std::erase_if(symbols, [&](const Symbol& each) { return roles_[each.id] != role; });
    return symbols;
  }

  // The symbols with no role yet that usually have this one.
  Symbols usually(Role role) const {
    constexpr std::array tiles{Role::free, Role::start, Role::goal, Role::wall};
    Symbols symbols = with_role(Role::unknown);
    std::erase_if(symbols, [&](const Symbol& each) {
      return (is_tiles_ ? tiles.at(each.id - '0') : each.usual) != role;
    });
    return symbols;
  }

  // `what` is empty where nothing is guessed.
  void give(const Symbols& symbols, Role role, std::string_view what) {
    std::ranges::for_each(symbols, [&](const Symbol& each) { roles_[each.id] = role; });
    if (!symbols.empty() && !what.empty() && !is_tiles_) {
      guesses_.push_back(fmt::format("{} for {}", listed(symbols), what));
    }
  }

  void settle_tiles() {
    if (count('0') + count('1') + count('2') + count('3') < grid_.size().cells()) {
      return;
    }
    const Symbols walls = with_role(Role::wall);
    is_tiles_ = !options_.terrain && (walls.empty() || (walls.size() == 1 && walls[0].id == '3'));
    // As when --wall 1 is given for a folder that holds tiles too.
    if (!walls.empty() && !table_['3'].is_named_wall() && count('1') == 1 && count('2') == 1 &&
        symbol_in(options_.start) == nullptr && symbol_in(options_.goal) == nullptr &&
        (count('3') > 0 || !options_.goal)) {
      table_.fail(0,
                  "these are tiles, where {}; leave out --wall, or give --start and --goal their "
                  "symbols too",
                  legend_of_tiles);
    }
  }

  void guess_wall() {
    const Symbols walls = usually(Role::wall);
    if (walls.size() > 1) {
      unclear("{} could each be the wall", listed(walls));
    }
    // A lone 1 among 0s is the start only if the flags complete the problem and agree with that.
    if (is_tiles_ && !usually(Role::start).empty() && count('2') + count('3') == 0 &&
        (count('1') > 1 || !options_.goal ||
         options_.start.value_or(place_of('1')) != End{place_of('1')})) {
      unclear("either 0 or 1 could be the wall");
    }
    give(walls, Role::wall, "walls");
  }

  std::optional<Cell> settle_end(Role end, const std::optional<End>& given) {
    const std::string_view name = end == Role::start ? "the start" : "the goal";
    Symbols usual = usually(end);
    // A letter that comes often is some other thing, such as P for the path.
    std::erase_if(usual, [&](const Symbol& each) { return each.count > 1 && !is_tiles_; });
    give(usual, given ? Role::free : end, given ? "" : name);
    const Symbols marks = with_role(end);
    if (const std::string* const symbol = symbol_in(given); symbol != nullptr && marks.empty()) {
      unclear("there is no {} for {}, or it has another role", shown(*symbol), name);
    }
    for (const Symbols& symbols : {marks, usual}) {
      if (!symbols.empty() && symbols[0].count > 1) {
        unclear("{} comes more than once, so it cannot be {}{}", listed(symbols), name,
                is_tiles_ ? fmt::format(" (in tiles, {})", legend_of_tiles) : "");
      }
    }
    if (marks.size() > 1) {
      unclear("{} could each be {}", listed(marks), name);
    }
    return place_or(given, marks.empty() ? std::nullopt : std::optional(place_of(marks[0].id)));
  }

  // Never what is as often a wall, nor a strange symbol that makes up the border.
  bool may_be_free(const Symbol& symbol) const {
    const Symbols walls = with_role(Role::wall);
    if (symbol.usual == Role::free || walls.empty() || symbol.id == '*' || symbol.is_number) {
      return symbol.usual == Role::free;
    }
    const auto on_border = [&](SymbolId id) {
      return cells_of(grid_.rows.front().symbols, id) + cells_of(grid_.rows.back().symbols, id);
    };
    return symbol.id == '-' || symbol.id == '_' ||
           (walls[0].count > 1 && symbol.usual == Role::unknown &&
            on_border(symbol.id) <= 4 * on_border(walls[0].id));
  }

  void settle_the_rest(bool has_named_walls) {
    for (const Symbol& each : with_role(Role::unknown)) {
      if (options_.terrain && each.id >= '1' && each.id <= '9') {
        roles_[each.id] = Role::free;
      } else if (options_.terrain && each.is_number) {
        unclear("with --terrain the numbers are weights, from 1 to 9, and {} is none",
                shown(each.text));
      }
    }
    const Symbols rest = with_role(Role::unknown);
    if (!has_named_walls && (rest.size() > 1 || (rest.size() == 1 && !may_be_free(rest[0])))) {
      unclear("it is unclear what {} {}", listed(rest), rest.size() > 1 ? "mean" : "means");
    }
    give(rest, Role::free, has_named_walls && rest.size() == 1 ? "" : "free cells");
  }

  Maze walls_and_weights() const {
    const auto is_heavy = [&](SymbolId id) {
      return options_.terrain && id > '1' && id <= '9' && roles_[id] == Role::free;
    };
    const bool has_terrain = std::ranges::any_of(grid_.symbols, is_heavy, &Symbol::id);
    if (has_terrain) {
      require_room_for_terrain(table_.name(), grid_.size());
    }
    Maze maze(grid_.size());
    for (int y = 0; y < maze.height(); ++y) {
      const std::u16string_view cells = grid_.rows[y].cells;
      for (int x = 0; x < maze.width(); ++x) {
        maze.set({x, y}, roles_[cells[x]] == Role::wall ? Tile::wall : Tile::free);
        if (has_terrain && is_heavy(cells[x])) {
          maze.set_weight({x, y}, cells[x] - '0');
        }
      }
    }
    return maze;
  }

  const RowBlock& grid_;
  const SymbolTable& table_;
  const ReadOptions& options_;
  std::vector<Role> roles_;  // by id
  bool is_tiles_ = false;    // and no flag gives them another wall
  std::vector<std::string> guesses_;
};

}  // namespace

MazeFile maze_of(const RowBlock& grid, const SymbolTable& table) {
  return RoleGiver(grid, table).file();
}

}  // namespace mazebench::harness
