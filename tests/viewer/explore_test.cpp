// The explorer's models, without any widget.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "tests/support/shell.hpp"
#include "tests/viewer/races.hpp"
#include "viewer/explore/editor.hpp"
#include "viewer/explore/open_list.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/paint/colours.hpp"

namespace mazebench::viewer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Rules diagonal{Moves::eight, Corners::avoid, CostModel::ten_fourteen};

TEST(Editor, ADraggedWallLetsNotEvenASqueezeThrough) {
  for (int x = 0; x < 12; ++x) {
    Editor editor({std::make_shared<const Maze>(Size{14, 9}), {0, 4}, {13, 4}});
    editor.press(Tool::wall, {1 + x, -1});
    editor.drag({12 - x, 9});
    const Race race = race_on(editor.problem(), {Moves::eight, Corners::squeeze}, {"astar"});
    EXPECT_THAT(said(race, 0), testing::ElementsAre("No path.")) << x;
  }
}

TEST(Editor, AStrokeIsUndoneAsOneAndUndoingItLeavesNothingToSave) {
  Editor editor(drawn("1000\n0002"));
  editor.press(Tool::wall, {1, 0});
  editor.drag({2, 0});
  editor.drag({3, 0});
  editor.release();
  EXPECT_EQ(maze_text(editor.problem()), "1 3 3 3\n0 0 0 2\n");
  EXPECT_TRUE(editor.is_unsaved());
  EXPECT_TRUE(editor.undo());
  EXPECT_FALSE(editor.is_unsaved());
  EXPECT_FALSE(editor.undo());
  EXPECT_TRUE(editor.redo());
  EXPECT_TRUE(editor.clear());
  EXPECT_EQ(maze_text(editor.problem()), "1 0 0 0\n0 0 0 2\n");
  EXPECT_TRUE(editor.undo());
  EXPECT_EQ(maze_text(editor.problem()), "1 3 3 3\n0 0 0 2\n");
}

TEST(Editor, TheEndsAreNeverWalledOverAndClearOnlyTheWallThatTheyLandOn) {
  Editor editor(drawn("13332"));
  EXPECT_FALSE(editor.press(Tool::wall, {0, 0}));
  EXPECT_FALSE(editor.can_undo());
  editor.press(Tool::start, {1, 0});
  editor.drag({3, 0});
  EXPECT_FALSE(editor.drag({4, 0}));
  EXPECT_FALSE(editor.drag({9, 0}));
  EXPECT_EQ(maze_text(editor.problem()), "0 3 3 1 2\n");
}

TEST(Editor, TheBrushGivesWeightsThatAWallAnEndOrTheEraserTakesAway) {
  Editor editor(drawn("1030002"));
  const auto weights = [&] {
    std::string row;
    for (int x = 0; x < 7; ++x) {
      row += std::to_string(editor.problem().maze->weight({x, 0}));
    }
    return row;
  };
  editor.press(Tool::weight, {0, 0}, 7);
  editor.drag({6, 0});
  EXPECT_EQ(weights(), "1777771");
  editor.press(Tool::wall, {5, 0}, 7);
  editor.press(Tool::erase, {4, 0}, 7);
  editor.press(Tool::start, {2, 0}, 7);
  EXPECT_EQ(weights(), "1717111");
  EXPECT_TRUE(editor.undo());
  EXPECT_EQ(weights(), "1777111");
}

// Keeps the whole state after each expansion, as a recording must not.
struct Film : Observer {
  explicit Film(const Maze& source) : maze(source), g(source.size().cells(), -1) {}
  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    g[maze.index(opening.cell)] = opening.g;
  }
  void cell_expanded(Cell cell, const Counts& /*counts*/) override {
    frames.push_back(g);
    closed.push_back(maze.index(cell));
  }

  const Maze& maze;
  std::vector<double> g;
  std::vector<std::vector<double>> frames;
  std::vector<std::size_t> closed;
};

