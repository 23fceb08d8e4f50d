// How a maze is handed to the web page. What the page makes of it is tested by scripts/web.
#include "harness/reports/page.hpp"

#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace mazebench::tests {
namespace {

TEST(PageLink, ItHoldsTheMazeInBase64urlWithoutPadding) {
  EXPECT_EQ(harness::page_link("page.html", "a"), "page.html#maze=YQ");
  EXPECT_EQ(harness::page_link("page.html", "ab"), "page.html#maze=YWI");
  EXPECT_EQ(harness::page_link("page.html#lesson=1", "\xff\xfe\xfb"), "page.html#maze=__77");
  EXPECT_EQ(harness::page_link("", ">>>"), "#maze=Pj4-");
}

// With a copy of the program, since the page may or may not be built beside the real one.
class SolvePage : public ProgramTest {
 protected:
  void SetUp() override {
    succeeds("mkdir bin && cp \"$(command -v mazebench)\" bin/");
    write("m.txt", "1 0 2\n");
  }

  void install(std::string_view place) const {
    write(place, R"(<meta name="maze" content="old"><p>)");
  }
  std::string scene(const std::string& flags) const {
    return succeeds("bin/mazebench solve m.txt -o - " + flags +
                    " | cut -d'\"' -f4 | tr _- /+ | sed 's/$/==/' | base64 -d; true");
  }
};

TEST_F(SolvePage, ItSaysSoWhereThePageIsNotInstalled) {
  expect_refusal("bin/mazebench solve m.txt -o race.html", "needs mazebench.html");
}

TEST_F(SolvePage, ItHoldsTheMazeWithTheRulesAndSolversOfTheCommand) {
  install("share/mazebench/mazebench.html");
  EXPECT_THAT(
      scene("--moves 8 --solver jps,bfs"),
      testing::AllOf(testing::HasSubstr("# moves: 8\n"),
                     testing::HasSubstr("# solvers: jps, bfs\n"), testing::EndsWith("1 0 2\n")));
}

TEST_F(SolvePage, AProgramGoesIntoItAsASavedAnswer) {
  install("bin/mazebench.html");
  EXPECT_THAT(scene("--program 'mine=mazebench serve bfs'"),
              testing::AllOf(testing::HasSubstr("# answer: mine\n"),
                             testing::HasSubstr("# path: 0,0 1,0 2,0\n"),
                             testing::HasSubstr("# expansions: 0,0 1,0")));
}

TEST_F(SolvePage, AFilesOwnAnswerStaysUnlessTheProblemIsChanged) {
  install("bin/mazebench.html");
  write("m.txt", "# mazebench maze\n# answer: yours\n# path: 0,0 2,0\n1 0 2\n");
  EXPECT_THAT(scene(""), testing::HasSubstr("# path: 0,0 2,0\n"));
  for (const char* change : {"--moves 8", "--goal 1,0"}) {
    EXPECT_THAT(scene(change), testing::AllOf(testing::HasSubstr("# solvers: "),
                                              testing::Not(testing::HasSubstr("yours"))));
  }
}

TEST_F(SolvePage, ItRefusesWhatThePageCannotShow) {
  install("bin/mazebench.html");
  expect_refusal("bin/mazebench solve m.txt --solver all -o race.html", "up to 4 solvers");
  expect_refusal("bin/mazebench solve m.txt -o race.png", "the only format is html");
  expect_refusal("bin/mazebench solve m.txt --json -o -", "would both print");
}

}  // namespace
}  // namespace mazebench::tests
