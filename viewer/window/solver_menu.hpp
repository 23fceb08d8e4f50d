// A menu that stays open while solvers are ticked.
#pragma once

#include <QKeyEvent>
#include <QMenu>

namespace mazebench::viewer {

class SolverMenu : public QMenu {
 public:
  using QMenu::QMenu;

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override {
    if (actionAt(event->pos()) != activeAction() || !tick_active()) {
      QMenu::mouseReleaseEvent(event);
    }
  }
  void keyPressEvent(QKeyEvent* event) override {
    if ((event->key() != Qt::Key_Space && event->key() != Qt::Key_Return) || !tick_active()) {
      QMenu::keyPressEvent(event);
    }
  }

 private:
  bool tick_active() {
    QAction* const action = activeAction();
    const bool can_tick = action != nullptr && action->isCheckable() && action->isEnabled();
    if (can_tick) {
      action->trigger();
    }
    return can_tick;
  }
};

}  // namespace mazebench::viewer
