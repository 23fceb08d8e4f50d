// The explorer's models, without any widget.
#include <gmock/gmock.h>

#include <algorithm>
#include <span>

#include "viewer/explore/editor.hpp"
#include "viewer/explore/narration.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Rules diagonal{Moves::eight, Corners::avoid, CostModel::ten_fourteen};

Problem drawn(std::string_view tiles) {
  return file_scene("maze", tiles).problem;
}

Race race_on(const Problem& problem, Rules rules, const std::vector<std::string>& solvers) {
  Recorder recorder;
  recorder.start(problem, rules, solvers);
  return recorder.finished_race();
}

std::vector<std::string> said(const Race& race, std::size_t lane) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings(*race.lanes[lane].recording, race)) {
    lines.push_back(finding.text + (finding.is_best ? "" : "!"));
  }
  return lines;
}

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
  Recorder recorder;
  const Problem slow = generated_scene({harness::Source::family, "hard", {512, 512}}).problem;
  recorder.start(slow, {}, {"lee-naive"});
  EXPECT_TRUE(recorder.race().is_pending());
  recorder.start(drawn("102"), {}, {"jps", "astar"});
  const Race race = recorder.finished_race();
  EXPECT_THAT(race.lanes[0].excuse, HasSubstr("Not for these rules"));
  EXPECT_EQ(race.lanes[1].recording->length.moves, 2);

  int asked = 0;
  const Recording cut =
      record(builtin_solvers().at("lee-naive"), slow, {}, [&] { return ++asked > 3; });
  EXPECT_EQ(cut.scanned, 3 * slow.maze->size().cells());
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

TEST(Scene, EachLessonMakesItsPoint) {
  const auto race_of = [](const Scene& lesson) {
    return race_on(lesson.problem, *lesson.rules, lesson.solvers);
  };
  std::vector<Scene> all = lessons();
  EXPECT_EQ(said(race_of(all[0]), 1)[1], "cost 38 (cheapest: 38)");
  all[0].rules->corners = Corners::cut;
  EXPECT_EQ(said(race_of(all[0]), 1)[0], "No path.");
  EXPECT_EQ(said(race_of(all[1]), 1)[1], "cost 64 (cheapest: 58)!");
  EXPECT_THAT(said(race_of(all[2]), 0),
              testing::ElementsAre("7 moves (fewest: 7)", "cost 86 (cheapest: 84)!"));
  EXPECT_THAT(said(race_of(all[2]), 1),
              testing::ElementsAre("8 moves (fewest: 7)!", "cost 84 (cheapest: 84)"));
}

TEST(Scene, AnyMazeOpensAndIsSavedAsItWas) {
  const Problem level = drawn("type octile\nheight 1\nwidth 4\nmap\n@..@\n");
  EXPECT_EQ(level.start + level.goal, (Cell{3, 0}));
  EXPECT_EQ(maze_text(drawn("3 1 0 3")), "3 1 2 3\n");
  EXPECT_EQ(maze_text(drawn("3 0 1 3")), "3 2 1 3\n");
  EXPECT_EQ(maze_text(drawn("2 1\n1 0 1 0\n#.\n")), "2 1\n1 0 1 0\n#.\n");
  EXPECT_THROW(drawn("0 0 1\n1 0 1\n"), WallUnknown);
  EXPECT_THAT([] { blank_scene({2049, 2048}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("too large to explore")));
}

}  // namespace
}  // namespace mazebench::viewer
