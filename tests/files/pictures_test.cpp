// Mazes as pictures.
#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "generators/random.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/pictures/image.hpp"
#include "harness/text/lines.hpp"
#include "tests/files/reading.hpp"

namespace mazebench::harness {
namespace {

using namespace std::string_view_literals;
using testing::AllOf;
using testing::AnyOf;
using testing::HasSubstr;
using testing::StartsWith;

class Png : public testing::Test {
 protected:
  // As another program would write it: each letter is a block of pixels.
  static std::string drawn(std::string_view art, int side = 1) {
    const std::vector<std::string_view> rows = split(art, "\n");
    const Size size{side * static_cast<int>(rows[0].size()), side * static_cast<int>(rows.size())};
    constexpr std::array<std::array<std::uint8_t, 3>, 4> colours{
        {{30, 30, 60}, {250, 240, 230}, {34, 177, 76}, {237, 28, 36}}};
    std::vector<std::uint8_t> rgb;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const auto& colour = colours["#.SG"sv.find(rows[y / side][x / side])];
        rgb.insert(rgb.end(), colour.begin(), colour.end());
      }
    }
    return encode_png(size, rgb);
  }

  static std::string with_size(std::string png, std::string_view width_and_height) {
    png.replace(16, 8, width_and_height);
    const std::uint32_t sum = png_checksum(std::string_view(png).substr(12, 17));
    for (std::size_t i = 0; i < 4; ++i) {
      png[29 + i] = static_cast<char>(sum >> (24 - (8 * i)));
    }
    return png;
  }
};

TEST_F(Png, TakesItsEndsFromTheFlagsThenTheMarksThenTwoGaps) {
  EXPECT_EQ(read(drawn("#.###\n#G.S#\n###.#"), {Cell{2, 1}, Cell{3, 2}}), "#.###\n#.S.#\n###G#\n");
  EXPECT_EQ(read(drawn("#.###\n#G.S#\n###.#")), "#.###\n#G.S#\n###.#\n");
  EXPECT_EQ(read(drawn("#.###\n#...#\n###.#")), "#S###\n#...#\n###G#\n");
  EXPECT_EQ(read(drawn("#.###\n#...#\n###.#"), {.start = Cell{3, 2}}), "#G###\n#...#\n###S#\n");
  EXPECT_EQ(read(drawn("#.###\n....#\n###.#")), "#.###\n....#\n###.#\n");
}

TEST_F(Png, HasCellsOfAsManyPixelsAsTheFlagSays) {
  const std::string png = drawn("S.#\n#.G", 4);
  EXPECT_EQ(read(png, {.cell = 4}), "S.#\n#.G\n");
  EXPECT_EQ(parse_maze("f", png, {.cell = 1}).maze->size(), (Size{12, 8}));
  EXPECT_THAT(read(png, {.cell = 5}), HasSubstr("does not divide into cells of 5 pixels"));
  EXPECT_THAT(read(drawn("#...\n#...\n#...\n#..."), {.cell = 4}), HasSubstr("partly light"));
}

TEST_F(Png, TakesAColourThatIsNotOneMarkForAPathOrTheWalls) {
  EXPECT_EQ(read(drawn("#G####\n#GGGG#\n####G#")), "#S####\n#....#\n####G#\n");
  EXPECT_EQ(read(drawn("S.SSS\nS...S\nSSS.S")), "#S###\n#...#\n###G#\n");
}

TEST_F(Png, RefusesADarkColourThatCouldBeTheWalls) {
  EXPECT_THAT(read(drawn("GGGGGG\nG....G\nG.#G.G\nG....G\nGGGGGG")), HasSubstr("a dark colour"));
}

TEST_F(Png, HasNoWayRoundItsOuterWall) {
  constexpr std::string_view art = ".......\n.#.###.\n.#...#.\n.###.#.\n.......";
  EXPECT_EQ(read(drawn(art)), "######\n##S###\n##...#\n####G#\n");
  EXPECT_EQ(read(drawn(art, 5)), "#S###\n#...#\n###G#\n");
  EXPECT_EQ(read(drawn(art), {Cell{2, 0}, Cell{4, 4}}), "##S###\n##.###\n##...#\n####.#\n####G#\n");
  EXPECT_THAT(read(drawn(art), {Cell{0, 0}, Cell{6, 4}}), HasSubstr("not in front of a gap"));
  EXPECT_EQ(read(drawn("..S....\n.#.###.\n.#...#.\n.###.#.\n....G..", 5)), "#S###\n#...#\n###G#\n");
}

