// The menus that choose the solvers, and an A*'s heuristic.
#pragma once

#include <QMenu>
#include <functional>
#include <string>
#include <vector>

#include "algorithms/astar_variants.hpp"
#include "viewer/explore/roster.hpp"

namespace mazebench::viewer {

// Stays open while solvers are ticked.
class SolverMenu : public QMenu {
 public:
  // `on_change` is for what the user ticks.
  SolverMenu(const Roster& roster, std::function<void()> on_change, QWidget* parent);

  // From one to `most_panes`.
  const std::vector<std::string>& solvers() const { return solvers_; }
  void set_solvers(std::vector<std::string> solvers);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void list(const std::string& name);
  bool tick_active();

  const Roster& roster_;
  std::function<void()> on_change_;
  std::vector<std::string> solvers_;
  std::vector<std::string> listed_;  // one for each action above the separator
  QAction* separator_;
};

// Opens at that point of the screen, and hands `choose` the name of the solver that is picked.
void offer_heuristics(QWidget* parent, QPoint where, algorithms::AStarSettings now, Rules rules,
                      const std::function<void(const std::string&)>& choose);

}  // namespace mazebench::viewer
