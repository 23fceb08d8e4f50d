// The window, driven by mouse and key events.
#include "viewer/window/window.hpp"

#include <gmock/gmock.h>
#include <pthread.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QToolTip>
#include <atomic>
#include <deque>

#include "harness/results/results_file.hpp"
#include "tests/support/shell.hpp"
#include "tests/viewer/searches.hpp"

namespace mazebench::viewer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool eventually(const std::function<bool()>& condition) {
  return QTest::qWaitFor(condition, 100'000);
}

harness::Command run_command(harness::Command flags) {
  flags.insert(flags.begin(),
               {MAZEBENCH_BIN_DIR "/mazebench-viewer", std::string(run_for_window_flag)});
  return flags;
}

class Viewer : public testing::Test {
 protected:
  Viewer() : window(run_command({"--family", "easy,hard", "--size", "8", "--solver", "astar"})) {
    window.resize(1024, 768);
    window.show();
    // Each dialog that opens gets the next answer; one with no answer is a failure.
    QObject::connect(&watch, &QTimer::timeout, [this] {
      auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      if (dialog != nullptr && answers.empty()) {
        ADD_FAILURE() << "an unexpected dialog";
        dialog->reject();
      } else if (dialog != nullptr) {
        const auto answer = answers.front();
        answers.pop_front();
        answer(*dialog);
      }
    });
    watch.start(5);
  }
  void TearDown() override { EXPECT_TRUE(answers.empty()) << "a dialog did not open"; }

  template <class Widget = QWidget>
  Widget& find(const char* name) {
    return *static_cast<Widget*>(window.findChild<QWidget*>(name));
  }
  QWidget& view() { return find("explorer"); }
  Panes& panes() { return static_cast<ExploreTab*>(view().parent())->explorer().panes(); }
  Placement placement(std::size_t pane) { return panes().layout().at(pane).maze; }
  static QPoint point(Position at) { return QPointF(at.x, at.y).toPoint(); }
  const Playback& playback() {
    EXPECT_TRUE(eventually([&] { return !panes().playback.searches.is_pending(); }));
    return panes().playback;
  }
  std::string tiles() { return maze_text(playback().searches.problem); }
  std::vector<std::string> solvers() {
    std::vector<std::string> names;
    for (const PaneSearch& pane : playback().searches.panes) {
      names.push_back(pane.solver);
    }
    return names;
  }
  QAction& action(const QString& text) {
    const QList<QAction*> all = window.findChildren<QAction*>();
    return **std::ranges::find(all, text, &QAction::text);
  }
  QPoint at(Cell cell, std::size_t pane = 0) { return point(placement(pane).box(cell).centre()); }
  Colour colour_in(Cell cell, std::size_t pane) {
    const QRectF box = qt(placement(pane).box(cell));
    return view().grab().toImage().pixel(
        (box.bottomLeft() + QPointF(box.width() / 4, -box.height() / 8)).toPoint());
  }

