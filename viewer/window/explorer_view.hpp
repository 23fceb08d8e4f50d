// Hosts the explorer: paints it, passes on the mouse, and gives it time and a worker thread.
#pragma once

#include <QElapsedTimer>
#include <QMenu>
#include <QMouseEvent>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <cmath>
#include <functional>
#include <optional>

#include "viewer/explore/explorer.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {

class ExplorerView : public QWidget {
 public:
  // `on_change` is for the controls that show the explorer's state.
  ExplorerView(Explorer& explorer, std::function<void()> on_change)
      : explorer_(explorer), on_change_(std::move(on_change)) {
    setObjectName("explorer");
    setMinimumSize(480, 320);
    setCursor(Qt::CrossCursor);
    connect(&frames_, &QTimer::timeout, this, [this] {
      explorer_.playback().advance(static_cast<double>(since_frame_.restart()) / 1000);
      refresh();
    });
  }
  ~ExplorerView() override { is_cancelled_ = true; }

  // To be called after anything is done to the explorer.
  void refresh() {
    if (!explorer_.playback().is_playing()) {
      frames_.stop();
    } else if (!frames_.isActive()) {
      frames_.start(16);
      since_frame_.start();
    }
    const bool was_idle = !running_;
    running_ = was_idle ? explorer_.next_job() : running_;
    is_cancelled_ = running_ && !explorer_.is_current(*running_);
    if (was_idle && running_) {
      worker_.start([this, job = *running_] {
        const RecordedSearch search = record_search(job, [this] { return is_cancelled_.load(); });
        QMetaObject::invokeMethod(this, [this, job, search] {
          explorer_.finish(job, search);
          running_.reset();
          refresh();
        });
      });
    }
    on_change_();
    update();
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
      explorer_.panes().width = width();
      explorer_.panes().height = height();
      explorer_.panes().em = fontInfo().pixelSize();
    }
    return QWidget::event(event);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QtCanvas canvas(painter);
    explorer_.paint(canvas);
  }

  void mousePressEvent(QMouseEvent* event) override {
    last_point_ = position_of(event);
    const Target target =
        event->button() == Qt::LeftButton ? explorer_.press(last_point_) : Target{};
    if (target.is_heuristic) {
      auto* const menu = new QMenu(this);
      menu->setAttribute(Qt::WA_DeleteOnClose);
      for (const SolverChoice& choice : explorer_.heuristic_choices(target.pane)) {
        QAction* const action = menu->addAction(qt(choice.text), this, [this, target, choice] {
          explorer_.set_solver(target.pane, choice.solver);
          refresh();
        });
        action->setCheckable(true);
        action->setChecked(choice.is_chosen);
      }
      menu->popup(event->globalPosition().toPoint());
    }
    refresh();
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    if (event->buttons().testFlag(Qt::LeftButton)) {
      explorer_.drag(position_of(event));
    } else {
      explorer_.panes().pan(position_of(event) - last_point_);
    }
    last_point_ = position_of(event);
    refresh();
  }

  void mouseReleaseEvent(QMouseEvent* /*event*/) override { explorer_.release(); }

  void wheelEvent(QWheelEvent* event) override {
    explorer_.panes().zoom(std::pow(1.25, event->angleDelta().y() / 120.0), position_of(event));
    update();
  }

 private:
  static Position position_of(const QSinglePointEvent* event) {
    return {event->position().x(), event->position().y()};
  }

  Explorer& explorer_;
  std::function<void()> on_change_;
  Position last_point_;
  QTimer frames_;
  QElapsedTimer since_frame_;
  std::optional<SearchJob> running_;
  std::atomic<bool> is_cancelled_ = false;
  QThreadPool worker_;  // last, so that it is waited for while the rest is still there
};

}  // namespace mazebench::viewer