TEST(Recording, EveryMomentOfEverySolverIsAsItsObserverSawIt) {
  const Problem problem = generated_scene({harness::Source::family, "easy", {14, 11}, 5}).problem;
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    SCOPED_TRACE(solver.name);
    Film film(*problem.maze);
    const Answer answer = solver.solve(problem, diagonal, &film);
    film.frames.push_back(film.g);
    const Recording recording = record(solver, problem, diagonal, [] { return false; });
    for (std::size_t tick = 0; tick < film.frames.size(); ++tick) {
      const Moment moment = recording.at(Clock::expansions, tick);
      for (std::size_t cell = 0; cell < film.g.size(); ++cell) {
        const double g = film.frames[tick][cell];
        const Recording::Opened* const opened = recording.opening(cell, moment);
        ASSERT_EQ(opened == nullptr ? -1 : opened->g, g);
        const CellState unclosed = g < 0 ? CellState::unseen : CellState::open;
        const bool is_closed = std::ranges::count(std::span(film.closed).first(tick), cell) > 0;
        ASSERT_EQ(recording.state(cell, moment), is_closed ? CellState::closed : unclosed);
      }
    }
    for (const Clock clock : {Clock::expansions, Clock::scanned}) {
      const Moment end = recording.at(clock, recording.ticks(clock));
      EXPECT_EQ(end.stage, Stage::done);
      EXPECT_EQ(end.expanded, answer.counts.expanded);
      EXPECT_EQ(end.generated, answer.counts.generated);
      EXPECT_EQ(end.scanned, answer.counts.scanned);
    }
    EXPECT_EQ(Path(recording.path_steps.rbegin(), recording.path_steps.rend()), answer.path);
    EXPECT_EQ(recording.sweeps, solver.name == "lee-naive");
  }
}

TEST(OpenList, ItIsInOrderAndItsFirstCellIsTheOneThatGoesNext) {
  const Problem problem = generated_scene({harness::Source::family, "easy", {14, 11}, 5}).problem;
  const Registry registry = builtin_solvers();
  for (const Rules rules : {Rules{}, diagonal, {Moves::eight, Corners::cut, CostModel::octile}}) {
    for (const char* name : {"lee-bfs", "bfs", "dfs", "dijkstra", "greedy", "astar", "astar-plain",
                             "astar:h=manhattan:w=2"}) {
      SCOPED_TRACE(name);
      const Recording recording = record(registry.at(name), problem, rules, [] { return false; });
      for (Tick tick = 0; tick < recording.expansions.size(); ++tick) {
        const OpenList list =
            open_list(recording, *problem.maze, recording.at(Clock::expansions, tick), 1000);
        ASSERT_EQ(list.front.size(), list.size);
        ASSERT_EQ(list.front.at(0).cell, recording.expansions[tick].cell);
        for (std::size_t i = 1; i < list.size && recording.order != SearchOrder::newest; ++i) {
          ASSERT_LE(priority(recording.order, list.front[i - 1].opened),
                    priority(recording.order, list.front[i].opened) + 0.011);
        }
      }
    }
  }
}

TEST(OpenList, AStackHasTheNewestCellFirstAndAQueueTheOldest) {
  const Problem problem = drawn("00000\n00100\n00000\n00002");
  const auto after_two = [&](const char* name) {
    const Recording recording = *race_on(problem, {}, {name}).lanes[0].recording;
    std::vector<float> depths;
    for (const Waiting& each :
         open_list(recording, *problem.maze, recording.at(Clock::expansions, 2), 5).front) {
      depths.push_back(each.opened.g);
      EXPECT_EQ(cell_at(*problem.maze, each.opened.parent),
                each.opened.g == 1 ? problem.start : recording.expansions[1].cell);
    }
    return depths;
  };
  EXPECT_THAT(after_two("bfs"), ElementsAre(1, 1, 1, 2, 2));
  EXPECT_THAT(after_two("dfs"), ElementsAre(2, 2, testing::_, 1, 1));
}

