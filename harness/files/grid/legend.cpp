#include "harness/files/grid/legend.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/files/ascii.hpp"
#include "harness/files/grid/symbols.hpp"
#include "harness/files/grid/unclear.hpp"

namespace mazebench::harness {
namespace {

std::string_view name_of(Meaning end) {
  return end == Meaning::start ? "start" : "goal";
}

// Gives each symbol of a grid its meaning.
class Legend {
 public:
  Legend(const Text& text, const Grid& grid, const ReadOptions& options)
      : text_(text), grid_(grid), options_(options) {
    for (const Symbol& symbol : grid.symbols) {
      meanings_.push_back(meaning_given(options, symbol.text));
    }
    has_named_walls_ = !taken_for(Meaning::wall).empty();
    has_only_tiles_ = grid.those([](const Symbol& symbol) {
                            return tile_symbols.meaning_of(symbol.text) == Meaning::unknown;
                          })
                          .empty();
    is_tiles_ = has_only_tiles_ && !options.terrain &&
                std::ranges::all_of(taken_for(Meaning::wall),
                                    [&](SymbolId id) { return text_of(id) == "3"; });
    refuse_contradictions();
    if (!has_named_walls_) {
      guess_wall();
    }
    settle(Meaning::start, options.start);
    settle(Meaning::goal, options.goal);
    if (options.terrain) {
      settle_weights();
    }
    settle_the_rest();
  }

  MazeFile file() const {
    MazeFile file{std::make_shared<const Maze>(maze()), end(Meaning::start), end(Meaning::goal)};
    if (!guesses_.empty() && !is_tiles_) {
      file.guessed = fmt::format("Took {}.", fmt::join(guesses_, ", "));
    }
    if (!options_.walls.empty() && !has_named_walls_) {
      file.idle_flags.emplace_back("--wall");
    }
    return file;
  }

 private:
  const std::string& text_of(SymbolId id) const { return grid_.symbols[id].text; }
  std::size_t count(SymbolId id) const { return grid_.symbols[id].count; }
  std::size_t count(std::string_view text) const {
    const auto symbol = std::ranges::find(grid_.symbols, text, &Symbol::text);
    return symbol == grid_.symbols.end() ? 0 : symbol->count;
  }
  Cell place(SymbolId id) const {
    return grid_.cell_at(std::ranges::find(grid_.cells, id) - grid_.cells.begin());
  }

  SymbolIds taken_for(Meaning meaning) const {
    return grid_.those(
        [&](const Symbol& symbol) { return meanings_[&symbol - grid_.symbols.data()] == meaning; });
  }

  // The symbols with no meaning yet that usually have this one.
  SymbolIds usually(Meaning meaning) const {
    SymbolIds ids = taken_for(Meaning::unknown);
    std::erase_if(ids, [&](SymbolId id) {
      return (is_tiles_ ? tile_symbols : drawn_symbols).meaning_of(text_of(id)) != meaning;
    });
    return ids;
  }

  std::string list(const SymbolIds& ids) const {
    constexpr std::size_t most = 5;
    std::string names;
    for (std::size_t i = 0; i < std::min(ids.size(), most + 1); ++i) {
      const std::string_view link = i == most || i + 1 == ids.size() ? " and " : ", ";
      names.append(i == 0 ? "" : link).append(i == most ? "more" : shown(text_of(ids[i])));
    }
    return names;
  }

  [[noreturn]] void unclear(std::string_view cause) const {
    refuse_as_unclear(text_, grid_, options_, cause);
  }

  void give(const SymbolIds& ids, Meaning meaning) {
    for (const SymbolId id : ids) {
      meanings_[id] = meaning;
    }
  }

  void guess(const SymbolIds& ids, Meaning meaning, std::string_view what) {
    give(ids, meaning);
    if (!ids.empty()) {
      guesses_.push_back(fmt::format("{} for {}", list(ids), what));
    }
  }

  void refuse_contradictions() const {
    const std::string* const start = symbol_in(options_.start);
    const std::string* const goal = symbol_in(options_.goal);
    for (const std::string* const end : {start, goal}) {
      if (end != nullptr && meaning_given({.walls = options_.walls}, *end) == Meaning::wall) {
        throw InputError("{}: {} cannot be both a wall and an end", text_.name(), shown(*end));
      }
    }
    if (start != nullptr && goal != nullptr && canonical(*start) == canonical(*goal)) {
      throw InputError("{}: {} cannot mark both ends; give them as X,Y", text_.name(),
                       shown(*goal));
    }
    // As when --wall 1 is given for a folder that holds tiles too.
    if (has_only_tiles_ && has_named_walls_ && count("1") == 1 && count("2") == 1 &&
        start == nullptr && goal == nullptr && meaning_given(options_, "3") != Meaning::wall &&
        (count("3") > 0 || !options_.goal)) {
      throw InputError(
          "{}: these are tiles, where 0 is free, 1 the start, 2 the goal and 3 a wall; leave out "
          "--wall, or give --start and --goal their symbols too",
          text_.name());
    }
  }

  void guess_wall() {
    const SymbolIds walls = usually(Meaning::wall);
    if (walls.size() > 1) {
      unclear(fmt::format("{} could each be the wall", list(walls)));
    }
    // A lone 1 among 0s is the start only if the flags complete the problem and agree with that.
    if (const SymbolIds ones = usually(Meaning::start);
        is_tiles_ && !ones.empty() && count("2") + count("3") == 0 &&
        (count("1") > 1 || !options_.goal ||
         options_.start.value_or(place(ones[0])) != End{place(ones[0])})) {
      unclear("either 0 or 1 could be the wall");
    }
    guess(walls, Meaning::wall, "walls");
  }