  void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(&window, code, modifiers);
  }
  void click(const char* name) { QTest::mouseClick(&find(name), Qt::LeftButton, {}, {8, 10}); }
  void click_button(const QString& text) {
    QWidget* const button = qobject_cast<QToolButton*>(action(text).associatedObjects().back());
    QTest::mouseClick(button, Qt::LeftButton);
  }
  void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mousePress(&view(), button, {}, from);
    QTest::mouseMove(&view(), to);
    QTest::mouseRelease(&view(), button, {}, to);
  }
  static void choose(QComboBox& box, int index) {
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
  }
  void drop(const std::string& name, std::string_view content) {
    shell.write(name, content);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(shell.path(name).string()))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &event);
    QApplication::processEvents();
  }

  void will_press(QMessageBox::StandardButton button, const std::string& text = "") {
    answers.emplace_back([=](QDialog& dialog) {
      auto& box = dynamic_cast<QMessageBox&>(dialog);
      EXPECT_THAT(box.text().toStdString(), HasSubstr(text));
      QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
  }
  void will_name(const std::string& name) {
    answers.emplace_back([path = qt(shell.path(name).string())](QDialog& dialog) {
      dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
      dialog.accept();
    });
  }

  tests::Shell shell;
  Window window;
  std::deque<std::function<void(QDialog&)>> answers;
  QTimer watch;
};

TEST_F(Viewer, TheMouseDrawsErasesAndMovesTheEndsInAnyPane) {
  drop("m.txt", "10000\n00000\n00002\n");
  drag(at({2, 0}), at({2, 2}));
  EXPECT_EQ(tiles(), "1 0 3 0 0\n0 0 3 0 0\n0 0 3 0 2\n");
  click_button("Erase");
  QTest::mouseClick(&view(), Qt::LeftButton, {}, at({2, 1}, 1));
  click_button("Start");
  QTest::mouseClick(&view(), Qt::LeftButton, {}, at({0, 2}, 2));
  key(Qt::Key_2);
  QTest::mouseClick(&view(), Qt::LeftButton, {}, at({4, 0}));
  EXPECT_EQ(tiles(), "0 0 3 0 2\n0 0 0 0 0\n1 0 3 0 0\n");
  key(Qt::Key_Delete);
  EXPECT_EQ(tiles(), "0 0 0 0 2\n0 0 0 0 0\n1 0 0 0 0\n");
  for (int i = 0; i < 5; ++i) {
    key(Qt::Key_Z, Qt::ControlModifier);
  }
  key(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_EQ(tiles(), "1 0 3 0 0\n0 0 3 0 0\n0 0 3 0 2\n");
}

TEST_F(Viewer, KeysAndTheTimelineMoveOneClockThatThePanesShow) {
  drop("m.txt", "10002\n03333\n00000\n");
  playback();
  key(Qt::Key_Right);
  key(Qt::Key_Right);
  key(Qt::Key_Right);
  key(Qt::Key_Left);
  EXPECT_EQ(playback().now(), 2);
  EXPECT_EQ(colour_in({2, 0}, 2), colours::open);
  EXPECT_EQ(colour_in({3, 0}, 2), colours::paper);
  key(Qt::Key_End);
  EXPECT_EQ(colour_in({2, 0}, 0), colours::path);
  EXPECT_EQ(colour_in({0, 2}, 0), colours::closed);
  EXPECT_EQ(colour_in({0, 2}, 2), colours::paper);

  key(Qt::Key_C);
  EXPECT_EQ(playback().end(), 4 * 15 + 5 + 1);
  QTest::mouseClick(&find("timeline"), Qt::LeftButton);
  EXPECT_NEAR(static_cast<double>(playback().now()), 33, 1);
  for (int i = 0; i < 4; ++i) {
    key(Qt::Key_Up);
  }
  key(Qt::Key_Space);
  EXPECT_TRUE(playback().is_playing());
  EXPECT_TRUE(eventually([&] { return playback().now() == playback().end(); }));
  key(Qt::Key_T);
  key(Qt::Key_Home);
  EXPECT_EQ(playback().now(), playback().end()) << "the keys belong to the other tab";
}

TEST_F(Viewer, TheRulesCanBeChosenAndDiagonalsKeepTheCostOnlyUnderACaption) {
  key(Qt::Key_D);
  EXPECT_EQ(playback().searches.rules.cost, CostModel::ten_fourteen);
  key(Qt::Key_D);
  EXPECT_EQ(playback().searches.rules, Rules{});
  action("11. A diagonal wall").trigger();
  EXPECT_EQ(playback().searches.panes[0].best.cost.whole, 38);
  choose(find<QComboBox>("corners"), 0);
  EXPECT_EQ(playback().searches.panes[0].best.cost.whole, 0);
  click_button("Diagonals");
  EXPECT_EQ(playback().searches.rules,
            (Rules{Moves::four, Corners::avoid, CostModel::ten_fourteen}));
}

TEST_F(Viewer, TheSolversMenuStaysOpenWhileOneToFourAreTicked) {
  auto& menu = find<QMenu>("solvers");
  menu.popup({20, 20});
  for (const char* name : {"dfs", "greedy", "lee-naive", "lee-bfs", "astar", "dfs", "bfs"}) {
    const QPoint item = menu.actionGeometry(&action(name)).center();
    menu.setActiveAction(&action(name));
    QTest::mouseClick(&menu, Qt::LeftButton, {}, item);
    EXPECT_TRUE(menu.isVisible()) << name;
  }
  menu.close();
  EXPECT_THAT(solvers(), ElementsAre("dfs", "bfs"));
}

TEST_F(Viewer, AClickOnAHeuristicChangesItOrItsWeight) {
  for (const char* item : {"euclidean", "weight 1.5"}) {
    QTest::mouseClick(&view(), Qt::LeftButton, {}, point(panes().layout()[2].title.centre()));
    auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> items = menu->actions();
    (*std::ranges::find(items, item, &QAction::text))->trigger();
    menu->close();
  }
  EXPECT_THAT(solvers(), ElementsAre("lee-naive", "lee-bfs", "astar:h=euclidean:w=1.5"));
}

TEST_F(Viewer, ALessonsRulesAndSolversEndWithIt) {
  key(Qt::Key_7, Qt::ControlModifier);
  key(Qt::Key_8, Qt::ControlModifier);
  EXPECT_EQ(playback().searches.panes.size(), 2);
  action("easy").trigger();
  EXPECT_EQ(playback().searches.panes.size(), 3);
  EXPECT_EQ(playback().searches.rules, Rules{});
}

TEST_F(Viewer, ALessonThatIsDrawnOnAndSavedOpensAsItWas) {
  key(Qt::Key_7, Qt::ControlModifier);
  key(Qt::Key_5);
  QTest::mouseClick(&view(), Qt::LeftButton, {}, at({6, 0}));
  EXPECT_EQ(colour_in({6, 0}, 1), terrain_colour(5));
  const std::string caption = panes().caption;
  will_name("mine.png");
  will_press(QMessageBox::Ok, "cannot write png");
  key(Qt::Key_S, Qt::ControlModifier);
  will_name("mine.txt");
  key(Qt::Key_S, Qt::ControlModifier);
  action("easy").trigger();
  drop("again.txt", shell.read("mine.txt"));
  EXPECT_EQ(playback().searches.problem.maze->weight({6, 0}), 5);
  EXPECT_EQ(playback().searches.rules.moves, Moves::eight);
  EXPECT_THAT(solvers(), ElementsAre("astar", "astar:h=manhattan"));
  EXPECT_EQ(panes().caption, caption);
}

TEST_F(Viewer, EveryActionHasItsKeys) {
  for (const ExplorerAction& each : explorer_actions()) {
    EXPECT_EQ(QKeySequence::listToString(action(qt(each.label)).shortcuts()), qt(each.keys));
  }
}

TEST_F(Viewer, TerrainKeepsItsColourUnderClosedCellsAndThePath) {
  key(Qt::Key_4, Qt::ControlModifier);
  key(Qt::Key_End);
  EXPECT_EQ(colour_in({4, 3}, 0), terrain_colour(5));
  EXPECT_EQ(colour_in({4, 1}, 0), terrain_colour(5));
  EXPECT_EQ(colour_in({2, 3}, 0), colours::path);
  key(Qt::Key_9, Qt::ControlModifier);
  key(Qt::Key_End);
  EXPECT_EQ(colour_in({1, 2}, 0), colours::closed);
  EXPECT_EQ(colour_in({9, 2}, 0), colours::closed_from_goal);
}

TEST_F(Viewer, ALargeMazeIsSearchedOnTheWorkerWhileItIsEdited) {
  drop("m.txt", maze_text(generate_family("hard", {129, 129}, 1)));
  key(Qt::Key_Delete);
  const Searches searches = playback().searches;
  const Cell way = searches.problem.goal - searches.problem.start;
  for (const PaneSearch& pane : searches.panes) {
    EXPECT_EQ(pane.length.moves, std::abs(way.x) + std::abs(way.y));
  }
}

TEST(ViewerExport, ItReplacesAnExportButNoOtherFileUnlessItIsForced) {
  const tests::Shell shell;
  shell.write("maze.txt", "12\n");
  shell.run("mazebench verify maze.txt -o r.json");
  for (const auto& [input, name] : {std::pair<std::string, std::string>{"maze.txt", "maze.svg"},
                                    {"maze.txt", "maze.png"},
                                    {"maze.txt", "maze.pdf"},
                                    {"maze.txt", "maze.gif"},
                                    {"r.json", "report.html"}}) {
    const std::string command = fmt::format("mazebench-viewer {} --export . --format {}", input,
                                            name.substr(name.find('.') + 1));
    shell.write(name, "a worksheet");
    EXPECT_EQ(shell.run(command).exit_code, 2);
    EXPECT_EQ(shell.read(name), "a worksheet");
    EXPECT_EQ(shell.run(fmt::format("{0} --force && {0}", command)).exit_code, 0) << name;
  }
}

TEST(ViewerExport, NoFailureExitsWithZero) {
  const tests::Shell shell;
  const std::string command = "mazebench-viewer easy --export . --format svg ";
  EXPECT_EQ(shell.run(command + "--program no-such-command").exit_code, 2);
  EXPECT_EQ(shell.run(command + "--program 'sleep 60' --timeout 0.1").exit_code, 1);
  EXPECT_THAT(shell.read("easy.svg"), HasSubstr("0.1"));
  shell.write("gives-up", "mazebench serve astar | sed -u '/^[0-9]/d; s/^end$/none\\nend/'");
  EXPECT_THAT(shell.run(command + "--program 'sh gives-up' 2>&1; echo exit $?").out,
              testing::AllOf(HasSubstr("says there is no path"), HasSubstr("exit 1")));
  if (std::filesystem::exists("/dev/full")) {
    EXPECT_EQ(shell.run(command + ">/dev/full").exit_code, 2);
  }
}

TEST_F(Viewer, AProgramComesFromTheMenuAndAKeyStartsItAgain) {
  shell.write("p.sh", "exit 3");
  answers.emplace_back([&](QDialog& dialog) {
    dialog.findChild<QLineEdit*>("program")->setText(qt("mine=sh " + shell.path("p.sh").string()));
    QTest::keyClick(&dialog, Qt::Key_Return);
  });
  key(Qt::Key_P, Qt::ControlModifier);
  EXPECT_THAT(playback().searches.panes.at(3).fault, HasSubstr("code 3"));
  shell.write("p.sh", "exit 4");
  key(Qt::Key_R);
  EXPECT_THAT(playback().searches.panes.at(3).fault, HasSubstr("code 4"));
  key(Qt::Key_3, Qt::ControlModifier);
  EXPECT_THAT(solvers(), ElementsAre("dfs", "bfs", "mine"));
  will_name("m.txt");
  key(Qt::Key_S, Qt::ControlModifier);
  EXPECT_THAT(shell.read("m.txt"), HasSubstr("solvers: dfs, bfs\n"));
}

TEST_F(Viewer, TheCounterexampleOfACheckOpensUnderItsRulesWithTheAnswerBesideTheBest) {
  shell.run(
      "mazebench check --moves 8 --program 'mazebench serve astar-manhattan' "
      "--promise cheapest --view v.txt");
  drop("failure.txt", shell.read("v.txt"));
  const Searches searches = playback().searches;
  EXPECT_EQ(searches.rules.moves, Moves::eight);
  ASSERT_THAT(solvers(), ElementsAre(testing::EndsWith("(saved)"), "astar"));
  EXPECT_THAT(searches.panes[0].fault, HasSubstr("promises the cheapest path but pays"));
  EXPECT_FALSE(searches.panes[0].recording->expansions.empty());
  EXPECT_EQ(searches.panes[1].length.cost, searches.panes[0].best.cost);
  key(Qt::Key_D);
  EXPECT_THAT(playback().searches.panes[0].skipped, HasSubstr("as they were saved"));
  action("easy").trigger();
  EXPECT_THAT(solvers(), ElementsAre("lee-naive", "lee-bfs", "astar"));
}

TEST_F(Viewer, ABarOfAFileThatHasChangedOpensNothing) {
  shell.write("m.txt", "102\n");
  drop("r.json", shell.run("mazebench verify \"$PWD/m.txt\" -o -").out);
  shell.write("m.txt", "201\n");
  auto& chart = find<ChartView>("chart");
  chart.grab();
  will_press(QMessageBox::Ok, "has changed");
  QTest::mouseClick(&chart, Qt::LeftButton, {}, point(chart.areas.back().box.centre()));
  EXPECT_FALSE(view().isVisible());
}

TEST_F(Viewer, ZoomAndPanMoveEveryPaneAndDrawNothing) {
  key(Qt::Key_0);  // which waits for the window to be laid out
  const std::string before = tiles();
  const double cell = placement(0).cell;
  QWheelEvent wheel(at({15, 10}), {}, {}, {0, 720}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&view(), &wheel);
  EXPECT_GT(placement(2).cell, 3 * cell);
  const Position centre = placement(2).box({15, 10}).centre();
  drag(at({15, 10}), at({15, 10}) + QPoint(30, 20), Qt::RightButton);
  const Position moved = placement(2).box({15, 10}).centre() - centre;
  EXPECT_NEAR(moved.x, 30, 1e-6);
  EXPECT_NEAR(moved.y, 20, 1e-6);
  key(Qt::Key_0);
  EXPECT_EQ(placement(0).cell, cell);
  EXPECT_EQ(tiles(), before);
}

TEST_F(Viewer, ADrawingIsNeverLostWithoutAQuestion) {
  drop("m.txt", "10002\n");
  QTest::mouseClick(&view(), Qt::LeftButton, {}, at({2, 0}));
  will_press(QMessageBox::Cancel);
  EXPECT_FALSE(window.close());
  will_press(QMessageBox::Cancel);
  drop("other.txt", "12\n");
  will_press(QMessageBox::Save);
  answers.emplace_back([](QDialog& dialog) { dialog.reject(); });
  key(Qt::Key_1, Qt::ControlModifier);
  EXPECT_EQ(tiles(), "1 0 3 0 2\n");

  will_press(QMessageBox::Save);
  will_name("mine");
  action("hard").trigger();
  EXPECT_THAT(shell.read("mine.txt"), testing::EndsWith("\n1 0 3 0 2\n"));
  EXPECT_EQ(panes().name, "hard");
  EXPECT_TRUE(window.close());
}

TEST_F(Viewer, MazesComeFromFormsAndFromFilesThatNeedAWord) {
  const auto will_enter = [&](int width, int height) {
    answers.emplace_back([=](QDialog& dialog) {
      dialog.findChild<QSpinBox*>("width")->setValue(width);
      dialog.findChild<QSpinBox*>("height")->setValue(height);
      QTest::keyClick(&dialog, Qt::Key_Return);
    });
  };
  will_enter(3, 1);
  key(Qt::Key_N, Qt::ControlModifier);
  EXPECT_EQ(tiles(), "1 0 2\n");
  will_enter(12, 9);
  key(Qt::Key_G, Qt::ControlModifier);
  EXPECT_EQ(tiles(), maze_text(generate_family("medium", {12, 9}, 1)));

  will_press(QMessageBox::Ok, "<b>.txt:2");
  drop("<b>.txt", "1 0 0\n0 2\n");
  answers.emplace_back([](QDialog& dialog) {
    dialog.findChild<QComboBox*>("0")->setCurrentText("wall");
    QTest::keyClick(&dialog, Qt::Key_Return);
  });
  drop("course.txt", "0 1 1\n");
  EXPECT_THAT(tiles(), testing::AnyOf("3 1 2\n", "3 2 1\n"));

  answers.emplace_back([](QDialog& dialog) {
    dialog.findChild<QComboBox*>("*")->setCurrentText("wall");
    dialog.findChild<QComboBox*>("@")->setCurrentText("start");
    dialog.findChild<QComboBox*>("$")->setCurrentText("goal");
    QTest::keyClick(&dialog, Qt::Key_Return);
  });
  drop("stars.txt", "@.*\n*.$\n");
  EXPECT_EQ(tiles(), "1 0 3\n3 0 2\n");
}

TEST_F(Viewer, TheChartsAreNeverEmptyAndARunThatWasAskedForIsSavedOnRequest) {
  auto& chart = find<ChartView>("chart");
  key(Qt::Key_T);
  ASSERT_TRUE(chart.chart.has_values());
  ASSERT_TRUE(eventually([&] { return !find("progress").isVisible(); }));
  EXPECT_EQ(chart.chart.title, "Time to solve, on 8×8 mazes");
  EXPECT_FALSE(find("save results").isVisible());

  click("run");
  EXPECT_TRUE(find("progress").isVisible());
  ASSERT_TRUE(eventually([&] { return !find("progress").isVisible(); }));
  will_press(QMessageBox::Save, "results");
  will_name("r.json");
  EXPECT_TRUE(window.close());
  EXPECT_EQ(harness::parse_results("r", shell.read("r.json")).count(harness::Status::ok), 2);
}

TEST_F(Viewer, ACancelledRunEndsAtOnceAndLeavesNothingToSave) {
  key(Qt::Key_T);
  ASSERT_TRUE(eventually([&] { return !find("progress").isVisible(); }));
  click("run");
  click("run");
  EXPECT_FALSE(find("progress").isVisible());
  EXPECT_FALSE(find("save results").isVisible());
  EXPECT_TRUE(find<ChartView>("chart").chart.has_values());
}

// A copy of the window's process could inherit a lock that one of its threads holds.
TEST_F(Viewer, ARunGivesEachSolverAProcessWithoutForkingTheWindow) {
  static std::atomic<int> forks = 0;
  ASSERT_EQ(pthread_atfork([] { ++forks; }, nullptr, nullptr), 0);
  key(Qt::Key_T);
  ASSERT_TRUE(eventually([&] { return !find("progress").isVisible(); }));
  EXPECT_EQ(forks, 0);
  const harness::Results& results = find<ChartsTab>("charts").runs().back().results;
  EXPECT_EQ(results.workloads.at(0).rows.at(0).timing.value().method,
            harness::Method::process_per_sample);
}

TEST_F(Viewer, ARunShowsHowFarItHasCome) {
  ChartsTab tab(run_command({}), {});
  tab.show();
  const auto line = [&] { return tab.findChild<QProgressBar*>()->format().toStdString(); };
  EXPECT_TRUE(eventually([&] { return line().find("% ") != std::string::npos; }));
  EXPECT_THAT(line(), testing::ContainsRegex("^[0-9]+% (verifying|making|timing) "));
}

TEST_F(Viewer, ARunThatEndsWithoutResultsSaysWhy) {
  answers.emplace_back([](QDialog& dialog) {
    EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text().toStdString(),
                AllOf(HasSubstr("exited with code 2"), HasSubstr("nobody")));
    dialog.accept();
  });
  ChartsTab tab(run_command({"--solver", "nobody"}), {});
  tab.show();
  EXPECT_TRUE(eventually([&] { return answers.empty(); }));
}

TEST_F(Viewer, AChartThatWasChosenStaysWhenTheRunEnds) {
  key(Qt::Key_T);
  QTest::keyClick(&find<QComboBox>("measure"), Qt::Key_Down);
  ASSERT_TRUE(eventually([&] { return !find("progress").isVisible(); }));
  EXPECT_EQ(find<ChartView>("chart").chart.title, "Cells scanned, on 8×8 mazes");
}

TEST_F(Viewer, ACaptionIsMarkedWhileItsLessonIsChanged) {
  key(Qt::Key_7, Qt::ControlModifier);
  EXPECT_FALSE(panes().is_caption_stale);
  key(Qt::Key_D);
  EXPECT_TRUE(panes().is_caption_stale);
  key(Qt::Key_D);
  EXPECT_FALSE(panes().is_caption_stale);
}

TEST_F(Viewer, AClickOnTheLegendHidesASolverAndBringsItBack) {
  drop("r.json", shell.run("mazebench verify --family hard --size 8 -o -").out);
  auto& chart = find<ChartView>("chart");
  for (const char* first : {"lee-bfs", "lee-naive"}) {
    chart.grab();
    QTest::mouseClick(&chart, Qt::LeftButton, {}, point(chart.areas.front().box.centre()));
    EXPECT_EQ(chart.chart.series.front().solver, first);
  }
}

TEST_F(Viewer, TwoResultsFilesOfOneNameAreToldApartAndTheLastIsSavedByTheKey) {
  drop("r.json", shell.run("mazebench verify --family hard --size 8 -o -").out);
  shell.run("mkdir old && mazebench verify --family hard --size 9 -o old/r.json");
  will_name("old/r.json");
  action("Compare with other &results…").trigger();
  EXPECT_THAT(find<ChartView>("chart").chart.runs,
              ElementsAre(testing::EndsWith("/old/r.json"), "r.json"));
  will_name("copy.json");
  key(Qt::Key_S, Qt::ControlModifier);
  EXPECT_EQ(shell.read("copy.json"), shell.read("r.json"));
}

TEST_F(Viewer, ABarGivesExactValuesAndOpensItsProblem) {
  drop("r.json", shell
                     .run("mazebench verify --family easy,hard --size 8,12x9 --seed 7 --count 2 "
                          "--moves 8 -o -")
                     .out);
  auto& chart = find<ChartView>("chart");
  choose(find<QComboBox>("family"), 1);
  EXPECT_EQ(chart.chart.title, "Cells expanded, as hard mazes grow");
  choose(find<QComboBox>("size"), 1);
  chart.grab();
  const QPointF bar = qt(chart.areas.back().box).center();

  QMouseEvent hover(QEvent::MouseMove, bar, chart.mapToGlobal(bar), Qt::NoButton, {}, {});
  QApplication::sendEvent(&chart, &hover);
  EXPECT_THAT(QToolTip::text().toStdString(),
              AllOf(HasSubstr("astar on hard/12x9"), HasSubstr("over 2 problems")));
  QTest::mouseClick(&chart, Qt::LeftButton, {}, bar.toPoint());
  EXPECT_TRUE(view().isVisible());
  EXPECT_EQ(tiles(), maze_text(generate_family("hard", {12, 9}, 7)));
  EXPECT_EQ(playback().searches.rules.moves, Moves::eight);
}

TEST_F(Viewer, ThePictureIsCopiedOrSavedAndTheRaceIsSavedAsAGif) {
  key(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->image().size(), 2 * view().size());
  will_name("p.SVG");
  key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
  EXPECT_THAT(shell.read("p.SVG"), HasSubstr(">lee-naive<"));

  drop("m.txt", "10002\n");
  const Tick ticks = playback().end();
  will_name("p.gif");
  key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
  QImageReader gif(qt(shell.path("p.gif").string()));
  EXPECT_EQ(gif.imageCount(), ticks + 1);
  EXPECT_EQ(gif.loopCount(), -1);
  const QPoint middle =
      point(placement(0).box({2, 0}).centre() + 0.3 * placement(0).cell * Position{-1, 1});
  std::vector<Colour> seen;
  for (QImage frame; gif.read(&frame);) {
    if (seen.empty() || seen.back() != frame.pixel(middle)) {
      seen.push_back(frame.pixel(middle));
    }
  }
  EXPECT_THAT(seen, ElementsAre(colours::paper, colours::open, colours::closed, colours::path));
}

TEST_F(Viewer, OnAProjectorOnlyThePanesShowAndTheKeysStillWork) {
  const int type = view().fontInfo().pixelSize();
  key(Qt::Key_F5);
  QApplication::processEvents();
  EXPECT_TRUE(window.isFullScreen());
  EXPECT_GT(view().fontInfo().pixelSize(), type);
  EXPECT_GE(view().height(), window.height() - 2);
  key(Qt::Key_7, Qt::ControlModifier);
  key(Qt::Key_D);
  EXPECT_EQ(playback().searches.rules.moves, Moves::four);
  key(Qt::Key_PageDown);
  key(Qt::Key_PageDown);
  key(Qt::Key_PageUp);
  EXPECT_EQ(playback().now(), 1);
  key(Qt::Key_N);
  EXPECT_EQ(panes().name, "8. Weighted A*");

  QTest::mouseClick(&view(), Qt::LeftButton, {}, point(panes().layout()[0].title.centre()));
  ASSERT_NE(QApplication::activePopupWidget(), nullptr);
  QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
  EXPECT_TRUE(window.isFullScreen());
  key(Qt::Key_Escape);
  EXPECT_FALSE(window.isFullScreen());
  QApplication::processEvents();
  EXPECT_GT(window.menuBar()->height(), 0);
}

TEST_F(Viewer, EscapeInAListOfTheChartsClosesOnlyTheList) {
  drop("r.json", shell.run("mazebench verify --family hard --size 8 -o -").out);
  key(Qt::Key_F5);
  find<QComboBox>("measure").showPopup();
  QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
  EXPECT_FALSE(find<QComboBox>("measure").view()->isVisible());
  EXPECT_TRUE(window.isFullScreen());
}

}  // namespace
}  // namespace mazebench::viewer

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