TEST(Narration, AnAStarNamesItsHeuristicAndSaysWhetherItIsAdmissible) {
  const auto text = [](const char* name, Rules rules) {
    return heuristic_text(*race_on(drawn("102"), rules, {name}).lanes[0].estimate, rules).text;
  };
  EXPECT_EQ(text("astar", {}), "h = manhattan, admissible");
  EXPECT_EQ(text("astar", diagonal), "h = octile, admissible");
  EXPECT_EQ(text("astar-manhattan", diagonal), "h = manhattan, not admissible");
  EXPECT_EQ(text("astar:w=1.5", diagonal), "h = 1.5 × octile, not admissible");
  EXPECT_EQ(text("astar:h=zero:w=2", diagonal), "h = 2 × zero, admissible");
  EXPECT_FALSE(race_on(drawn("102"), {}, {"dijkstra"}).lanes[0].estimate);
}

TEST(Narration, OnlyAPairOfWholeNumbersInBracketsNamesACell) {
  EXPECT_THAT(cells_named_in("From (3, 4) (or so) to (0,12), of 1,078 (1, 2, 3) ("),
              ElementsAre(Cell{3, 4}, Cell{0, 12}));
}

TEST(Narration, TellsTheSweepTheExpansionsAndTheWayBack) {
  const Race race = race_on(drawn("102"), {}, {"lee-naive", "astar"});
  const auto story = [&](std::size_t lane) {
    const Recording& recording = *race.lanes[lane].recording;
    std::string text;
    for (Tick tick = 0; tick < recording.ticks(Clock::scanned); ++tick) {
      text += narrate(recording, *race.problem.maze, recording.at(Clock::scanned, tick)) + "\n";
    }
    return text;
  };
  EXPECT_EQ(story(0), R"(Marks the start 1.
Wave 1: (0, 0) gives 2 to 1 neighbour.
Wave 1: looks at (1, 0), which is not marked 1.
Wave 1: looks at (2, 0), which is not marked 1.
Wave 2: looks at (0, 0), which is not marked 2.
Wave 2: (1, 0) gives 3 to 1 neighbour.
Wave 2: looks at (2, 0), which is not marked 2.
The goal is reached. The way back begins there.
Steps back to (1, 0), marked one less: 2.
Steps back to (0, 0), marked one less: 1.
)");
  EXPECT_THAT(story(1), HasSubstr("Expands (1, 0), at f = 1 + 1 = 2: opens 1 cell.\n"
                                  "Takes the goal off the open list.\n"));
}

TEST(Race, ANewOneCancelsTheOldAndASolverThatCannotRunSaysWhy) {
  const Roster roster(builtin_solvers());
  Recorder recorder;
  const Problem slow = generated_scene({harness::Source::family, "hard", {384, 384}}).problem;
  recorder.start(slow, {}, roster, {"lee-naive"});
  EXPECT_TRUE(recorder.race().is_pending());
  recorder.start(drawn("102"), {}, roster, {"jps", "astar", "nobody"});
  const Race race = recorder.finished_race();
  EXPECT_THAT(race.lanes[0].excuse, HasSubstr("Not for these rules"));
  EXPECT_EQ(race.lanes[1].length.moves, 2);
  EXPECT_THAT(race.lanes[2].fault, HasSubstr("unknown solver"));

  int asked = 0;
  const Recording cut =
      record(builtin_solvers().at("lee-naive"), slow, {}, [&] { return ++asked > 3; });
  EXPECT_EQ(cut.scanned, 3 * slow.maze->size().cells());
}

// A program on the protocol, for a maze of one row, that gives this reply to any query.
class Guests : public testing::Test {
 protected:
  void write(const std::string& reply) const {
    shell.write("p.sh", "echo mazebench 1; read maze; read row; echo ready; read query\n" + reply);
  }
  Race race() const { return race_on(drawn("1002"), {}, {name, "astar"}, roster); }

  tests::Shell shell;
  Roster roster{builtin_solvers()};
  std::string name = roster.invite({"mine", "sh " + shell.path("p.sh").string()});
};

