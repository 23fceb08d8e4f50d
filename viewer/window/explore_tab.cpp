#include "viewer/window/explore_tab.hpp"

#include <QVBoxLayout>
#include <utility>

#include "harness/system/disk.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

constexpr std::string_view first_preset = "easy";
constexpr std::chrono::milliseconds frame(16);
// A small maze is recorded within this, so that the panes do not blink while it is drawn on.
constexpr std::chrono::milliseconds patience(8);

}  // namespace

ExploreTab::ExploreTab()
    : editor_(preset_scene(first_preset).problem),
      edit_menu_(new QMenu("&Edit", this)),
      play_menu_(new QMenu("&Play", this)),
      zoom_menu_(new QMenu("&Zoom", this)),
      settings_(new SettingsBar([this] { restart_if(true); })),
      board_(make<Board>("board")),
      transport_(new Transport(playback(), *play_menu_, [this] { refresh(); })) {
  auto* const column = new QVBoxLayout(this);
  column->addWidget(settings_);
  column->addWidget(board_, 1);
  column->addWidget(transport_);
  board_->setMinimumSize(480, 320);
  board_->setCursor(Qt::CrossCursor);
  board_->on_press = [this](Cell cell) { restart_if(editor_.press(settings_->tool(), cell)); };
  board_->on_drag = [this](Cell cell) { restart_if(editor_.drag(cell)); };
  board_->on_release = [this] { editor_.release(); };
  frames_.setInterval(frame);
  connect(&frames_, &QTimer::timeout, this, [this] { next_frame(); });
  add_actions();
  show_scene(preset_scene(first_preset));
}

void ExploreTab::add_actions() {
  undo_ = add_action(*edit_menu_, "&Undo", {QKeySequence::Undo},
                     [this] { restart_if(editor_.undo()); });
  redo_ = add_action(*edit_menu_, "&Redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}},
                     [this] { restart_if(editor_.redo()); });
  add_action(*edit_menu_, "&Clear the walls", {Qt::Key_Delete},
             [this] { restart_if(editor_.clear()); });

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
  if (!may_discard()) {
    return false;
  }
  show_scene(scene);
  return true;
}

bool ExploreTab::may_discard() {
  return !editor_.is_unsaved() ||
         ask_to_save(this, "Save the maze that you drew?", [this] { return save(); });
}

bool ExploreTab::save() {
  return save_as(this, "Save the maze", "maze.txt", {"Tile files (*.txt)"},
                 [this](const std::string& path) {
                   harness::write_file(path, maze_text(editor_.problem()));
                   editor_.mark_saved();
                 });
}

void ExploreTab::show_scene(const Scene& scene) {
  editor_ = Editor(scene.problem);
  if (const auto before = std::exchange(before_lesson_, std::nullopt)) {
    settings_->set_rules(before->first);
    settings_->set_solvers(before->second);
  }
  if (!scene.point.empty()) {
    before_lesson_.emplace(settings_->rules(), settings_->solvers());
  }
  if (scene.rules) {
    settings_->set_rules(*scene.rules);
  }
  if (!scene.solvers.empty()) {
    settings_->set_solvers(scene.solvers);
  }
  board_->panes.name = scene.name;
  board_->panes.point = scene.point;
  board_->panes.camera = {};
  playback().seek(0);
  restart_if(true);
}

void ExploreTab::restart_if(bool has_changed) {
  if (has_changed) {
    recorder_.start(editor_.problem(), settings_->rules(), settings_->solvers());
    playback().restart(recorder_.race(patience));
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
  undo_->setEnabled(editor_.can_undo());
  redo_->setEnabled(editor_.can_redo());
  transport_->refresh();
  board_->update();
}

}  // namespace mazebench::viewer
