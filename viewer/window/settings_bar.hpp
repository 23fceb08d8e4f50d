// The row above the panes: what a click does, the rules and the solvers.
#pragma once

#include <mazebench/rules.hpp>

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QWidget>
#include <functional>
#include <string>
#include <vector>

#include "viewer/explore/editor.hpp"

namespace mazebench::viewer {

class SettingsBar : public QWidget {
 public:
  // `on_change` is for what the user does to the rules or the solvers.
  explicit SettingsBar(std::function<void()> on_change);

  Tool tool() const { return static_cast<Tool>(tools_->checkedId()); }
  Rules rules() const;
  const std::vector<std::string>& solvers() const { return solvers_; }

  void set_rules(Rules rules);
  void set_solvers(std::vector<std::string> solvers);

 private:
  QWidget* make_solver_button();

  std::function<void()> on_change_;
  QButtonGroup* tools_;
  QCheckBox* diagonals_;
  QComboBox* corners_;
  QComboBox* cost_;
  QMenu* solver_menu_;
  std::vector<std::string> solvers_;
};

}  // namespace mazebench::viewer
