// The explorer with its controls: the menus, the bar of tools and rules, and the bar of the clock.
#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <map>
#include <string>
#include <string_view>

#include "viewer/programs.hpp"
#include "viewer/window/dialogs.hpp"
#include "viewer/window/explorer_view.hpp"

namespace mazebench::viewer {

class ExploreTab : public QWidget {
 public:
  explicit ExploreTab(Programs programs);

  Explorer& explorer() { return explorer_; }
  void refresh() { view_->refresh(); }
  // Asks about a drawing that is unsaved, and returns false if the user keeps it.
  bool may_discard();
  bool save();
  // "Solvers", and those that `explorer_actions` names.
  QMenu& menu(std::string_view name) { return *menus_.at(name); }

 private:
  // The signal makes the change, and then all is shown again.
  template <class Control>
  Control* on(Control* control, auto signal, const auto& change) {
    connect(control, signal, this, change);
    connect(control, signal, this, &ExploreTab::refresh);
    return control;
  }
  QAction* add_command(QMenu& menu, const QString& text, const QString& keys,
                       const std::function<void()>& change);
  void add_menus();
  void list_solvers();
  QToolBar* make_settings_bar();
  QToolBar* make_playback_bar();
  void show_state();

  Programs programs_;
  Explorer explorer_{[this] { return may_discard(); }};
  ExplorerView* view_ = new ExplorerView(explorer_, [this] { show_state(); });
  std::map<std::string_view, QMenu*> menus_;
  std::map<std::string_view, QAction*> actions_;
  std::map<std::string, QAction*> solver_actions_;
  QComboBox* corners_ = make<QComboBox>("corners");
  QComboBox* cost_ = make<QComboBox>("cost");
  QComboBox* clock_ = make<QComboBox>("clock");
  QSlider* timeline_ = make<QSlider>("timeline");
  QSlider* speed_ = make<QSlider>("speed");
  QLabel* speed_label_ = new QLabel;
};

}  // namespace mazebench::viewer
