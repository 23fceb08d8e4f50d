// The explorer's models, without any widget.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <span>

#include "tests/support/shell.hpp"
#include "tests/viewer/searches.hpp"
#include "viewer/explore/colours.hpp"
#include "viewer/explore/editor.hpp"
#include "viewer/programs.hpp"
#include "viewer/web/search_bytes.hpp"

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
    const Searches searches =
        searches_on(editor.problem(), {Moves::eight, Corners::squeeze}, {"astar"});
    EXPECT_THAT(said(searches, 0), testing::ElementsAre("No path.")) << x;
  }
}

TEST(Editor, AStrokeIsUndoneAsOne) {
  Editor editor(drawn("1000\n0002"));
  editor.press(Tool::wall, {1, 0});
  editor.drag({2, 0});
  editor.drag({3, 0});
  editor.release();
  EXPECT_EQ(maze_text(editor.problem()), "1 3 3 3\n0 0 0 2\n");
  EXPECT_TRUE(editor.undo());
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
struct FullHistory : Observer {
  explicit FullHistory(const Maze& source) : maze(source), g(source.size().cells(), -1) {}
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
    if (solver.bidirectional) {
      continue;  // a cell has a state on each side: see the next test
    }
    SCOPED_TRACE(solver.name);
    FullHistory history(*problem.maze);
    const Answer answer = solver.solve(problem, diagonal, &history);
    history.frames.push_back(history.g);
    Recording recording;
    record(recording, solver, problem, diagonal);
    for (std::size_t tick = 0; tick < history.frames.size(); ++tick) {
      const Moment moment = recording.at(TickUnit::expansions, tick);
      for (std::size_t cell = 0; cell < history.g.size(); ++cell) {
        const double g = history.frames[tick][cell];
        const Recording::Opened* const opened = recording.opening(cell, moment);
        ASSERT_EQ(opened == nullptr ? -1 : opened->g, g);
        const CellState unclosed = g < 0 ? CellState::unseen : CellState::open;
        const bool is_closed = std::ranges::count(std::span(history.closed).first(tick), cell) > 0;
        ASSERT_EQ(recording.cells[0][cell].state(moment), is_closed ? CellState::closed : unclosed);
      }
    }
    for (const TickUnit clock : {TickUnit::expansions, TickUnit::scanned}) {
      const Moment end = recording.at(clock, recording.ticks(clock));
      EXPECT_EQ(end.phase, SearchPhase::done);
      EXPECT_EQ(end.expanded, answer.counts.expanded);
      EXPECT_EQ(end.generated, answer.counts.generated);
      EXPECT_EQ(end.scanned, answer.counts.scanned);
    }
    EXPECT_EQ(Path(recording.path_steps.rbegin(), recording.path_steps.rend()), answer.path);
    EXPECT_EQ(recording.sweeps, solver.name == "lee-naive");
  }
}

TEST(Recording, EachSideOfABidirectionalSearchHasItsOwnCellsAndTheyMeet) {
  const Searches searches = searches_on(drawn("1000002"), {}, {"bi-bfs", "bi-astar"});
  for (const PaneSearch& pane : searches.panes) {
    const Recording& recording = *pane.recording;
    const Moment end = recording.at(TickUnit::expansions, recording.ticks(TickUnit::expansions));
    const int met = recording.meeting.value().cell.x;
    for (int x = 0; x < 7; ++x) {
      const auto* const forward = recording.opening(x, end, 0);
      const auto* const backward = recording.opening(x, end, 1);
      EXPECT_EQ(forward == nullptr ? -1 : forward->g, x <= met ? x : -1);
      EXPECT_EQ(backward == nullptr ? -1 : backward->g, x >= met ? 6 - x : -1);
    }
    EXPECT_THAT(
        narrate({searches.problem, pane, TickUnit::expansions, recording.expansions.size()}),
        HasSubstr("the sides first meet"));
  }
}

