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
#include "viewer/window/transport.hpp"

namespace mazebench::viewer {

class ExploreTab : public QWidget {
 public:
  ExploreTab();

  // Both ask first about a drawing that is unsaved, and return false if the user keeps it.
  bool open(const Scene& scene);
  bool may_discard();

  bool save();
  const Board& board() const { return *board_; }
  // The menus that mean nothing on another tab.
  QList<QMenu*> menus() const { return {edit_menu_, play_menu_, zoom_menu_}; }

 private:
  void add_actions();
  void show_scene(const Scene& scene);
  void restart_if(bool has_changed);
  void next_frame();
  void refresh();
  Playback& playback() { return board_->panes.playback; }

  Editor editor_;
  // What a lesson's own rules and solvers replaced, to be put back after it.
  std::optional<std::pair<Rules, std::vector<std::string>>> before_lesson_;
  Recorder recorder_;
  QTimer frames_;
  QElapsedTimer since_frame_;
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
