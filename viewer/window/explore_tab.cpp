#include "viewer/window/explore_tab.hpp"

#include <QInputDialog>
#include <QVBoxLayout>
#include <utility>

#include "harness/system/disk.hpp"
#include "harness/text/formats.hpp"
#include "viewer/explore/saved_answer.hpp"
#include "viewer/window/maze_dialogs.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

constexpr std::string_view first_preset = "easy";
constexpr std::chrono::milliseconds frame_interval(16);
// A small maze is recorded within this, so that the panes do not blink while it is drawn on.
constexpr std::chrono::milliseconds patience(8);

}  // namespace

ExploreTab::ExploreTab(Roster roster)
    : roster_(std::move(roster)),
      editor_(preset_scene(first_preset).problem),
      solver_menu_(new SolverMenu(
          roster_, [this] { restart_if(true); }, this)),
      edit_menu_(new QMenu("&Edit", this)),
      play_menu_(new QMenu("&Play", this)),
      zoom_menu_(new QMenu("&Zoom", this)),
      settings_(new SettingsBar([this] { restart_if(true); }, this)),
      board_(make<Board>("board")),
      transport_(new Transport(playback(), *play_menu_, [this] { refresh(); })) {
  auto* const column = new QVBoxLayout(this);
  column->addWidget(settings_);
  column->addWidget(board_, 1);
  column->addWidget(transport_);
  board_->setMinimumSize(480, 320);
  board_->setCursor(Qt::CrossCursor);
  board_->on_press = [this](Cell cell) {
    restart_if(editor_.press(settings_->tool(), cell, settings_->weight()));
  };
  board_->on_heuristic = [this](std::size_t pane, QPoint where) { change_heuristic(pane, where); };
  board_->on_drag = [this](Cell cell) { restart_if(editor_.drag(cell)); };
  board_->on_release = [this] { editor_.release(); };
  frames_.setInterval(frame_interval);
  connect(&frames_, &QTimer::timeout, this, [this] { next_frame(); });
  add_actions();
  solver_menu_->set_solvers(solver_names(roster_.registry(), {}, {}));
  show_scene(preset_scene(first_preset));
}

void ExploreTab::add_actions() {
  add_action(*solver_menu_, "Add a &program…", {{"Ctrl+P"}}, [this] { ask_program(); });
  add_action(*solver_menu_, "Start the programs &again", {Qt::Key_R}, [this] {
    roster_.reload();
    restart_if(true);
  });

  undo_ = add_action(*edit_menu_, "&Undo", {QKeySequence::Undo},
                     [this] { restart_if(editor_.undo()); });
  redo_ = add_action(*edit_menu_, "&Redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}},
                     [this] { restart_if(editor_.redo()); });
  add_action(*edit_menu_, "&Clear the maze", {Qt::Key_Delete},
             [this] { restart_if(editor_.clear()); });
  add_action(*edit_menu_, "C&aption…", {}, [this] { ask_caption(); });

  add_action(*zoom_menu_, "&In", {Qt::Key_Plus, Qt::Key_Equal}, [this] { board_->zoom(1.5); });
  add_action(*zoom_menu_, "&Out", {Qt::Key_Minus}, [this] { board_->zoom(1 / 1.5); });
  add_action(*zoom_menu_, "&Whole maze", {Qt::Key_0}, [this] { board_->zoom(0); });
  zoom_menu_->addSeparator();
  for (const auto& [way, share] : {std::pair<QString, QPointF>{"Left", {0.25, 0}},
                                   {"Right", {-0.25, 0}},
                                   {"Up", {0, 0.25}},
                                   {"Down", {0, -0.25}}}) {
    add_action(*zoom_menu_, "Pan " + way.toLower(), {{"Shift+" + way}},
               [this, by = share] { board_->pan(by); });
  }
}

bool ExploreTab::open(const Scene& scene) {
  require_room(scene.solvers);
  if (!may_discard()) {
    return false;
  }
  show_scene(scene);
  return true;
}

bool ExploreTab::may_discard() {
  return (!editor_.is_unsaved() && board_->panes.caption == saved_caption_) ||
         ask_to_save(this, "Save the maze that you drew?", [this] { return save(); });
}

Scene ExploreTab::present_scene() const {
  Scene scene{"", editor_.problem(), settings_->rules(), solver_menu_->solvers(),
              board_->panes.caption};
  // A file never names a program.
  std::erase_if(scene.solvers, [this](const std::string& name) { return roster_.is_guest(name); });
  return scene;
}

// More panes leave a caption true.
bool ExploreTab::is_caption_stale() const {
  const Scene now = present_scene();
  const auto& [maze, start, goal] = captioned_.problem;
  const auto has_pane = [&](const std::string& name) {
    return std::ranges::count(now.solvers, name) > 0;
  };
  return !now.caption.empty() &&
         (now.problem.maze != maze || now.problem.start != start || now.problem.goal != goal ||
          now.rules != captioned_.rules || !std::ranges::all_of(captioned_.solvers, has_pane));
}