TEST(Recording, ItIsTheSameAfterATripToAWorkerAsBytes) {
  const Problem problem =
      generated_scene({.name = "easy", .size = {14, 11}, .seed = 5, .generator = {.terrain = true}})
          .problem;
  for (const PaneSearch& pane :
       searches_on(problem, diagonal, {"lee-naive", "bi-astar", "jps"}).panes) {
    const PaneSearch back{
        search_from_bytes(run_job_bytes(job_bytes({problem, diagonal, pane.solver}))), pane.solver};
    for (const Tick tick : {Tick{0}, Tick{9}, ~Tick{0}}) {
      EXPECT_EQ(pane_text({problem, back, TickUnit::scanned, tick}),
                pane_text({problem, pane, TickUnit::scanned, tick}));
    }
  }
}

TEST(OpenCells, ItIsInOrderAndItsFirstCellIsTheOneThatGoesNext) {
  const Problem problem = generated_scene({harness::Source::family, "easy", {14, 11}, 5}).problem;
  for (const Rules rules : {Rules{}, diagonal, {Moves::eight, Corners::cut, CostModel::octile}}) {
    for (const char* name : {"lee-bfs", "bfs", "dfs", "dijkstra", "greedy", "astar", "astar-plain",
                             "astar:h=manhattan:w=2", "bi-bfs", "bi-astar"}) {
      SCOPED_TRACE(name);
      const PaneSearch pane = searches_on(problem, rules, {name}).panes[0];
      const Recording& recording = *pane.recording;
      for (Tick tick = 0; tick < recording.expansions.size(); ++tick) {
        const auto list = Snapshot{problem, pane, TickUnit::expansions, tick}.open_cells(1000);
        ASSERT_EQ(cell_at(*problem.maze, list.at(0).index), recording.expansions[tick].cell);
        for (std::size_t i = 1; i < list.size() && recording.order != SearchOrder::newest; ++i) {
          ASSERT_LE(recording.priority(*list[i - 1].opened),
                    recording.priority(*list[i].opened) + 0.011);
        }
      }
    }
  }
}

TEST(OpenCells, AStackHasTheNewestCellFirstAndAQueueTheOldest) {
  const Problem problem = drawn("00000\n00100\n00000\n00002");
  const auto after_two = [&](const char* name) {
    const PaneSearch pane = searches_on(problem, {}, {name}).panes[0];
    const Recording& recording = *pane.recording;
    std::vector<float> depths;
    const auto list = Snapshot{problem, pane, TickUnit::expansions, 2}.open_cells(5);
    for (const OpenCell& each : std::span(list).first(5)) {
      depths.push_back(each.opened->g);
      EXPECT_EQ(cell_at(*problem.maze, each.opened->parent),
                each.opened->g == 1 ? problem.start : recording.expansions[1].cell);
    }
    return depths;
  };
  EXPECT_THAT(after_two("bfs"), ElementsAre(1, 1, 1, 2, 2));
  EXPECT_THAT(after_two("dfs"), ElementsAre(2, 2, testing::_, 1, 1));
}

TEST(Narration, AnAStarNamesItsHeuristicAndSaysWhetherItIsAdmissible) {
  const auto text = [](const char* name, Rules rules) {
    return heuristic_text(*searches_on(drawn("102"), rules, {name}).panes[0].astar, rules).text;
  };
  EXPECT_EQ(text("astar", {}), "h = manhattan, admissible");
  EXPECT_EQ(text("astar", diagonal), "h = octile, admissible");
  EXPECT_EQ(text("astar-manhattan", diagonal), "h = manhattan, not admissible");
  EXPECT_EQ(text("astar:w=1.5", diagonal), "h = 1.5 × octile, not admissible");
  EXPECT_EQ(text("astar:h=zero:w=2", diagonal), "h = 2 × zero, admissible");
  EXPECT_FALSE(searches_on(drawn("102"), {}, {"dijkstra"}).panes[0].astar);
}

