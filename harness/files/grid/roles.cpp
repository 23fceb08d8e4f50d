#include "harness/files/grid/roles.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "harness/files/ascii.hpp"
#include "harness/files/outer_wall.hpp"

namespace mazebench::harness {
namespace {

class RoleGiver {
 public:
  RoleGiver(const SymbolGrid& grid, const SymbolTable& symbols, const ReadOptions& options)
      : grid_(grid), symbols_(symbols), options_(options), roles_(symbols.size()) {
    for (const SymbolUse use : grid.uses) {
      roles_[use.id] = role_given(options, symbols[use.id].text);
    }
    const Uses named_walls = with_role(Role::wall);
    has_named_walls_ = !named_walls.empty();
    has_only_tiles_ = std::ranges::all_of(
        grid.uses, [](SymbolUse use) { return use.id >= '0' && use.id <= '3'; });
    is_tiles_ = has_only_tiles_ && !options.terrain &&
                std::ranges::all_of(named_walls, [](SymbolUse use) { return use.id == '3'; });
    refuse_contradictions();
    if (!has_named_walls_) {
      guess_wall();
    }
    settle_end(Role::start, options.start);
    settle_end(Role::goal, options.goal);
    settle_the_rest();
  }

  MazeFile file() && {
    Maze maze = walls_and_weights();
    MazeFile file{nullptr, end_at(Role::start, options_.start), end_at(Role::goal, options_.goal)};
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
    if (!options_.walls.empty() && !has_named_walls_) {
      file.idle_flags.emplace_back("--wall");
    }
    return file;
  }

 private:
  using Uses = std::vector<SymbolUse>;

  std::size_t count(SymbolId id) const {
    const auto use = std::ranges::find(grid_.uses, id, &SymbolUse::id);
    return use == grid_.uses.end() ? 0 : use->count;
  }

  Cell place_of(SymbolId id) const {
    const auto row = std::ranges::find_if(grid_.rows, [&](const SymbolRow& each) {
      return id == blank ? each.filled < each.cells.size()
                         : std::ranges::count(each.uses, id, &SymbolUse::id) > 0;
    });
    return {static_cast<int>(std::ranges::find(row->cells, id) - row->cells.begin()),
            static_cast<int>(row - grid_.rows.begin())};
  }

  Uses with_role(Role role) const {
    Uses uses = grid_.uses;
    std::erase_if(uses, [&](SymbolUse use) { return roles_[use.id] != role; });
    return uses;
  }

  // The symbols with no role yet that usually have this one.
  Uses usually(Role role) const {
    constexpr std::array tiles{Role::free, Role::start, Role::goal, Role::wall};
    Uses uses = with_role(Role::unknown);
    std::erase_if(uses, [&](SymbolUse use) {
      return (is_tiles_ ? tiles.at(use.id - '0') : symbols_[use.id].usual) != role;
    });
    return uses;
  }

  std::string list(const Uses& uses) const {
    constexpr std::size_t most = 5;
    std::string names;
    for (std::size_t i = 0; i < std::min(uses.size(), most + 1); ++i) {
      const std::string_view link = i == most || i + 1 == uses.size() ? " and " : ", ";
      names.append(i == 0 ? "" : link)
          .append(i == most ? "more" : shown(symbols_[uses[i].id].text));
    }
    return names;
  }

  [[noreturn]] static void unclear(std::string_view cause) { throw UnclearSymbols(cause, {}); }

  // `what` is empty where nothing is guessed.
  void give(const Uses& uses, Role role, std::string_view what = "") {
    std::ranges::for_each(uses, [&](SymbolUse use) { roles_[use.id] = role; });
    if (!uses.empty() && !what.empty() && !is_tiles_) {
      guesses_.push_back(fmt::format("{} for {}", list(uses), what));
    }
  }

  void refuse_contradictions() const {
    const std::string* const start = symbol_in(options_.start);
    const std::string* const goal = symbol_in(options_.goal);
    for (const std::string* const end : {start, goal}) {
      if (end != nullptr && role_given({.walls = options_.walls}, *end) == Role::wall) {
        throw InputError("{}: {} cannot be both a wall and an end", symbols_.name(), shown(*end));
      }
    }
    if (goal != nullptr && role_given(options_, *goal) == Role::start) {
      throw InputError("{}: {} cannot mark both ends; give them as X,Y", symbols_.name(),
                       shown(*goal));
    }
    // As when --wall 1 is given for a folder that holds tiles too.
    if (has_only_tiles_ && has_named_walls_ && count('1') == 1 && count('2') == 1 &&
        start == nullptr && goal == nullptr && role_given(options_, "3") != Role::wall &&
        (count('3') > 0 || !options_.goal)) {
      throw InputError(
          "{}: these are tiles, where 0 is free, 1 the start, 2 the goal and 3 a wall; leave out "
          "--wall, or give --start and --goal their symbols too",
          symbols_.name());
    }
  }

