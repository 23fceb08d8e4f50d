// The row above the panes: what a click does, and the rules.
#pragma once

#include <mazebench/rules.hpp>

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QWidget>
#include <functional>

#include "viewer/explore/editor.hpp"

namespace mazebench::viewer {

class SettingsBar : public QWidget {
 public:
  // `on_change` is for what the user does to the rules. The keys belong to the parent, so that they
  // work while the bar is hidden.
  SettingsBar(std::function<void()> on_change, QWidget* parent);

  Tool tool() const { return static_cast<Tool>(tools_->checkedId()); }
  int weight() const { return weight_->currentData().toInt(); }
  Rules rules() const;
  void set_rules(Rules rules);

  // Otherwise the cost follows the moves, as on the command line.
  void keep_cost(bool keeps) { keeps_cost_ = keeps; }

 private:
  void add_key(QAbstractButton* button, const QKeySequence& key);

  bool keeps_cost_ = false;
  QButtonGroup* tools_;
  QComboBox* weight_;
  QCheckBox* diagonals_;
  QComboBox* corners_;
  QComboBox* cost_;
};

}  // namespace mazebench::viewer
