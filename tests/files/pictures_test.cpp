// Mazes as PNG and PGM.
#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include "harness/files/picture.hpp"
#include "harness/files/pictures/image.hpp"
#include "harness/text/lines.hpp"
#include "tests/files/reading.hpp"

namespace mazebench::harness {
namespace {

using namespace std::string_view_literals;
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