TEST(Narration, OnlyAPairOfWholeNumbersInBracketsNamesACell) {
  EXPECT_THAT(cells_named_in("From (3, 4) (or so) to (0,12), of 1,078 (1, 2, 3) ("),
              ElementsAre(Cell{3, 4}, Cell{0, 12}));
  EXPECT_THAT(cells_named_in(std::string(100'000, '(') + "1, 2) (3, 4"), ElementsAre(Cell{1, 2}));
}

TEST(Narration, TellsTheSweepTheExpansionsAndTheWayBack) {
  const Searches searches = searches_on(drawn("102"), {}, {"lee-naive", "astar"});
  const auto story = [&](std::size_t pane) {
    const Recording& recording = *searches.panes[pane].recording;
    std::string text;
    for (Tick tick = 0; tick < recording.ticks(TickUnit::scanned); ++tick) {
      text += narrate({searches.problem, searches.panes[pane], TickUnit::scanned, tick}) + "\n";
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

TEST(Searches, ASolverThatCannotRunSaysWhy) {
  const Searches searches = searches_on(drawn("102"), {}, {"jps", "astar", "nobody"});
  EXPECT_THAT(searches.panes[0].skipped, HasSubstr("Not for these rules"));
  EXPECT_EQ(searches.panes[1].length.moves, 2);
  EXPECT_THAT(searches.panes[2].fault, HasSubstr("unknown solver"));
}

TEST(Searches, OnALargeMazeTheyAreLeftToTheHostTheSlowestLastAndAnEditCancelsThem) {
  Explorer explorer;
  explorer.open(generated_scene({.name = "hard", .size = {129, 129}}));
  const Searches& searches = explorer.playback().searches;
  EXPECT_TRUE(std::ranges::all_of(searches.panes, &PaneSearch::is_pending));
  explorer.next_job();
  explorer.next_job();
  const SearchJob slow = explorer.next_job().value();
  EXPECT_EQ(slow.solver, "lee-naive");
  explorer.clear();
  EXPECT_FALSE(explorer.is_current(slow));
  int asked = 0;
  const RecordedSearch cut = record_search(slow, [&] { return ++asked > 3; });
  EXPECT_EQ(cut.recording->scanned, 3 * 129 * 129);
  explorer.finish(slow, cut);
  EXPECT_TRUE(searches.panes[0].is_pending());
  run_jobs(explorer);
  EXPECT_FALSE(searches.is_pending());
}

// A program on the protocol, for a maze of two rows, that gives one reply to any query.
class ProgramPane : public testing::Test {
 protected:
  Searches searches_after(const std::string& script) const {
    shell.write("p.sh", script);
    Explorer explorer;
    Programs{{{"mine", "sh " + shell.path("p.sh").string()}}}.define_in(explorer);
    explorer.open({"", drawn("1002\n0000"), Rules{}, {"mine", "astar"}});
    run_jobs(explorer);
    return explorer.playback().searches;
  }
  Searches reply(const std::string& lines) const {
    return searches_after(
        "echo mazebench 1; read maze; read row; read row; echo ready; read query\n"
        "echo '" +
        lines + ";end' | tr ';' '\\n'");
  }

  tests::Shell shell;
};

TEST_F(ProgramPane, ItShowsTheExpansionsAndTheFrontierThatTheyImply) {
  const Searches ran = reply("expand 0 0;expand 1 0 1;expand 0 0;0 0;1 0;2 0;3 0");
  const auto at = [&](Tick tick) {
    return Snapshot{ran.problem, ran.panes[0], TickUnit::expansions, tick};
  };
  EXPECT_EQ(narrate(at(1)), "Expands (0, 0).");
  EXPECT_EQ(narrate(at(2)), "Expands (1, 0), at g = 1.");
  EXPECT_EQ(narrate(at(3)), "Expands (0, 0) again.");
  std::vector<Cell> frontier;
  for (const OpenCell& each : at(2).open_cells(9)) {
    frontier.push_back(cell_at(*ran.problem.maze, each.index));
  }
  EXPECT_THAT(frontier, testing::UnorderedElementsAre(Cell{0, 1}, Cell{1, 1}, Cell{2, 0}));
  EXPECT_THAT(said(ran, 0), ElementsAre("3 moves (fewest: 3)", "cost 3 (cheapest: 3)"));
  EXPECT_FALSE(ran.panes[0].wrong_step);
}

TEST_F(ProgramPane, ThePathsFirstWrongStepIsAnIllegalOneOrOneThatABetterWayLeadsTo) {
  const Searches jumps = reply("0 0;2 0;3 0");
  EXPECT_THAT(jumps.panes[0].recording->path_steps,
              ElementsAre(Cell{3, 0}, Cell{2, 0}, Cell{0, 0}));
  EXPECT_THAT(said(jumps, 0),
              ElementsAre(testing::MatchesRegex("It promises a legal path but .*!")));
  EXPECT_EQ(jumps.panes[0].wrong_step.value().cell, (Cell{2, 0}));
  EXPECT_EQ(reply("0 0;0 1;1 1;1 0;2 0;3 0").panes[0].wrong_step.value().cell, (Cell{1, 0}));
}

TEST_F(ProgramPane, ABadProgramCostsOnePane) {
  const Searches bad = searches_after("echo 'no such thing' >&2; exit 3");
  EXPECT_THAT(bad.panes[0].fault, HasSubstr("code 3"));
  EXPECT_THAT(bad.panes[0].errors, HasSubstr("no such thing"));
  EXPECT_EQ(bad.panes[1].length.moves, 3);
}

TEST(SavedAnswer, ItNamesItsWrongExpansionAndIsSavedAgainUntilTheMazeChanges) {
  const std::string text =
      "# mazebench maze\n# moves: 4\n# cost: unit\n# solvers: astar\n# answer: yours\n"
      "# promise: cheapest\n# path: 1,0 2,0\n# expansions: 1,0 0,0\n# misstep: 2\n0 1 2\n";
  Explorer explorer = explorer_of(file_scene("m.txt", text));
  explorer.playback().seek(2);
  EXPECT_EQ(explorer.panes().text()[2],
            "yours (saved): 2 expanded. Expands (0, 0): its first wrong step.");
  EXPECT_EQ(scene_text(explorer.scene()), text);
  explorer.set_words("", "It is wrong.");
  explorer.toggle_solver("yours (saved)");
  EXPECT_TRUE(explorer.panes().is_caption_stale);
  explorer.set_solver(0, "yours (saved)");
  explorer.toggle_diagonals();
  EXPECT_THAT(explorer.panes().text()[2], HasSubstr("as they were saved"));
  EXPECT_FALSE(explorer.scene().answer);
}

TEST(Explorer, TheEndsAreDraggedWithAnyToolAndACancelledStrokeLeavesNoTrace) {
  Explorer explorer = explorer_of({"", drawn("1000\n0002")});
  const auto at = [&](Cell cell) { return explorer.panes().layout()[1].maze.box(cell).centre(); };
  for (const auto& [from, to] : {std::pair<Cell, Cell>{{0, 0}, {2, 0}}, {{3, 1}, {0, 1}}}) {
    explorer.press(at(from));
    explorer.drag(at(to));
    explorer.release();
  }
  explorer.press(at({1, 1}));
  explorer.cancel_press();
  EXPECT_EQ(maze_text(explorer.scene().problem), "0 0 1 0\n2 0 0 0\n");
  EXPECT_FALSE(explorer.can_redo());
  EXPECT_TRUE(explorer.is_unsaved());
  explorer.undo();
  explorer.undo();
  EXPECT_FALSE(explorer.is_unsaved());
}

TEST(Playback, AWaveOfABreadthFirstSearchIsOneLayerInBothDirections) {
  Playback playback;
  playback.restart(searches_on(drawn("00000\n00100\n00000\n00002"), {}, {"lee-bfs"}));
  for (const auto& [direction, expanded] :
       {std::pair{1, 1}, {1, 5}, {1, 12}, {-1, 5}, {-1, 1}, {-1, 0}}) {
    playback.step_wave(direction);
    EXPECT_EQ(playback.now(), expanded);
  }
}

TEST(Playback, ItPlaysThroughEveryRecoveryAndStopsAtTheEnd) {
  Playback playback;
  playback.restart(
      searches_on(preset_scene("medium").problem, {}, {"lee-naive", "lee-bfs", "astar"}));
  playback.set_unit(TickUnit::scanned);
  playback.toggle_play();
  std::array<int, 3> frames_of_recovery{};
  for (int frame = 0; frame < 10'000 && playback.is_playing(); ++frame) {
    playback.advance(0.02);
    for (std::size_t i = 0; i < 3; ++i) {
      const Moment moment =
          playback.searches.panes[i].recording->at(TickUnit::scanned, playback.now());
      frames_of_recovery[i] += moment.phase == SearchPhase::recovery ? 1 : 0;
    }
  }
  EXPECT_EQ(playback.now(), playback.end());
  EXPECT_THAT(frames_of_recovery, testing::Each(testing::Gt(50)));
}

TEST(Playback, AnEditRewindsASearchButKeepsAFinishedOneFinished) {
  Playback playback;
  playback.restart(searches_on(drawn("10002"), {}, {"astar"}));
  playback.step(-5);
  EXPECT_EQ(playback.now(), 0);
  playback.step(2);
  playback.restart(searches_on(drawn("100002"), {}, {"astar"}));
  EXPECT_EQ(playback.now(), 0);
  playback.step(1000);
  playback.restart(searches_on(drawn("100000002"), {}, {"astar"}));
  EXPECT_EQ(playback.now(), 8 + 9 + 1);
}

TEST(Camera, ZoomKeepsThePointedCellAndPanStopsAtTheEdge) {
  const Size maze{100, 100};
  const Box pane{50, 20, 400, 400};
  const Position pointer{151, 301};
  Camera camera;
  const Cell pointed = camera.place(maze, pane).cell_at(pointer);
  camera.zoom(camera.place(maze, pane), 8, pointer);
  EXPECT_EQ(camera.place(maze, pane).cell, 32);
  EXPECT_EQ(camera.place(maze, pane).cell_at(pointer), pointed);
  camera.pan(camera.place(maze, pane), {1e5, 1e5});
  EXPECT_EQ(camera.place(maze, pane).origin, (Position{50, 20}));
}

TEST(Panes, EachZoomedPaneFollowsItsOwnSolver) {
  Panes panes;
  panes.playback.restart(searches_on(preset_scene("hard").problem, {}, {"dfs", "bfs"}));
  panes.zoom(5);
  for (Tick tick = 1; tick < 100; tick += 7) {
    panes.playback.seek(tick);
    panes.follow();
    for (std::size_t i = 0; i < 2; ++i) {
      const Cell cell = panes.playback.searches.panes[i].recording->expansions.at(tick - 1).cell;
      const PaneLayout pane = panes.layout()[i];
      EXPECT_TRUE(pane.maze.room.contains(pane.maze.box(cell).centre()));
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
  EXPECT_GT(lightness(colours::closed) - lightness(colours::open), 18);
  EXPECT_GT(lightness(colours::closed_from_goal) - lightness(colours::open_from_goal), 18);
  EXPECT_GT(lightness(colours::open) - lightness(colours::wall), 30);
}

// Keeps the text, and requires all of it to be inside the picture.
struct TextCanvas : Canvas {
  explicit TextCanvas(const Box& area) : whole(area) {}
  void fill(const Box& /*box*/, Colour /*colour*/) override {}
  void lines(std::span<const Position> /*ends*/, Colour /*colour*/, double /*width*/,
             LineStyle /*style*/) override {}
  void triangles(std::span<const Position> /*corners*/, Colour /*colour*/) override {}
  void image(const Box& /*box*/, Size /*size*/, std::span<const Colour> /*pixels*/,
             bool /*is_smooth*/) override {}
  void clip(const std::optional<Box>& /*box*/) override {}
  void text(std::string_view line, Position at, const Type& type) override {
    EXPECT_TRUE(whole.contains(at) && whole.contains(at + Position{type.width(line), 0})) << line;
    all.append(line).append(" ");
  }

  Box whole;
  std::string all;
};

std::string painted_text(const Panes& panes) {
  TextCanvas canvas({0, 0, panes.width, panes.height});
  panes.paint(canvas);
  return canvas.all;
}

TEST(Panes, FourOfThemFillAProjectorWithNoLabelCut) {
  Panes panes{.em = 20};
  panes.playback.restart(searches_on(preset_scene("dead-end").problem, diagonal,
                                     {"lee-bfs", "astar", "astar-manhattan", "dijkstra"}));
  EXPECT_GE(panes.layout()[0].maze.cell, 13);
  EXPECT_THAT(painted_text(panes),
              AllOf(HasSubstr("manhattan, not admissible"), Not(HasSubstr("…"))));
}

TEST(Panes, OnAPhoneEveryLessonKeepsAllItsWordsAndItsNumbers) {
  for (const Scene& lesson : lessons()) {
    Panes panes = explorer_of(lesson).panes();
    panes.width = 360;
    panes.em = 14;
    panes.height = panes.height_for(1);
    panes.playback.seek(3);
    EXPECT_THAT(painted_text(panes),
                AllOf(HasSubstr(lesson.question), HasSubstr("Numbers in"), Not(HasSubstr("…"))));
  }
}

TEST(Explorer, AfterAnyActionsAtAnySizeItPaintsAndSavesASceneThatOpensTheSame) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): it must repeat
  const auto below = [&](std::size_t limit) { return random() % limit; };
  Explorer explorer;
  Panes& panes = explorer.panes();
  const auto somewhere = [&] {
    return Position{panes.width * static_cast<double>(below(100)) / 100,
                    panes.height * static_cast<double>(below(100)) / 100};
  };
  for (int round = 0; round < 200; ++round) {
    if (round % 20 == 0) {
      explorer.open(generated_scene({.size = {1 << below(7), 1 << below(5)}}));
      panes.width = 1 << below(12);
      panes.height = 1 << below(11);
    }
    explorer_actions()[below(explorer_actions().size())].run(explorer);
    explorer.toggle_solver(
        explorer.solver_choices()[below(explorer.solver_choices().size())].solver);
    explorer.press(somewhere());
    explorer.drag(somewhere());
    explorer.release();
    explorer.playback().seek(below(explorer.playback().end() + 1));
    TextCanvas canvas({-1e9, -1e9, 2e9, 2e9});
    explorer.paint(canvas);
    ASSERT_EQ(panes.text().size(), 2 + explorer.solvers().size());
    ASSERT_TRUE(is_same(drawn(scene_text(explorer.scene())), explorer.scene().problem));
  }
}

TEST(Panes, TheyStayApartWhateverTheShapeOfTheMaze) {
  for (const Size maze : {Size{1000, 1}, Size{1, 1000}, Size{31, 21}}) {
    Panes panes{.width = 1500, .height = 240};
    panes.playback.restart(
        {generated_scene({.size = maze}).problem, {}, std::vector<PaneSearch>(3)});
    const std::vector<PaneLayout> grid = panes.layout();
    ASSERT_EQ(grid.size(), 3);
    EXPECT_GT(grid[1].maze.room.x, grid[0].maze.room.right());
    EXPECT_GT(grid[2].maze.room.x, grid[1].maze.room.right());
  }
}

TEST(Scene, ASavedOneOpensWithItsTerrainRulesSolversAndCaptionUnlessFlagsOverrideThem) {
  Editor editor(drawn("1002"));
  editor.press(Tool::weight, {1, 0}, 9);
  const Scene saved{"",    editor.problem(), diagonal, {"bfs", "astar:w=2"}, "Mind (1, 0): # deep.",
                    "Why?"};
  const Scene opened = file_scene("m.txt", scene_text(saved));
  EXPECT_EQ(*opened.problem.maze, *saved.problem.maze);
  EXPECT_EQ(opened.rules, diagonal);
  EXPECT_EQ(opened.solvers, saved.solvers);
  EXPECT_EQ(opened.caption, saved.caption);
  EXPECT_EQ(opened.question, saved.question);
  EXPECT_EQ(file_scene("m.txt", scene_text(saved), {.rules = {Moves::four}}).rules,
            (Rules{Moves::four, Corners::avoid, CostModel::ten_fourteen}));
}

TEST(Scene, ItsCaptionIsStaleUnderOtherRulesOrSolversThanThoseOfItsFile) {
  const std::string text = scene_text({"", drawn("102"), Rules{}, {"bfs"}, "It takes 2 moves."});
  const auto is_stale = [&](const harness::RulesChoice& rules, std::vector<std::string> solvers) {
    Scene scene = file_scene("m.txt", text, {.rules = rules});
    scene.solvers = std::move(solvers);
    return explorer_of(scene).panes().is_caption_stale;
  };
  EXPECT_FALSE(is_stale({Moves::four}, {"astar", "bfs"}));
  EXPECT_TRUE(is_stale({Moves::eight}, {"bfs"}));
  EXPECT_TRUE(is_stale({}, {"astar"}));
}

TEST(Scene, ItsCaptionAndItsAnswerAreNotForAStartThatAFlagHasMoved) {
  const auto opened_at = [](Cell start) {
    const std::string text =
        "# mazebench maze\n# caption: It takes 2 moves.\n# answer: yours\n# path: 0,0 1,0 2,0\n1 0 "
        "2\n";
    return explorer_of(file_scene("m.txt", text, {.file = {.start = start}})).panes();
  };
  EXPECT_FALSE(opened_at({0, 0}).is_caption_stale);
  EXPECT_TRUE(opened_at({1, 0}).is_caption_stale);
  EXPECT_THAT(opened_at({1, 0}).text()[2], HasSubstr("as they were saved"));
}

TEST(Colours, NoTwoSolversOfAChartShareOne) {
  std::vector<Colour> taken;
  for (const char* name : {"astar", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}) {
    const Colour colour = solver_colour(name, taken);
    EXPECT_THAT(taken, Not(testing::Contains(colour))) << name;
    taken.push_back(colour);
  }
}

TEST(Scene, AnyMazeOpensAndIsSavedAsItWas) {
  const Problem level = drawn("type octile\nheight 1\nwidth 4\nmap\n@..@\n");
  EXPECT_EQ(level.start + level.goal, (Cell{3, 0}));
  EXPECT_EQ(maze_text(drawn("3 1 0 3")), "3 1 2 3\n");
  EXPECT_EQ(maze_text(drawn("3 0 1 3")), "3 2 1 3\n");
  EXPECT_EQ(drawn(maze_text(drawn("2 1\n1 0 1 0\n#.\n"))).goal, (Cell{1, 0}));
  EXPECT_THROW(drawn("0 0 1\n1 0 1\n"), harness::UnclearSymbols);
  EXPECT_THAT([] { generated_scene({.size = {2049, 2048}}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("too large to explore")));
}

}  // namespace
}  // namespace mazebench::viewer
