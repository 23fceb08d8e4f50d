#include "harness/files/grid/unclear.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/files/grid/symbols.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

bool has(const Grid& grid, std::string_view text) {
  return !grid.those([&](const Symbol& symbol) { return symbol.text == text; }).empty();
}

bool looks_weighted(const Grid& grid, const ReadOptions& options) {
  const SymbolIds others = grid.those([&](const Symbol& symbol) {
    return is_number(symbol.text) && weight_of(symbol.text) == 0 &&
           meaning_given(options, symbol.text) == Meaning::unknown;
  });
  const SymbolIds heavy =
      grid.those([](const Symbol& symbol) { return weight_of(symbol.text) > 1; });
  return others.empty() &&
         (options.terrain || (!heavy.empty() && (has(grid, ".") || has(grid, "#"))));
}

// A usual wall, or else what the border has most of.
std::vector<std::string> likely_walls(const Grid& grid, const ReadOptions& options) {
  const std::vector<std::size_t> on_border = grid.border_counts();
  const SymbolIds candidates = grid.those([&](const Symbol& symbol) {
    return symbol.text != " " && symbol.text != "." &&
           (!options.terrain || weight_of(symbol.text) == 0) &&
           (symbol.count > 1 || is_number(symbol.text) ||
            drawn_symbols.meaning_of(symbol.text) == Meaning::wall);
  });
  const auto best = std::ranges::max_element(candidates, {}, [&](SymbolId id) {
    const Symbol& symbol = grid.symbols[id];
    const Meaning usual = drawn_symbols.meaning_of(symbol.text);
    return std::tuple(usual == Meaning::wall && symbol.count > 1, usual != Meaning::free,
                      on_border[id]);
  });
  return best == candidates.end() ? std::vector<std::string>{}
                                  : std::vector{grid.symbols[*best].text};
}

// Lone symbols, or else the first and the last free cell.
void suggest_ends(const Grid& grid, ReadOptions& options) {
  const auto is_open = [&](const Symbol& symbol) {
    return meaning_given({.walls = options.walls}, symbol.text) != Meaning::wall;
  };
  const SymbolIds open = grid.those(is_open);
  SymbolIds marks = grid.those([&](const Symbol& symbol) {
    return symbol.count == 1 && is_open(symbol) && symbol.text != " " && symbol.text != "0" &&
           (!options.terrain || weight_of(symbol.text) == 0);
  });
  std::ranges::sort(marks, {}, [&](SymbolId id) {
    const std::string& text = grid.symbols[id].text;
    return std::pair(is_number(text) ? text : "", id);
  });
  if (open.empty()) {
    return;
  }
  const auto first = std::ranges::find_first_of(grid.cells, open);
  const auto last =
      std::find_first_of(grid.cells.rbegin(), grid.cells.rend(), open.begin(), open.end()).base() -
      1;
  const auto suggest = [&](std::optional<End>& end, Meaning which, std::size_t index) {
    const auto rank = [&](SymbolId id) {
      const Meaning given = meaning_given(options, grid.symbols[id].text);
      const Meaning meaning =
          given == Meaning::unknown ? drawn_symbols.meaning_of(grid.symbols[id].text) : given;
      const bool is_other_end =
          meaning != which && (meaning == Meaning::start || meaning == Meaning::goal);
      return std::tuple(!is_other_end, given == which, meaning == which);
    };
    if (place_in(end) != nullptr) {
      return;
    }
    const auto mark = std::ranges::max_element(marks, {}, rank);
    if (mark != marks.end() && std::get<0>(rank(*mark))) {
      end = grid.symbols[*mark].text;
      marks.erase(mark);
    } else {
      end = grid.cell_at(index);
    }
  };
  suggest(options.start, Meaning::start, first - grid.cells.begin());
  suggest(options.goal, Meaning::goal, last - grid.cells.begin());
}

// The flags that would read the grid in the likeliest way.
ReadOptions suggestion(const Grid& grid, ReadOptions options) {
  options.terrain = looks_weighted(grid, options);
  if (std::ranges::none_of(options.walls,
                           [&](const std::string& wall) { return has(grid, canonical(wall)); })) {
    options.walls = likely_walls(grid, options);
  }
  suggest_ends(grid, options);
  return options;
}

// What else the file may be, if its symbols point to it.
std::string_view other_kind(const Grid& grid) {
  if (has(grid, "_") && has(grid, "|")) {
    return " Thin walls drawn with _ and | are not read: in a grid, a wall is a cell.";
  }
  const SymbolIds codes = grid.those([](const Symbol& symbol) {
    return is_number(symbol.text) || symbol.text.find_first_not_of("ABCDEF") == std::string::npos;
  });
  return codes.size() > 9
             ? " Numbers that list a graph, or that code the walls around each cell, are not read."
             : "";
}

}  // namespace

void refuse_as_unclear(const Text& text, const Grid& grid, const ReadOptions& options,
                       std::string_view cause) {
  constexpr std::size_t most_named = 12;
  std::vector<SymbolCount> found;
  std::vector<std::string> counts;
  for (const SymbolId id : grid.those([](const Symbol& /*any*/) { return true; })) {
    const Symbol& symbol = grid.symbols[id];
    found.push_back({symbol.text, symbol.count});
    if (found.size() <= most_named) {
      counts.push_back(fmt::format("{} ×{}", shown(symbol.text), symbol.count));
    }
  }
  if (found.size() > most_named) {
    counts.push_back(fmt::format("and {} more", found.size() - most_named));
  }
  const std::string message = fmt::format(
      "{}: {}. The {}x{} grid has {}.{} Say what they mean, as in: mazebench solve {}{}",
      text.name(), cause, grid.size.width, grid.size.height, fmt::join(counts, ", "),
      other_kind(grid), path_word(text.name()), to_flags(suggestion(grid, options)));
  const bool is_a_line = std::min(grid.size.width, grid.size.height) == 1;
  if (is_a_line && !is_number(found[0].symbol) && options == ReadOptions{}) {
    throw NoMaze("{}", message);
  }
  throw UnclearSymbols(message, std::move(found));
}

}  // namespace mazebench::harness