TEST_F(Guests, AProgramIsWatchedThroughItsExpansions) {
  write(R"(printf 'expand 0 0\nexpand 1 0 1\nexpand 0 0\n0 0\n1 0\n2 0\n3 0\nend\n')");
  const Race ran = race();
  const Recording& recording = *ran.lanes[0].recording;
  const auto told = [&](Clock clock, Tick tick) {
    return narrate(recording, *ran.problem.maze, recording.at(clock, tick));
  };
  EXPECT_EQ(told(Clock::expansions, 1), "Expands (0, 0).");
  EXPECT_EQ(told(Clock::scanned, 2), "Expands (1, 0), at g = 1.");
  EXPECT_EQ(told(Clock::expansions, 3), "Expands (0, 0) again.");
  EXPECT_THAT(said(ran, 0), ElementsAre("3 moves (fewest: 3)", "cost 3 (cheapest: 3)"));
}

TEST_F(Guests, APathIsDrawnWithNoExpansionsAndAWrongOneIsCalledWrong) {
  write(R"(printf '0 0\n2 0\n3 0\nend\n')");
  const Race ran = race();
  EXPECT_THAT(ran.lanes[0].recording->path_steps, ElementsAre(Cell{3, 0}, Cell{2, 0}, Cell{0, 0}));
  EXPECT_THAT(said(ran, 0), ElementsAre(testing::MatchesRegex("It promises a legal path but .*!")));
}

TEST_F(Guests, ABadProgramCostsOnePaneAndIsStartedAgainOnRequest) {
  shell.write("p.sh", "echo 'no such thing' >&2; exit 3");
  const Race bad = race();
  EXPECT_THAT(bad.lanes[0].fault, HasSubstr("code 3"));
  EXPECT_THAT(bad.lanes[0].errors, HasSubstr("no such thing"));
  EXPECT_EQ(bad.lanes[1].length.moves, 3);
  write(R"(printf '0 0\n1 0\n2 0\n3 0\nend\n')");
  roster.reload();
  EXPECT_EQ(race().lanes[0].length.moves, 3);
}

TEST(Playback, ItPlaysThroughEveryRecoveryAndStopsAtTheEnd) {
  Playback playback;
  playback.restart(race_on(preset_scene("medium").problem, {}, {"lee-naive", "lee-bfs", "astar"}));
  playback.set_clock(Clock::scanned);
  playback.toggle_play();
  std::array<int, 3> frames_of_recovery{};
  for (int frame = 0; frame < 10'000 && playback.is_playing(); ++frame) {
    playback.advance(0.02);
    for (std::size_t i = 0; i < 3; ++i) {
      const Moment moment = playback.race().lanes[i].recording->at(Clock::scanned, playback.now());
      frames_of_recovery[i] += moment.stage == Stage::recovery ? 1 : 0;
    }
  }
  EXPECT_EQ(playback.now(), playback.end());
  EXPECT_THAT(frames_of_recovery, testing::Each(testing::Gt(50)));
}

TEST(Playback, AnEditRewindsASearchButKeepsAFinishedOneFinished) {
  Playback playback;
  playback.restart(race_on(drawn("10002"), {}, {"astar"}));
  playback.step(-5);
  EXPECT_EQ(playback.now(), 0);
  playback.step(2);
  playback.restart(race_on(drawn("100002"), {}, {"astar"}));
  EXPECT_EQ(playback.now(), 0);
  playback.step(1000);
  playback.restart(race_on(drawn("100000002"), {}, {"astar"}));
  EXPECT_EQ(playback.now(), 8 + 9 + 1);
}

TEST(Camera, ZoomKeepsThePointedCellAndPanStopsAtTheEdge) {
  const Size maze{100, 100};
  const QRectF pane(50, 20, 400, 400);
  const QPointF pointer(151, 301);
  Camera camera;
  const Cell pointed = camera.place(maze, pane).cell_at(pointer);
  camera.zoom(8, pointer, maze, pane);
  EXPECT_EQ(camera.place(maze, pane).cell, 32);
  EXPECT_EQ(camera.place(maze, pane).cell_at(pointer), pointed);
  camera.pan({1e5, 1e5}, maze, pane);
  EXPECT_EQ(camera.place(maze, pane).origin, pane.topLeft());
}