// Each letter is repeated so many times across and down.
std::string stretched(std::string_view art, int across, int down) {
  std::string result;
  for (const std::string_view row : split(art, "\n")) {
    for (int copy = 0; copy < down; ++copy) {
      std::ranges::for_each(row, [&](char letter) { result.append(across, letter); });
      result += '\n';
    }
  }
  return result;
}

std::string corridors() {
  const Problem problem = generate_maze("kruskal", {15, 15}, 1);
  return write_ascii({problem.maze, Cell{1, 1}, Cell{13, 13}});
}

TEST_F(Png, IsRefusedIfItsCellsAreNotSquare) {
  EXPECT_EQ(read(drawn(stretched(corridors(), 8, 8))), corridors());
  EXPECT_THAT(read(drawn(stretched(corridors(), 12, 8))), HasSubstr("12 pixels wide but 8 high"));
}

// Corridors with a door above and a door below, in which the marks stand.
std::string with_doors(int side = 15) {
  std::string art = write_rows(*generate_maze("kruskal", {side, side}, 1).maze);
  art[1] = 'S';
  art[art.size() - 3] = 'G';
  return art;
}

// Even rows and columns are that many pixels thick, and odd ones nine.
std::string with_thin_walls(std::string_view art, int thickness = 1) {
  std::string result;
  const std::vector<std::string_view> rows = split(art, "\n");
  for (std::size_t y = 0; y < rows.size(); ++y) {
    std::string row;
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      row.append(x % 2 == 0 ? thickness : 9, rows[y][x]);
    }
    result += stretched(row, 1, y % 2 == 0 ? thickness : 9);
  }
  return result;
}

std::string surrounded(std::string_view art, char letter, int width) {
  std::string result;
  const std::vector<std::string_view> rows = split(art, "\n");
  for (const std::string_view row : rows) {
    result += fmt::format("{0}{1}{0}\n", std::string(width, letter), row);
  }
  const std::string band = stretched({&letter, 1}, static_cast<int>(result.find('\n')), width);
  return band + result + band;
}

// Turned about its middle, on a sheet that just holds it.
std::string tilted(std::string_view art, double degrees, char background = '.') {
  const std::vector<std::string_view> rows = split(art, "\n");
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const auto side = static_cast<double>(rows.size());
  const int sheet = static_cast<int>(side * (cosine + std::abs(sine)));
  std::string result;
  for (int y = 0; y < sheet; ++y) {
    for (int x = 0; x < sheet; ++x) {
      const double right = x - ((sheet - 1) / 2.0);
      const double down = y - ((sheet - 1) / 2.0);
      const double column = (side / 2) + (cosine * right) + (sine * down);
      const double row = (side / 2) - (sine * right) + (cosine * down);
      const bool is_inside = std::min(column, row) >= 0 && std::max(column, row) < side;
      result += is_inside ? rows[static_cast<int>(row)][static_cast<int>(column)] : background;
    }
    result += '\n';
  }
  return result;
}

std::string negative(std::string art) {
  for (char& letter : art) {
    letter = ".#SG\n"["#.SG\n"sv.find(letter)];
  }
  return art;
}

TEST_F(Png, IsRefusedIfItsWallsAreLight) {
  for (const std::string& art : {corridors(), with_doors(), with_doors(7)}) {
    for (const std::string& drawing : {art, stretched(art, 4, 4), with_thin_walls(art, 3)}) {
      for (const int margin : {0, 12}) {
        const std::string png = drawn(negative(surrounded(drawing, '.', margin)));
        EXPECT_THAT(read(png), HasSubstr("the walls seem to be light")) << drawing << margin;
        EXPECT_NO_THROW(parse_maze("f", png, {.cell = 1}));
      }
    }
  }
}

