// Random mazes, written in every form and drawn in every style: each is read rightly or refused.
// MAZEBENCH_CASES sets how many are tried.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <vector>

#include "generators/random.hpp"
#include "harness/files/outer_wall.hpp"
#include "harness/text/lines.hpp"
#include "tests/files/reading.hpp"

namespace mazebench::harness {
namespace {

using generation::Random;
using Art = std::vector<std::string>;  // rows of #, ., S and G

int from_to(Random& random, int low, int high) {
  return low + static_cast<int>(random.below(high - low + 1));
}

const auto& any_of(Random& random, const auto& choices) {
  return choices[random.below(choices.size())];
}

std::string text_of(const Art& art) {
  return fmt::format("{}\n", fmt::join(art, "\n"));
}

void put_ends(Art& art, Random& random, int step) {
  for (const char end : {'S', 'G'}) {
    const auto place = [&](std::size_t side) {
      return (step - 1) + (step * random.below(side / step));
    };
    char* cell = nullptr;
    while (cell == nullptr || *cell == 'S') {
      cell = &art[place(art.size())][place(art[0].size())];
    }
    *cell = end;
  }
}

Art open_field(Random& random, int least_side) {
  Art art(from_to(random, least_side, 12), std::string(from_to(random, least_side, 12), '.'));
  const int density = from_to(random, 20, 50);
  for (std::string& row : art) {
    std::ranges::generate(row, [&] { return from_to(random, 0, 99) < density ? '#' : '.'; });
  }
  put_ends(art, random, 1);
  return art;
}

// Corridors in a border. Its ends are marked inside it, or are two gaps.
Art walled_maze(Random& random, bool has_gaps) {
  const Size size{(2 * from_to(random, 3, 7)) + 1, (2 * from_to(random, 3, 7)) + 1};
  const char* const generator = any_of(random, std::array{"backtracker", "kruskal", "wilson"});
  const std::string rows = write_rows(*generate_maze(generator, size, random.below(1000000)).maze);
  const std::vector<std::string_view> lines = split(rows, "\n");
  Art art(lines.begin(), lines.end());
  if (has_gaps) {
    art.front()[1 + (2 * random.below(size.width / 2))] = 'S';
    art.back()[1 + (2 * random.below(size.width / 2))] = 'G';
  } else {
    put_ends(art, random, 2);
  }
  return art;
}

class Outcomes {
 public:
  static int cases(int usually) {
    const char* const asked = std::getenv("MAZEBENCH_CASES");
    return asked != nullptr ? std::stoi(asked) : usually;
  }

  void add(const std::string& form, const Art& art, std::string_view content,
           const ReadOptions& options, std::string_view shown) {
    const std::string result = read(content, options);
    const bool is_refused = result.starts_with("f:");
    ++by_form_[form][is_refused ? 1 : 0];

    if (!is_refused && result != text_of(art) && ++misread_ <= 5) {
      ADD_FAILURE() << form << ":\n" << shown << "\nis\n" << text_of(art) << "but gave\n" << result;
    }
  }

  void expect_nearly_all_open(int ambiguous) const {
    int opened = 0;
    int refused = 0;
    for (const auto& [form, counts] : by_form_) {
      EXPECT_GT(counts[0], counts[1]) << form;
      opened += counts[0];
      refused += counts[1];
    }
    fmt::print("{} opened, {} refused, {} misread; {} ambiguous. Opened and refused: {}\n", opened,
               refused, misread_, ambiguous, by_form_);
    EXPECT_EQ(misread_, 0);
    EXPECT_GE(opened, 19 * refused);
  }

