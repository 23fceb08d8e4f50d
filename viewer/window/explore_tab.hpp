// Draw a maze, and watch the solvers race on it.
#pragma once

#include <QElapsedTimer>
#include <QMenu>
#include <QTimer>
#include <QWidget>

#include "viewer/explore/editor.hpp"
#include "viewer/explore/scene.hpp"
#include "viewer/window/board.hpp"
#include "viewer/window/settings_bar.hpp"
#include "viewer/window/solver_menu.hpp"
#include "viewer/window/transport.hpp"

namespace mazebench::viewer {

class ExploreTab : public QWidget {
 public:
  explicit ExploreTab(Roster roster);

  // Both ask first about a drawing that is unsaved, and return false if the user keeps it.
  bool open(const Scene& scene);
  bool may_discard();

  bool save();
  void show_controls(bool are_shown);
  const Board& board() const { return *board_; }
  // The menus that mean nothing on another tab.
  QList<QMenu*> menus() const { return {solver_menu_, edit_menu_, play_menu_, zoom_menu_}; }

 private:
  Scene present_scene() const;
  bool is_caption_stale() const;
  void add_actions();
  void ask_program();
  void ask_caption();
  void change_heuristic(std::size_t pane, QPoint where);
  void show_scene(const Scene& scene);
  void restart_if(bool has_changed);
  void next_frame();
  void refresh();
  Playback& playback() { return board_->panes.playback; }

  Roster roster_;
  Editor editor_;
  std::string saved_caption_;
  Scene captioned_;     // as it was when the caption was written, opened or saved
  std::string answer_;  // the name of the scene's saved answer, if it has one
  Tick followed_ = 0;   // the last that the cameras went to
  // What a lesson's own rules and solvers replaced, to be put back after it.
  std::optional<std::pair<Rules, std::vector<std::string>>> before_lesson_;
  Recorder recorder_;
  QTimer frames_;
  QElapsedTimer since_frame_;
  SolverMenu* solver_menu_;
  QMenu* edit_menu_;
  QMenu* play_menu_;
  QMenu* zoom_menu_;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  SettingsBar* settings_;
  Board* board_;
  Transport* transport_;
};

}  // namespace mazebench::viewer