bool ExploreTab::save() {
  const Scene scene = present_scene();
  return save_as(this, "Save the maze", "maze.txt", {"Mazes (*.txt)"},
                 [&](const std::string& path) {
                   harness::require_format("text", path);
                   harness::write_file(path, scene_text(scene));
                   editor_.mark_saved();
                   saved_caption_ = scene.caption;
                   captioned_ = scene;
                   refresh();
                 });
}

void ExploreTab::show_controls(bool are_shown) {
  settings_->setVisible(are_shown);
  transport_->setVisible(are_shown);
  layout()->setContentsMargins(QMargins() + (are_shown ? 9 : 0));
}

void ExploreTab::ask_program() {
  if (const std::optional<harness::Program> program = viewer::ask_program(this)) {
    const std::string name = roster_.invite(*program);
    std::vector<std::string> solvers = solver_menu_->solvers();
    std::erase(solvers, name);
    solvers.resize(std::min(solvers.size(), most_panes - 1));
    solvers.push_back(name);
    solver_menu_->set_solvers(solvers);
    restart_if(true);
  }
}

void ExploreTab::ask_caption() {
  bool is_accepted = false;
  const QString text = QInputDialog::getMultiLineText(
      this, "Caption", "It is saved with the maze. A cell that is written as (3, 4) is marked.",
      qt(board_->panes.caption), &is_accepted);
  if (is_accepted) {
    board_->panes.caption = text.simplified().toStdString();
    settings_->keep_cost(!board_->panes.caption.empty());
    captioned_ = present_scene();
    refresh();
  }
}

void ExploreTab::change_heuristic(std::size_t pane, QPoint where) {
  offer_heuristics(this, where, *playback().race().lanes[pane].estimate, settings_->rules(),
                   [this, pane](const std::string& name) {
                     std::vector<std::string> solvers = solver_menu_->solvers();
                     solvers.at(pane) = name;
                     solver_menu_->set_solvers(solvers);
                     restart_if(true);
                   });
}

void ExploreTab::show_scene(const Scene& scene) {
  editor_ = Editor(scene.problem);
  const std::vector<std::string> racing = solver_menu_->solvers();
  if (const auto before = std::exchange(before_lesson_, std::nullopt)) {
    settings_->set_rules(before->first);
    solver_menu_->set_solvers(before->second);
  }
  if (!scene.caption.empty()) {
    before_lesson_.emplace(settings_->rules(), solver_menu_->solvers());
  }
  if (scene.rules) {
    settings_->set_rules(*scene.rules);
  }
  // A saved answer comes and goes with its maze. A program keeps its pane, where there is room.
  roster_.dismiss(answer_);
  std::vector<std::string> solvers =
      scene.solvers.empty() ? solver_menu_->solvers() : scene.solvers;
  std::erase(solvers, std::exchange(answer_, ""));
  if (solvers.empty()) {
    solvers = solver_names(roster_.registry(), {}, settings_->rules());
  }
  if (scene.answer) {
    answer_ = invite_answer(roster_, scene);
    solvers.insert(solvers.begin(), answer_);
    solvers.resize(std::min(solvers.size(), most_panes));
  }
  for (const std::string& name : racing) {
    if (roster_.is_guest(name) && std::ranges::count(solvers, name) == 0 &&
        solvers.size() < most_panes) {
      solvers.push_back(name);
    }
  }
  solver_menu_->set_solvers(solvers);
  settings_->keep_cost(!scene.caption.empty());
  saved_caption_ = scene.caption;
  board_->panes.name = scene.name;
  board_->panes.caption = scene.caption;
  board_->panes.cameras = {};
  captioned_ = present_scene();
  playback().set_clock(first_clock(roster_.registry(), solver_menu_->solvers()));
  playback().seek(0);
  restart_if(true);
}

void ExploreTab::restart_if(bool has_changed) {
  if (has_changed) {
    recorder_.start(editor_.problem(), settings_->rules(), roster_, solver_menu_->solvers());
    playback().restart(recorder_.race(patience));
    followed_ = playback().now();  // the view must not move under the pen
    refresh();
  }
}

void ExploreTab::next_frame() {
  const double seconds = static_cast<double>(since_frame_.restart()) / 1000;
  if (playback().race().is_pending()) {
    Race latest = recorder_.race();
    const auto pending = [](const Race& race) {
      return std::ranges::count_if(race.lanes, &Lane::is_pending);
    };
    if (pending(latest) == pending(playback().race())) {
      return;
    }
    playback().update(std::move(latest));
    followed_ = playback().now();
  }
  playback().advance(seconds);
  refresh();
}

void ExploreTab::refresh() {
  if (!playback().is_playing() && !playback().race().is_pending()) {
    frames_.stop();
  } else if (!frames_.isActive()) {
    frames_.start();
    since_frame_.start();
  }
  if (std::exchange(followed_, playback().now()) != playback().now()) {
    board_->follow();
  }
  board_->panes.is_caption_stale = is_caption_stale();
  undo_->setEnabled(editor_.can_undo());
  redo_->setEnabled(editor_.can_redo());
  transport_->refresh();
  board_->update();
}

}  // namespace mazebench::viewer
