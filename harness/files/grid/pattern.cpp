#include "harness/files/grid/pattern.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/files/grid/symbols.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

// A wall may be drawn with a digit, and then a line of walls is not a line of numbers.
bool is_all_wall(const GridLine& line, const ReadOptions& options) {
  const Cells cells = options.walls.empty() ? Cells{} : cells_of(line, true);
  return !cells.empty() && is_uniform(cells) && meaning_given(options, cells[0]) == Meaning::wall;
}

bool holds_numbers(const GridLine& line, const ReadOptions& options) {
  return line.form.is_numbers && !is_all_wall(line, options);
}

// Rules of one character, or a line or two above the numbers, are more likely a title.
bool is_title(const Sample& lines, const Sample& numbers, const ReadOptions& options) {
  const auto is_rule = [&](const GridLine* line) {
    return line->form.entries == 1 && is_uniform(cells_of(*line, true)) &&
           !is_all_wall(*line, options);
  };
  return std::ranges::all_of(lines, is_rule) ||
         (lines.size() < 3 && lines.back()->number < numbers.front()->number);
}

// A size and two ends, above the grid.
bool is_heading(const Sample& numbers, const Sample& lines) {
  return numbers.size() <= 3 && numbers.front()->form.cells() <= 2 && lines.size() >= 2 &&
         numbers.back()->number < lines.front()->number;
}

}  // namespace

Cells cells_of(const GridLine& line, bool as_characters) {
  Cells cells;
  constexpr std::size_t enough = 2048;
  Tokens tokens(line.text);
  while (const std::optional<Token> token = tokens.next()) {
    if (cells.size() >= enough) {
      break;
    }
    if (token->kind != Token::Kind::entry) {
      continue;
    }
    if (as_characters || line.form.is_packed()) {
      for_each_character(token->text.substr(0, enough),
                         [&](std::string_view each) { cells.push_back(each); });
    } else {
      cells.push_back(token->text);
    }
  }
  return cells;
}

bool is_uniform(const Cells& cells) {
  return std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end();
}

std::vector<int> numbers_in(const GridLine& line) {
  constexpr std::size_t most = 6;  // a size and two ends
  if (line.form.entries > most || line.form.has_brackets) {
    return {};
  }
  std::vector<int> numbers;
  bool is_parted = false;
  bool has_empty_cell = false;
  Tokens tokens(line.text);
  while (const std::optional<Token> token = tokens.next()) {
    if (token->kind != Token::Kind::entry) {
      has_empty_cell |= token->text != "\t" && std::exchange(is_parted, true) && !numbers.empty();
      continue;
    }
    const std::optional<int> number = to_number<int>(token->text);
    if (!number || !is_number(token->text) || token->text.size() > 5 || has_empty_cell) {
      return {};
    }
    numbers.push_back(*number);
    is_parted = false;
  }
  return numbers;
}

Sample sample_of(const std::vector<GridLine>& lines, const ReadOptions& options) {
  constexpr std::size_t enough = 64;
  std::map<std::size_t, Sample> by_width;
  Sample others;
  std::size_t other_cells = 0;
  std::size_t seen = 0;
  for (const GridLine& line : lines) {
    if (!has_cells(line) || line.form.is_prose || ++seen > enough) {
      continue;
    }
    if (holds_numbers(line, options)) {
      by_width[line.form.cells()].push_back(&line);
    } else {
      others.push_back(&line);
      other_cells += line.form.is_drawn() ? line.form.span : line.form.entries;
    }
  }
  const auto cells_in = [](const auto& group) { return group.first * group.second.size(); };
  const auto best = std::ranges::max_element(by_width, {}, cells_in);
  if (best == by_width.end() || is_heading(best->second, others)) {
    return others;
  }
  const bool is_numbers = cells_in(*best) >= other_cells || is_title(others, best->second, options);
  return is_numbers ? best->second : others;
}

Pattern::Pattern(Sample sample, const ReadOptions& options)
    : options_(options), is_numbers_(holds_numbers(*sample.front(), options)) {
  const auto count = [&](bool (*test)(const Form&)) {
    return std::ranges::count_if(sample, test, &GridLine::form);
  };
  const auto drawn = count([](const Form& form) {
    return form.is_drawn() ||
           (!form.has_separators && !form.has_brackets && form.span > 3 * form.entries);
  });
  is_drawn_ = !is_numbers_ && drawn > count([](const Form& form) { return form.has_separators; });
  std::ranges::stable_sort(sample, {}, [&](const GridLine* line) {
    return is_drawn_ ? line->form.span : line->form.cells();
  });
  form_ = sample[sample.size() / 2]->form;
  has_width_ =
      sample[sample.size() / 4]->form.cells() == sample[(sample.size() * 3) / 4]->form.cells();
  learn_symbols(sample);
}