TEST(Panes, EachZoomedPaneFollowsItsOwnSolver) {
  const QSizeF size(1280, 720);
  Panes panes;
  panes.playback.restart(race_on(preset_scene("hard").problem, {}, {"dfs", "bfs"}));
  const Maze& maze = *panes.playback.race().problem.maze;
  const std::vector<QRectF> rooms = panes.layout(size, 16);
  for (Camera& camera : panes.cameras) {
    camera.zoom(5, rooms[0].center(), maze.size(), rooms[0]);
  }
  for (Tick tick = 1; tick < 100; tick += 7) {
    panes.playback.seek(tick);
    panes.follow(size, 16);
    for (std::size_t i = 0; i < 2; ++i) {
      const Cell cell = panes.playback.race().lanes[i].recording->expansions.at(tick - 1).cell;
      EXPECT_TRUE(
          rooms[i].contains(panes.cameras[i].place(maze.size(), rooms[i]).box(cell).center()));
    }
  }
}

// CIE lightness, from 0 to 100. No colour blindness changes it much.
double lightness(Colour colour) {
  const auto linear = [&](unsigned shift) {
    return std::pow(((colour >> shift) & 0xffU) / 255.0, 2.2);
  };
  return 116 * std::cbrt(0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)) - 16;
}

TEST(Colours, WallOpenClosedAndFreeDifferInLightnessAlone) {
  EXPECT_GT(lightness(colours::paper) - lightness(colours::closed), 18);
  for (int weight = 1; weight <= max_weight; ++weight) {
    const double open = lightness(on_terrain(colours::open, weight));
    EXPECT_GT(open - lightness(colours::wall), 30);
    EXPECT_GT(lightness(on_terrain(colours::closed, weight)) - open, 18);
  }
}

TEST(Panes, TheyStayApartWhateverTheShapeOfTheMaze) {
  for (const Size maze : {Size{1000, 1}, Size{1, 1000}, Size{31, 21}}) {
    Panes panes;
    panes.playback.restart({blank_scene(maze).problem, {}, {{"a"}, {"b"}, {"c"}}});
    const std::vector<QRectF> rooms = panes.layout({1500, 240}, 16);
    ASSERT_EQ(rooms.size(), 3);
    EXPECT_GT(rooms[1].left(), rooms[0].right());
    EXPECT_GT(rooms[2].left(), rooms[1].right());
  }
}

TEST(Scene, ASavedOneOpensWithItsTerrainRulesSolversAndCaptionUnlessFlagsOverrideThem) {
  Editor editor(drawn("1002"));
  editor.press(Tool::weight, {1, 0}, 9);
  const Scene saved{"", editor.problem(), diagonal, {"bfs", "astar:w=2"}, "Mind (1, 0): # deep."};
  const Scene opened = file_scene("m.txt", scene_text(saved));
  EXPECT_EQ(*opened.problem.maze, *saved.problem.maze);
  EXPECT_EQ(opened.rules, diagonal);
  EXPECT_EQ(opened.solvers, saved.solvers);
  EXPECT_EQ(opened.caption, saved.caption);
  EXPECT_EQ(file_scene("m.txt", scene_text(saved), {.rules = {Moves::four}}).rules,
            (Rules{Moves::four, Corners::avoid, CostModel::ten_fourteen}));
}

TEST(Scene, AnyMazeOpensAndIsSavedAsItWas) {
  const Problem level = drawn("type octile\nheight 1\nwidth 4\nmap\n@..@\n");
  EXPECT_EQ(level.start + level.goal, (Cell{3, 0}));
  EXPECT_EQ(maze_text(drawn("3 1 0 3")), "3 1 2 3\n");
  EXPECT_EQ(maze_text(drawn("3 0 1 3")), "3 2 1 3\n");
  EXPECT_EQ(drawn(maze_text(drawn("2 1\n1 0 1 0\n#.\n"))).goal, (Cell{1, 0}));
  EXPECT_THROW(drawn("0 0 1\n1 0 1\n"), harness::UnclearSymbols);
  EXPECT_THAT([] { blank_scene({2049, 2048}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("too large to explore")));
}

}  // namespace
}  // namespace mazebench::viewer
