#include "viewer/window/solver_menu.hpp"

#include <QKeyEvent>
#include <algorithm>

#include "viewer/explore/race.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {

SolverMenu::SolverMenu(const Roster& roster, std::function<void()> on_change, QWidget* parent)
    : QMenu("&Solvers", parent),
      roster_(roster),
      on_change_(std::move(on_change)),
      separator_(addSeparator()) {
  setObjectName("solvers");
  setToolTipsVisible(true);
  // A variant of A* is listed only while it has a pane.
  connect(this, &QMenu::aboutToShow, this, [this] {
    qDeleteAll(actions().first(static_cast<qsizetype>(listed_.size())));
    listed_.clear();
    set_solvers(solvers_);
  });
}

void SolverMenu::list(const std::string& name) {
  if (std::ranges::count(listed_, name) > 0) {
    return;
  }
  listed_.push_back(name);
  auto* const action = new QAction(qt(name).replace("&", "&&"), this);
  action->setCheckable(true);
  if (const Solver* const solver = roster_.registry().find(name)) {
    action->setToolTip(as_html(solver->summary));
  }
  insertAction(separator_, action);
  connect(action, &QAction::triggered, this, [this, name] {
    std::vector<std::string> next = solvers_;
    if (const auto found = std::ranges::find(next, name); found != next.end()) {
      next.erase(found);
    } else {
      next.push_back(name);
    }
    set_solvers(next);
    on_change_();
  });
}

void SolverMenu::set_solvers(std::vector<std::string> solvers) {
  solvers_ = std::move(solvers);
  for (const std::vector<std::string>& names : {roster_.names(), solvers_}) {
    for (const std::string& name : names) {
      list(name);
    }
  }
  for (std::size_t i = 0; i < listed_.size(); ++i) {
    const bool is_shown = std::ranges::count(solvers_, listed_[i]) > 0;
    QAction* const action = actions().at(static_cast<qsizetype>(i));
    action->setChecked(is_shown);
    action->setEnabled(is_shown ? solvers_.size() > 1 : solvers_.size() < most_panes);
  }
}

bool SolverMenu::tick_active() {
  QAction* const action = activeAction();
  if (action == nullptr || !action->isCheckable() || !action->isEnabled()) {
    return false;
  }
  action->trigger();
  return true;
}

void SolverMenu::mouseReleaseEvent(QMouseEvent* event) {
  if (actionAt(event->pos()) != activeAction() || !tick_active()) {
    QMenu::mouseReleaseEvent(event);
  }
}

void SolverMenu::keyPressEvent(QKeyEvent* event) {
  const bool is_tick = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return;
  if (!is_tick || !tick_active()) {
    QMenu::keyPressEvent(event);
  }
}

void offer_heuristics(QWidget* parent, QPoint where, algorithms::AStarSettings now, Rules rules,
                      const std::function<void(const std::string&)>& choose) {
  auto* const menu = new QMenu(parent);
  menu->setObjectName("heuristics");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const auto offer = [&](const std::string& text, algorithms::AStarSettings settings, bool is_now) {
    QAction* const action =
        add_action(*menu, qt(text), {}, [=] { choose(algorithms::astar_name(settings)); });
    action->setCheckable(true);
    action->setChecked(is_now);
  };
  for (const auto& [name, heuristic] : algorithms::heuristics) {
    offer(fmt::format("{}{}", name, is_admissible(heuristic, rules) ? "" : " (not admissible)"),
          {heuristic, now.hundredths}, heuristic == now.heuristic_under(rules));
  }
  menu->addSeparator();
  for (const int hundredths : {100, 120, 150, 200, 300, 500, 1000}) {
    const algorithms::AStarSettings settings{now.heuristic, hundredths};
    offer(fmt::format("weight {:g}", settings.weight()), settings, hundredths == now.hundredths);
  }
  menu->popup(where);
}

}  // namespace mazebench::viewer