// What only one of several lines has may be a title's, and so may a rule of one character.
void Pattern::learn_symbols(const Sample& sample) {
  Sample telling = sample;
  std::erase_if(telling,
                [&](const GridLine* line) { return !is_numbers_ && is_uniform(cells(*line)); });
  std::map<std::string, int> lines_with;
  for (const GridLine* const line : telling.empty() ? sample : telling) {
    const Cells all = cells(*line);
    for (const std::string_view cell : std::set<std::string_view>(all.begin(), all.end())) {
      ++lines_with[canonical(cell)];
    }
  }
  for (const auto& [symbol, lines] : lines_with) {
    if (lines > 1 || is_numbers_ ||
        (telling.size() < 3 && (!telling.empty() || sample.size() < 3))) {
      symbols_.insert(symbol);
    }
  }
}

bool Pattern::fits(const GridLine& line) const {
  const Form& form = line.form;
  if (is_drawn_) {
    return (form.span == form_.span || form.length == form_.length) && !form.has_separators &&
           (!form.is_numbers || form.entries == 1);
  }
  // A spreadsheet pads a line of two numbers with empty cells.
  const bool is_padded = !is_numbers_ && form.is_numbers && line.text.ends_with(",,");
  return has_width_ && form.cells() == form_.cells() && !is_padded &&
         (form.is_packed() == form_.is_packed() || (is_numbers_ && form.is_numbers));
}

bool Pattern::sample_has(std::string_view cell) const {
  return symbols_.contains(canonical(cell));
}

bool Pattern::has(std::string_view cell, bool in_prose) const {
  if (sample_has(cell) || meaning_given(options_, cell) != Meaning::unknown) {
    return true;
  }
  if (is_digit(cell[0])) {
    const bool is_run =
        cell.size() > 1 && cell.find_first_not_of(cell[0]) == std::string_view::npos;
    const bool has_numbers = is_numbers_ || std::ranges::any_of(options_.walls, is_number);
    return (has_numbers && tile_symbols.meaning_of(canonical(cell)) != Meaning::unknown) ||
           (options_.terrain && cell.size() == 1) ||
           (is_run && meaning_given(options_, cell.substr(0, 1)) == Meaning::wall);
  }
  // Words are full of letters such as A and E, so those count for nothing in prose.
  return !(in_prose && is_letter(cell)) && (!is_numbers_ || options_.terrain) &&
         drawn_symbols.meaning_of(cell) != Meaning::unknown;
}

bool Pattern::covers(const GridLine& line) const {
  const Cells all = cells(line);
  const auto ours = std::ranges::count_if(
      all, [&](std::string_view cell) { return has(cell, line.form.is_prose); });
  const bool may_tie = is_drawn_ || line.form.is_packed() || (fits(line) && !line.form.is_prose);
  return std::cmp_greater((2 * ours) + (may_tie ? 1 : 0), all.size());
}

std::optional<std::string_view> Pattern::stranger_in(const GridLine& line) const {
  const Cells all = cells(line);
  const auto stranger = std::ranges::find_if_not(
      all, [&](std::string_view cell) { return has(cell, line.form.is_prose); });
  return stranger == all.end() ? std::nullopt : std::optional(*stranger);
}

bool Pattern::is_loose(const GridLine& line) const {
  return line.form.is_numbers && !fits(line) && !numbers_in(line).empty() &&
         (std::ranges::count_if(symbols_, is_number) > 1 || !is_all_wall(line, options_));
}

bool Pattern::is_text(const GridLine& line) const {
  if (!line.form.is_prose || !fits(line)) {
    return line.form.is_prose;
  }
  const Cells all = cells(line);
  const bool is_capitals =
      line.form.is_packed() && !is_numbers_ &&
      std::ranges::none_of(line.text, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
      std::ranges::any_of(all, [&](std::string_view cell) { return has(cell, true); });
  return !is_capitals && !covers(line);
}

}  // namespace mazebench::harness