 private:
  std::map<std::string, std::array<int, 2>> by_form_;
  int misread_ = 0;
};

struct TextForm {
  std::string_view name;
  std::string_view cell;
  std::string_view separator;
  std::string_view row = "{}\n";
  std::string_view whole = "{}";
  bool may_have_title = true;
};

constexpr std::array text_forms{
    TextForm{"packed", "{}", ""},
    TextForm{"trimmed", "{}", ""},
    TextForm{"CRLF", "{}", "", "{}\r\n"},
    TextForm{"fenced", "{}", "", "{}\n", "```\n{}```\n"},
    TextForm{"spaced", "{}", " "},
    TextForm{"CSV", "{}", ","},
    TextForm{"trailing commas", "{}", ",", "{},\n"},
    TextForm{"quoted", "\"{}\"", ";"},
    TextForm{"TSV", "{}", "\t", "{}\r\n"},
    TextForm{"JSON", "\"{}\"", ", ", "[{}],", "[{}]", false},
    TextForm{"JSON object", "\"{}\"", ",", "[{}],", R"({{"size": [3, 4], "maze": [{}]}})", false},
    TextForm{"JSON strings", "{}", "", "\"{}\",", "[{}]", false},
    TextForm{"Python", "{}", "", "    '{}',\n", "# Level 1\nmaze = [\n{}]\nsolve(maze)\n"},
    TextForm{"C", "'{}'", ", ", "  {{{}}},\n", "char maze[12][12] = {{\n{}}};\n"},
};

struct SymbolSet {
  std::array<std::string_view, 4> symbols;  // for #, ., S and G
  ReadOptions options{};
};

std::string written(const Art& art, const TextForm& form, const SymbolSet& set, bool marks_ends) {
  std::string rows;
  for (const std::string& row : art) {
    std::vector<std::string> cells;
    for (const char letter : row) {
      const std::size_t role = std::string_view("#.SG").find(letter);
      cells.push_back(
          fmt::format(fmt::runtime(form.cell), set.symbols[role < 2 || marks_ends ? role : 1]));
    }
    std::string line = fmt::to_string(fmt::join(cells, form.separator));
    if (form.name == "trimmed") {
      line.erase(line.find_last_not_of(' ') + 1);
    }
    rows += fmt::format(fmt::runtime(form.row), line);
  }
  rows.resize(rows.size() - (rows.ends_with(',') ? 1 : 0));
  return fmt::format(fmt::runtime(form.whole), rows);
}

// Whether the same text is also how another maze would be written.
bool is_ambiguous(const Art& art, const TextForm& form, std::string_view floor) {
  const auto is_free = [](const std::string& row) {
    return row.find_first_not_of('.') == std::string::npos;
  };
  const bool has_free_right =
      std::ranges::all_of(art, [](const std::string& row) { return row.ends_with('.'); });
  const auto wall = outer_wall_of(*parse_maze("", text_of(art)).maze);
  const bool has_margin = wall && wall->box.size().cells() < art.size() * art[0].size();
  const bool is_blank = floor.empty() || floor == " ";
  return has_margin ||
         (is_blank && form.name == "trimmed" &&
          (has_free_right || is_free(art.front()) || is_free(art.back()))) ||
         (is_blank && form.name == "spaced" && !wall) ||
         (floor.empty() && form.name == "trailing commas" && !wall);
}

TEST(AnyText, IsReadRightlyOrRefused) {
  const std::array sets{SymbolSet{{"#", ".", "S", "G"}},
                        SymbolSet{{"#", " ", "A", "B"}},
                        SymbolSet{{"X", "", "S", "G"}},
                        SymbolSet{{"X", "O", "s", "e"}},
                        SymbolSet{{"█", "-", "P", "F"}},
                        SymbolSet{{"%", "_", "S", "E"}},
                        SymbolSet{{"3", "0", "1", "2"}},
                        SymbolSet{{"1", "0", "S", "F"}, {.walls = {"1"}}},
                        SymbolSet{{"0", "1", "2", "3"}, {"2", "3", {"0"}}},
                        SymbolSet{{"1", "", "S", "G"}, {.walls = {"1"}}},
                        SymbolSet{{"0", " ", "@", "$"}, {"@", "$", {"0"}}},
                        SymbolSet{{"T", "~", "S", "G"}, {.walls = {"T"}}},
                        SymbolSet{{"*", ".", "8", "9"}, {"8", "9", {"*"}}}};
  Random random(1);
  Outcomes outcomes;
  int ambiguous = 0;
  for (int i = 0; i < Outcomes::cases(1000); ++i) {
    const TextForm& form = any_of(random, text_forms);
    SymbolSet set = any_of(random, sets);
    if (set.symbols[1].empty() && (form.separator.empty() || form.separator == " ")) {
      set.symbols[1] = " ";
    }
    const int kind = from_to(random, 0, 3);
    const bool has_gaps = kind == 0 && !set.options.start;
    const Art art = kind < 2 ? walled_maze(random, has_gaps) : open_field(random, 3);
    const std::array<std::string, 6> titles{"",
                                            "",
                                            "\ufeff",
                                            "A maze for Tuesday, by Zoë and her brother\n\n",
                                            "// level two\n",
                                            fmt::format("{} {}\n", art.size(), art[0].size())};
    const std::string content =
        (form.may_have_title ? any_of(random, titles) : "") + written(art, form, set, !has_gaps);
    if (is_ambiguous(art, form, set.symbols[1])) {
      ++ambiguous;
    } else {
      outcomes.add(std::string(form.name), art, content, set.options, content);
    }
  }
  outcomes.expect_nearly_all_open(ambiguous);
}

using Rgb = std::array<int, 3>;

struct PictureStyle {
  std::string_view name;
  Rgb wall{0, 0, 0};
  Rgb floor{255, 255, 255};
  std::optional<Rgb> ruled_lines{};
  bool has_thin_walls = false;
  std::optional<Rgb> path{};  // fills some free cells
};

constexpr std::array picture_styles{
    PictureStyle{"blocks"},
    PictureStyle{"dim", {20, 20, 20}, {150, 150, 150}},
    PictureStyle{"coloured walls", {20, 40, 160}},
    PictureStyle{"coloured floor", {40, 30, 20}, {250, 220, 130}},
    PictureStyle{.name = "blue path", .path = Rgb{0, 0, 255}},
    PictureStyle{"dark lines", {40, 40, 40}, {237, 240, 252}, Rgb{0, 0, 0}},
    PictureStyle{.name = "light lines", .ruled_lines = Rgb{215, 215, 215}},
    PictureStyle{.name = "thin walls", .has_thin_walls = true},
    PictureStyle{.name = "thin walls and path", .has_thin_walls = true, .path = Rgb{0, 0, 255}},
};

struct PictureScale {
  double cell = 0;  // in pixels
  double line = 0;
  int margin = 0;
  int blur = 0;  // the share of a pixel that each neighbour takes, in sixteenths
};

// For each pixel along a side: its cell, or `in_margin`, or `on_line`.
constexpr int in_margin = -1;
constexpr int on_line = -2;
std::vector<int> cells_along(std::size_t count, const PictureStyle& style, PictureScale scale) {
  std::vector<int> cells(scale.margin, in_margin);
  double edge = scale.margin;
  const auto add = [&](int cell, double width) { cells.resize(std::lround(edge += width), cell); };
  for (int i = 0; std::cmp_less(i, count); ++i) {
    add(on_line, style.ruled_lines ? scale.line : 0);
    add(i, style.has_thin_walls && i % 2 == 0 ? scale.line : scale.cell);
  }
  add(on_line, style.ruled_lines ? scale.line : 0);
  add(in_margin, scale.margin);
  return cells;
}

void blur(std::vector<Rgb>& pixels, std::size_t width, int share) {
  for (const std::size_t step : {std::size_t{1}, width}) {
    const std::vector<Rgb> sharp = pixels;
    const std::size_t length = step == 1 ? width : pixels.size() / width;
    for (std::size_t i = 0; i < pixels.size() && share > 0; ++i) {
      const std::size_t at = i / step % length;
      const Rgb& before = sharp[at > 0 ? i - step : i];
      const Rgb& after = sharp[at + 1 < length ? i + step : i];
      for (std::size_t part = 0; part < 3; ++part) {
        pixels[i][part] += share * (before[part] + after[part] - (2 * sharp[i][part])) / 16;
      }
    }
  }
}

// A PPM, which is quick to write and read.
std::string painted(const Art& art, const PictureStyle& style, PictureScale scale, bool marks_ends,
                    Random& random) {
  const std::vector<int> across = cells_along(art[0].size(), style, scale);
  const std::vector<int> down = cells_along(art.size(), style, scale);
  std::vector<Rgb> pixels;
  for (const int y : down) {
    for (const int x : across) {
      const char cell = std::min(x, y) >= 0 ? art[y][x] : '.';
      Rgb colour =
          style.path && std::min(x, y) >= 0 && (x + y) % 3 == 0 ? *style.path : style.floor;
      colour = cell == '#' ? style.wall : colour;
      colour = marks_ends && cell == 'S' ? Rgb{0, 171, 28} : colour;
      colour = marks_ends && cell == 'G' ? Rgb{237, 28, 36} : colour;
      const bool is_line = x != in_margin && y != in_margin && std::min(x, y) == on_line;
      pixels.push_back(is_line ? *style.ruled_lines : colour);
    }
  }
  blur(pixels, across.size(), scale.blur);
  std::string ppm = fmt::format("P6 {} {} 255\n", across.size(), down.size());
  for (const Rgb& pixel : pixels) {
    const int noise = scale.blur > 0 ? from_to(random, -4, 4) : 0;
    for (const int part : pixel) {
      ppm += static_cast<char>(std::clamp(part + noise, 0, 255));
    }
  }
  return ppm;
}

// With two rows and two columns alike, other cells would give much the same picture.
bool has_repeated_lines(Art art) {
  Art columns(art[0].size());
  for (std::string& row : art) {
    std::ranges::replace_if(row, [](char cell) { return cell != '#'; }, '.');
    for (std::size_t x = 0; x < row.size(); ++x) {
      columns[x] += row[x];
    }
  }
  return std::ranges::adjacent_find(art) != art.end() &&
         std::ranges::adjacent_find(columns) != columns.end();
}

// Of the edges between its rows, only the last two are rounded up.
TEST(NearlyWholeCells, AreFoundThoughFewEdgesAreRoundedTheOtherWay) {
  const Art art{".......#", ".#...#..", "........", "..#.....", "......##", "...##G..",
                "......#.", "...#....", "#...###.", "...##S..", "....#...", "........"};
  Random random(1);
  EXPECT_EQ(read(painted(art, picture_styles[0], {10.05}, true, random), {}), text_of(art));
}

TEST(AnyPicture, IsReadRightlyOrRefused) {
  Random random(1);
  Outcomes outcomes;
  int ambiguous = 0;
  for (int i = 0; i < Outcomes::cases(200); ++i) {
    const PictureStyle& style = any_of(random, picture_styles);
    const int kind = from_to(random, 0, style.has_thin_walls ? 1 : 2);
    const Art art = kind < 2 ? walled_maze(random, kind == 0) : open_field(random, 7);
    const bool has_lines = style.has_thin_walls || style.ruled_lines;
    PictureScale scale{1.0 * from_to(random, has_lines ? 6 : 1, 12), 1.0 * from_to(random, 1, 2)};
    if (scale.cell >= 4) {
      scale.cell += from_to(random, 0, 1) * from_to(random, 0, 99) / 100.0;
      scale.blur = from_to(random, 0, 3);
      scale.margin = kind < 2 ? from_to(random, 0, 1) * from_to(random, 1, 15) : 0;
    }
    if (kind == 2 && (has_repeated_lines(art) || is_ambiguous(art, text_forms[0], "."))) {
      ++ambiguous;
      continue;
    }
    outcomes.add(std::string(style.name), art, painted(art, style, scale, kind > 0, random), {},
                 fmt::format("cell {}, line {}, margin {}, blur {}", scale.cell, scale.line,
                             scale.margin, scale.blur));
  }
  outcomes.expect_nearly_all_open(ambiguous);
}

}  // namespace
}  // namespace mazebench::harness