  void guess_wall() {
    const Uses walls = usually(Role::wall);
    if (walls.size() > 1) {
      unclear(fmt::format("{} could each be the wall", list(walls)));
    }
    // A lone 1 among 0s is the start only if the flags complete the problem and agree with that.
    if (is_tiles_ && !usually(Role::start).empty() && count('2') + count('3') == 0 &&
        (count('1') > 1 || !options_.goal ||
         options_.start.value_or(place_of('1')) != End{place_of('1')})) {
      unclear("either 0 or 1 could be the wall");
    }
    give(walls, Role::wall, "walls");
  }

  void settle_end(Role end, const std::optional<End>& given) {
    const std::string_view name = end == Role::start ? "the start" : "the goal";
    Uses usual = usually(end);
    // A letter that comes often is some other thing, such as P for the path.
    std::erase_if(usual, [&](SymbolUse use) { return use.count > 1 && !is_tiles_; });
    if (symbol_in(given) != nullptr && with_role(end).empty()) {
      unclear(fmt::format("there is no {} for {}", shown(*symbol_in(given)), name));
    }
    for (const Uses& uses : {with_role(end), usual}) {
      if (!uses.empty() && uses[0].count > 1) {
        unclear(fmt::format(
            "{} comes more than once, so it cannot be {}{}", list(uses), name,
            is_tiles_ ? " (in tiles, 0 is free, 1 the start, 2 the goal and 3 a wall)" : ""));
      }
    }
    if (!given && usual.size() > 1) {
      unclear(fmt::format("{} could each be {}", list(usual), name));
    }
    give(usual, given ? Role::free : end, given ? "" : name);
  }

  // Never what is as often a wall, nor a strange symbol that makes up the border.
  bool may_be_free(SymbolId id) const {
    const Uses walls = with_role(Role::wall);
    if (symbols_[id].usual == Role::free || walls.empty() || id == '*' || symbols_[id].is_number) {
      return symbols_[id].usual == Role::free;
    }
    const auto on_border = [&](SymbolId symbol) {
      return std::ranges::count(grid_.rows.front().cells, symbol) +
             std::ranges::count(grid_.rows.back().cells, symbol);
    };
    return id == '-' || id == '_' ||
           (walls[0].count > 1 && symbols_[id].usual == Role::unknown &&
            on_border(id) <= 4 * on_border(walls[0].id));
  }

  void settle_the_rest() {
    for (const SymbolUse use : options_.terrain ? with_role(Role::unknown) : Uses{}) {
      if (use.id >= '1' && use.id <= '9') {
        roles_[use.id] = Role::free;
      } else if (symbols_[use.id].is_number) {
        unclear(fmt::format("with --terrain the numbers are weights, from 1 to 9, and {} is none",
                            list({use})));
      }
    }
    const Uses rest = with_role(Role::unknown);
    if (!has_named_walls_ && (rest.size() > 1 || (rest.size() == 1 && !may_be_free(rest[0].id)))) {
      unclear(
          fmt::format("it is unclear what {} {}", list(rest), rest.size() > 1 ? "mean" : "means"));
    }
    give(rest, Role::free, has_named_walls_ && rest.size() == 1 ? "" : "free cells");
  }

  std::optional<Cell> end_at(Role end, const std::optional<End>& given) const {
    const Uses uses = with_role(end);
    if (place_in(given) != nullptr) {
      return *place_in(given);
    }
    return uses.empty() ? std::nullopt : std::optional(place_of(uses[0].id));
  }

  Maze walls_and_weights() const {
    const auto is_heavy = [&](SymbolId id) {
      return options_.terrain && id > '1' && id <= '9' && roles_[id] == Role::free;
    };
    const bool has_terrain = std::ranges::any_of(grid_.uses, is_heavy, &SymbolUse::id);
    if (has_terrain) {
      require_room_for_terrain(symbols_.name(), grid_.size);
    }
    Maze maze(grid_.size);
    for (int y = 0; y < maze.height(); ++y) {
      const std::vector<SymbolId>& cells = grid_.rows[y].cells;
      for (int x = 0; x < maze.width(); ++x) {
        maze.set({x, y}, roles_[cells[x]] == Role::wall ? Tile::wall : Tile::free);
        if (has_terrain && is_heavy(cells[x])) {
          maze.set_weight({x, y}, cells[x] - '0');
        }
      }
    }
    return maze;
  }

  const SymbolGrid& grid_;
  const SymbolTable& symbols_;
  const ReadOptions& options_;
  std::vector<Role> roles_;  // by id
  bool has_named_walls_ = false;
  bool has_only_tiles_ = false;
  bool is_tiles_ = false;  // and no flag gives them another wall
  std::vector<std::string> guesses_;
};

}  // namespace

MazeFile maze_of(const SymbolGrid& grid, const SymbolTable& symbols, const ReadOptions& options) {
  return RoleGiver(grid, symbols, options).file();
}

}  // namespace mazebench::harness