  void settle(Meaning end, const std::optional<End>& given) {
    SymbolIds usual = usually(end);
    if (!is_tiles_) {
      // A letter that comes often is some other thing, such as P for the path.
      std::erase_if(usual, [&](SymbolId id) { return count(id) > 1; });
    }
    const std::string* const named = symbol_in(given);
    if (named != nullptr && taken_for(end).empty()) {
      unclear(fmt::format("there is no {} for the {}", shown(*named), name_of(end)));
    }
    for (const SymbolIds& ids : {taken_for(end), usual}) {
      if (!ids.empty() && count(ids[0]) > 1) {
        refuse_second(end, grid_.symbols[ids[0]]);
      }
    }
    if (given) {
      give(usual, Meaning::free);
    } else if (usual.size() > 1) {
      unclear(fmt::format("{} could each be the {}", list(usual), name_of(end)));
    } else {
      guess(usual, end, fmt::format("the {}", name_of(end)));
    }
  }

  [[noreturn]] void refuse_second(Meaning end, const Symbol& symbol) const {
    const auto [first, second] = symbol.first_two;
    const bool is_slip = is_tiles_ && symbol.count == 2 && symbol_in(options_.start) == nullptr;
    if (is_slip) {
      text_.fail_at(second.line, second.text,
                    "a second {}; the first is on line {}, and 0 is free, 1 the start, 2 the goal "
                    "and 3 a wall; for other meanings, give --wall, --start and --goal",
                    name_of(end), first.line);
    }
    unclear(fmt::format("{} comes more than once, so it cannot be the {}", shown(symbol.text),
                        name_of(end)));
  }

  void settle_weights() {
    for (const SymbolId id : taken_for(Meaning::unknown)) {
      if (weight_of(text_of(id)) > 0) {
        meanings_[id] = Meaning::free;
      } else if (is_number(text_of(id))) {
        unclear(fmt::format("with --terrain the numbers are weights, from 1 to 9, and {} is none",
                            shown(text_of(id))));
      }
    }
  }

  // Never what is as often a wall, nor a strange symbol that makes up the border.
  bool may_be_free(SymbolId id) const {
    const std::string& text = text_of(id);
    if (drawn_symbols.meaning_of(text) == Meaning::free) {
      return true;
    }
    const SymbolIds walls = taken_for(Meaning::wall);
    if (walls.empty() || text == "*" || is_number(text)) {
      return false;
    }
    const std::vector<std::size_t> on_border = grid_.border_counts();
    return text == "-" || text == "_" ||
           (count(walls[0]) > 1 && on_border[id] <= 4 * on_border[walls[0]]);
  }

  void settle_the_rest() {
    const SymbolIds rest = taken_for(Meaning::unknown);
    if (!has_named_walls_ && (rest.size() > 1 || (rest.size() == 1 && !may_be_free(rest[0])))) {
      for (const Meaning end : {Meaning::start, Meaning::goal}) {
        if (const SymbolIds ids = usually(end);
            rest.size() == 2 && !ids.empty() && taken_for(end).empty()) {
          refuse_second(end, grid_.symbols[ids[0]]);
        }
      }
      unclear(
          fmt::format("{} could {}be free or a wall", list(rest), rest.size() > 1 ? "each " : ""));
    }
    if (has_named_walls_ && rest.size() == 1) {
      give(rest, Meaning::free);
    } else {
      guess(rest, Meaning::free, "free cells");
    }
    const auto only = std::ranges::find(grid_.symbols, grid_.cells.size(), &Symbol::count);
    if (only != grid_.symbols.end() && !is_number(only->text) && options_ == ReadOptions{} &&
        (grid_.size.height == 1 || rest.empty())) {
      throw NoMaze("{}: no maze: there is nothing but {}", text_.name(), shown(only->text));
    }
  }

  std::optional<Cell> end(Meaning which) const {
    const SymbolIds ids = taken_for(which);
    return ids.empty() ? std::nullopt : std::optional(place(ids[0]));
  }

  Maze maze() const {
    std::vector<int> weights(meanings_.size());
    for (const SymbolId id : taken_for(Meaning::free)) {
      weights[id] = options_.terrain ? weight_of(text_of(id)) : 0;
    }
    if (std::ranges::max(weights) > 1) {
      require_room_for_terrain(text_.name(), grid_.size);
    }
    Maze maze(grid_.size);
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 0; x < maze.width(); ++x) {
        if (const SymbolId id = grid_.cells[maze.index({x, y})]; meanings_[id] == Meaning::wall) {
          maze.set({x, y}, Tile::wall);
        } else if (weights[id] > 1) {
          maze.set_weight({x, y}, weights[id]);
        }
      }
    }
    return maze;
  }

  const Text& text_;
  const Grid& grid_;
  const ReadOptions& options_;
  std::vector<Meaning> meanings_;  // by id
  bool has_named_walls_ = false;
  bool has_only_tiles_ = false;
  bool is_tiles_ = false;  // and no flag gives them another wall
  std::vector<std::string> guesses_;
};

}  // namespace

MazeFile maze_of(const Text& text, const Grid& grid, const ReadOptions& options) {
  return Legend(text, grid, options).file();
}

}  // namespace mazebench::harness