TEST_F(Png, IsRefusedIfItIsSharpAndTilted) {
  for (const std::string& art : {stretched(with_doors(), 8, 8), with_thin_walls(with_doors(31))}) {
    for (const double degrees : {1.0, -2.0, 5.0, 30.0}) {
      for (const std::string& scan :
           {tilted(art, degrees), surrounded(tilted(art, degrees), '.', 9),
            tilted(surrounded(art, '.', 9), degrees, '#')}) {
        EXPECT_THAT(read(drawn(scan)), AllOf(HasSubstr("straighten"), HasSubstr("--cell 1")))
            << degrees;
        EXPECT_NO_THROW(parse_maze("f", drawn(scan), {.cell = 1}));
      }
    }
  }
}

TEST_F(Png, WithAFrameOrACaptionIsReadRightlyOrRefused) {
  for (const int side : {7, 15, 31}) {
    const std::string art = with_doors(side);
    for (const std::string& drawing : {art, stretched(art, 6, 6), with_thin_walls(art)}) {
      const std::string page = surrounded(drawing, '.', 6);
      const std::size_t width = page.find('\n');
      const std::string caption = "..#.#.###" + std::string(width - 9, '.') + '\n';
      const std::string bar = std::string(width, '#') + '\n';
      for (const std::string& picture :
           {surrounded(page, '#', 1), surrounded(page, '#', 6), page + caption,
            fmt::format("{0}{1}{0}", bar, page), surrounded(surrounded(page, '#', 2), '.', 5)}) {
        EXPECT_THAT(read(drawn(picture)), AnyOf(art, AllOf(HasSubstr("crop"), HasSubstr("--cell"))))
            << picture;
        EXPECT_NO_THROW(parse_maze("f", drawn(picture), {.cell = 1}));
      }
    }
  }
}

TEST_F(Png, IsNotCutIntoFinerCellsThatMissAThinFrame) {
  const std::string art = with_doors(9);
  for (const std::string& drawing : {with_thin_walls(art, 3), stretched(art, 8, 8)}) {
    for (int margin = 2; margin < 16; ++margin) {
      EXPECT_THAT(read(drawn(surrounded(surrounded(drawing, '.', margin), '#', 1))),
                  AnyOf(art, HasSubstr("crop")))
          << margin;
    }
  }
}

TEST_F(Png, KeepsTheWayRoundTheObstaclesOfAMap) {
  for (const std::string_view map :
       {".....\nS###G\n.....\n", ".......\n.####..\n..S.#.G\n.####..\n...#...\n.......\n",
        "#########\n#S......#\n#.##.#..#\n#.#..##.#\n#......G#\n#########\n"}) {
    EXPECT_EQ(read(drawn(map)), map);
  }
  generation::Random random(1);
  for (int density = 5; density < 60; ++density) {
    std::string map = stretched(".", 48, 48);
    std::ranges::replace_if(
        map, [&](char cell) { return cell == '.' && std::cmp_less(random.below(100), density); },
        '#');
    EXPECT_EQ(read(drawn(map)), map);
  }
}

TEST_F(Png, IsRefusedIfABarBesideItMakesTheCellsSmallerThanItsMarks) {
  const std::string bar = std::string(30, '#') + '\n' + std::string(30, '.') + '\n';
  EXPECT_THAT(read(drawn(bar + stretched(corridors(), 2, 2), 4)), HasSubstr("several cells"));
}

TEST(Pgm, IsRefusedIfItIsBlurredAndAPathCouldGoRoundIt) {
  constexpr std::string_view scan =
      "P2 5 5 9\n9 9 9 9 9\n9 8 0 9 9\n9 1 9 0 9\n9 9 2 7 9\n9 9 9 9 9";
  EXPECT_THAT(read(scan), HasSubstr("no outer wall parts the maze from its margin"));
  EXPECT_EQ(read(scan, {.cell = 1}), ".....\n..#..\n.#.#.\n..#..\n.....\n");
}

TEST_F(Png, KeepsTheMarginOfAMazeThatWasWritten) {
  constexpr std::string_view art = ".......\n.#.###.\n.#S.G#.\n.###.#.\n.......\n";
  EXPECT_EQ(read(write_picture(problem_of("f", parse_maze("f", art)))), art);
}

