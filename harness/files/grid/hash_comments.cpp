#include "harness/files/grid/hash_comments.hpp"

#include <algorithm>

#include "harness/files/grid/pattern.hpp"
#include "harness/files/grid/symbols.hpp"

namespace mazebench::harness {
namespace {

// What the comments would show as a drawing.
struct Drawing {
  std::size_t rows = 0;  // those with something other than # between two
  bool has_start = false;
  bool has_goal = false;
};

Drawing drawing_in(const std::vector<GridLine>& comments) {
  Drawing drawing;
  for (const GridLine& line : comments) {
    const std::string_view text = line.text.substr(line.text.find('#'));
    const bool is_closed = text.find('#', text.find_first_not_of('#')) != nowhere;
    const bool is_packed = line.form.is_packed() && text.find_first_not_of("#0123 ") != nowhere;
    if (!line.form.is_prose && (is_closed || is_packed)) {
      ++drawing.rows;
      drawing.has_start |= text.find_first_of(drawn_symbols.starts) != nowhere;
      drawing.has_goal |= text.find_first_of(drawn_symbols.goals) != nowhere;
    }
  }
  return drawing;
}

// Whether the comments draw a maze, beside which the few numbers are its size or its ends.
bool comments_draw_the_maze(const GridLines& found) {
  Sample numbers;
  for (const GridLine& line : found.lines) {
    if (has_cells(line) && line.form.is_numbers) {
      numbers.push_back(&line);
    }
  }
  const auto all = [&](bool (*test)(const GridLine*)) {
    return std::ranges::all_of(numbers, test);
  };
  if (numbers.size() > 4 || !all([](const GridLine* line) { return !numbers_in(*line).empty(); })) {
    return false;
  }
  const Drawing drawing = drawing_in(found.hash_comments);
  const bool has_ends = drawing.has_start && drawing.has_goal;
  const bool are_pairs = all([](const GridLine* line) { return line->form.entries <= 2; });
  const bool are_tiles =
      all([](const GridLine* line) { return line->text.find_first_of("456789") == nowhere; });
  const auto rows_below = std::ranges::count_if(found.hash_comments, [&](const GridLine& line) {
    return !line.form.is_prose && line.number > numbers.front()->number;
  });
  if (rows_below > 1) {
    return drawing.rows > 0 && (are_pairs || !are_tiles || has_ends);
  }
  // Above the numbers, it takes more to tell a maze from a banner.
  return (has_ends && (are_pairs || !are_tiles)) ||
         (drawing.rows > 2 && are_pairs && numbers.front()->form.entries == 2);
}

// Such as "# 3 3" for the size, or "# 1 2 3", which would be a second start.
bool is_remark(const Cells& cells, const Pattern& pattern, std::size_t height) {
  const auto has = [&](std::string_view cell) { return std::ranges::count(cells, cell) > 0; };
  const bool is_size = cells.size() == 3 && has("3") && has(fmt::to_string(height));
  return cells[0] == "#" && std::ranges::count(cells, "#") == 1 &&
         (is_size || (has("1") && pattern.sample_has("1")) ||
          (has("2") && pattern.sample_has("2")));
}

bool a_comment_could_be_a_row(const GridLines& found, const Sample& sample,
                              const Pattern& pattern) {
  const std::size_t bottom =
      std::ranges::find_if(found.lines.rbegin(), found.lines.rend(), has_cells)->number;
  return std::ranges::any_of(found.hash_comments, [&](const GridLine& line) {
    if (line.form.is_prose || line.form.cells() < 2 || !pattern.fits(line) ||
        line.form.has_separators != pattern.form().has_separators) {
      return false;
    }
    const Cells cells = pattern.cells(line);
    const bool is_banner =
        is_uniform(cells) && (line.number < sample.front()->number || line.number > bottom);
    return !is_banner && !is_remark(cells, pattern, sample.size()) &&
           std::ranges::all_of(cells, [&](std::string_view cell) {
             return pattern.has(cell, false) || drawn_symbols.meaning_of(cell) != Meaning::unknown;
           });
  });
}

bool are_comments(const GridLines& found, const ReadOptions& options) {
  const Sample sample = sample_of(found.lines, options);
  if (sample.empty() || !sample.front()->form.is_numbers || comments_draw_the_maze(found)) {
    return false;
  }
  const bool rows_have_hashes = std::ranges::any_of(found.lines, [](const GridLine& line) {
    return !line.form.is_prose && line.text.find('#') != nowhere;
  });
  return !rows_have_hashes &&
         (!options.walls.empty() || !a_comment_could_be_a_row(found, sample, {sample, options}));
}

}  // namespace

GridLines lines_without_comments(const Text& text, const ReadOptions& options) {
  const bool slashes = meaning_given(options, "/") == Meaning::unknown;
  if (!options.terrain && meaning_given(options, "#") == Meaning::unknown) {
    GridLines found = grid_lines(text, {.hash = true, .slashes = slashes});
    if (found.hash_comments.empty() || are_comments(found, options)) {
      return found;
    }
  }
  return grid_lines(text, {.hash = false, .slashes = slashes});
}

}  // namespace mazebench::harness
