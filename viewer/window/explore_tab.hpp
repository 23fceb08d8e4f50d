// The explorer with its controls: the menus, the bar of tools and rules, and the bar of the clock.
#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QRadioButton>
#include <QSlider>
#include <QWidget>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/programs.hpp"
#include "viewer/window/explorer_view.hpp"

namespace mazebench::viewer {

class ExploreTab : public QWidget {
 public:
  ExploreTab(Registry registry, Programs programs);

  Explorer& explorer() { return explorer_; }
  void refresh() { view_->refresh(); }
  // Asks about a drawing that is unsaved, and returns false if the user keeps it.
  bool may_discard();
  bool save();
  void show_controls(bool are_shown);
  // "Solvers", and those that `explorer_actions` names.
  QMenu& menu(std::string_view name) { return *menus_.at(name); }

 private:
  void add_menus();
  QAction* add_command(QMenu& menu, const QString& text, const QString& keys,
                       const std::function<void()>& change);
  void list_solvers();
  QWidget* make_settings_bar();
  QWidget* make_playback_bar();
  void show_state();
  // A function that does this and then refreshes.
  template <class Change>
  auto refreshing(Change change) {
    return [this, change](int value) {
      change(value);
      refresh();
    };
  }

  Registry registry_;
  Programs programs_;
  Explorer explorer_;
  ExplorerView* view_;
  std::map<std::string_view, QMenu*> menus_;
  std::map<std::string_view, QAction*> actions_;
  std::map<std::string, QAction*> solver_actions_;
  std::vector<QRadioButton*> tools_;
  std::vector<QWidget*> bars_;
  QCheckBox* diagonals_;
  QComboBox* corners_;
  QComboBox* cost_;
  QSlider* timeline_;
  QSlider* speed_;
  QLabel* speed_label_;
  QComboBox* clock_;
};

}  // namespace mazebench::viewer