TEST_F(Png, KeepsTheNarrowDoorsOfAMapInPixels) {
  std::string map;
  for (int y = 0; y <= 48; ++y) {
    for (int x = 0; x <= 48; ++x) {
      map += (x % 12 == 0 || y % 12 == 0) && (x + y) % 12 != 3 ? '#' : '.';
    }
    map += '\n';
  }
  EXPECT_EQ(read(drawn(map)), map);
}

TEST_F(Png, GivesItsDarkPixelsByItsOwnLevels) {
  EXPECT_EQ(write_rows(dark_pixels("f", "P2 4 1 255\n10 20 90 100")), "##..\n");
  EXPECT_THROW(dark_pixels("f", "#.#"), InputError);
}

TEST_F(Png, OpensToTheProblemThatWasWritten) {
  for (const Size size : {Size{31, 21}, Size{8, 200}, Size{1030, 9}}) {
    const Problem problem = generate_family("easy", size, 3);
    EXPECT_EQ(read(write_picture(problem)),
              write_ascii({problem.maze, problem.start, problem.goal}));
  }
  EXPECT_THROW(write_picture(generate_family_with("easy", {9, 9}, 1, {.terrain = true})),
               InputError);
}

TEST_F(Png, IsRefusedIfItIsDamagedOrLiesAboutItsSize) {
  const std::string png = drawn("S.#\n#.G");
  std::string flipped = png;
  flipped[45] ^= 1;
  expect_refused({{png.substr(0, png.size() - 20), "f: the PNG is cut short"},
                  {flipped, "f: the PNG is damaged"},
                  {with_size(png, "\0\0\x40\0\0\0\x40\0"sv), "f: the PNG is cut short"},
                  {with_size(png, "\0\0\x40\1\0\0\0\1"sv), "f: the picture is 16385x1"},
                  {with_size(png, "\0\0\0\3\0\0\0\3"sv), "f: the PNG is damaged"}});
}

TEST(Pgm, IsFreeOnlyWhereItIsLighterThanTheUnknownOfARobotsMap) {
  expect_read_as("##..\n", {"P5\n# CREATOR: map_saver\n4 1\n255\n\0\xcd\xce\xfe"sv,
                            "P2 4 1 255\n0 205\n206 254\n", "P2\r\n4 1\r\n1\r\n0 0 1 1",
                            "P5 4 1 65535\n\0\xff\x80\xff\xf0\0\xff\xff"sv});
}

TEST(Pnm, IsReadInEachOfItsKinds) {
  expect_read_as("#.#\n..#\n", {"P1 3 2\n101\n0 0 1\n", "P4 3 2\n\xa0\x20",
                                "P3 3 2 9\n0 0 0 9 9 9 0 0 0 9 9 9 9 9 9 0 0 0",
                                "P6 3 2 9\n\0\0\0\t\t\t\0\0\0\t\t\t\t\t\t\0\0\0"sv});
}

TEST(Pictures, OfEachFormatAreRefusedIfCutShortOrTooLarge) {
  const auto sample = [](std::string_view kind) {
    return read_maze_text(fmt::format(MAZEBENCH_SOURCE_DIR "/tests/files/cases/plain.{}", kind));
  };
  for (const std::string_view kind : {"bmp", "gif", "jpg"}) {
    const std::string whole = sample(kind);
    EXPECT_THAT(read(whole.substr(0, whole.size() - 30)), HasSubstr("is cut short")) << kind;
  }
  EXPECT_THAT(read(sample("gif").replace(6, 4, "\xff\xff\xff\xff")), HasSubstr("is 65535x65535"));
  EXPECT_THAT(read(sample("gif").replace(6, 4, "\0\x40\0\x40"sv)), HasSubstr("cannot hold"));
}

TEST(Pgm, IsHeldToItsHeader) {
  expect_refused({{"P5 4 1 255\nabc", "f: the PGM is cut short"},
                  {"P2 4 1 255\n0 0 0", "f: the PGM is cut short"},
                  {"P2 2 1 9\n0 10", "f: the PGM is damaged"},
                  {"P5 16384 16384 255\n", "f: the PGM is cut short"},
                  {"P5 99999 1 255\n", "f: the picture is 99999x1"}});
  EXPECT_THAT(read("P2 2 1 1\n1 1", {.start = "S"}),
              StartsWith("f: this is not a grid of symbols"));
}

}  // namespace
}  // namespace mazebench::harness
