#include "viewer/window/explorer_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <utility>

#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

Position position_of(const QSinglePointEvent* event) {
  return {event->position().x(), event->position().y()};
}

}  // namespace

ExplorerView::ExplorerView(Explorer& explorer, std::function<void()> on_change)
    : explorer_(explorer), on_change_(std::move(on_change)) {
  setObjectName("explorer");
  setMinimumSize(480, 320);
  setCursor(Qt::CrossCursor);
  frames_.setInterval(16);
  connect(&frames_, &QTimer::timeout, this, [this] {
    explorer_.playback().advance(static_cast<double>(since_frame_.restart()) / 1000);
    refresh();
  });
}

void ExplorerView::refresh() {
  if (!explorer_.playback().is_playing()) {
    frames_.stop();
  } else if (!frames_.isActive()) {
    frames_.start();
    since_frame_.start();
  }
  if (!running_) {
    start_job();
  }
  is_cancelled_ = running_ && !explorer_.is_current(*running_);
  on_change_();
  update();
}

void ExplorerView::start_job() {
  running_ = explorer_.next_job();
  is_cancelled_ = false;
  if (running_) {
    worker_.start([this, job = *running_] {
      const RecordedSearch search = record_search(job, [this] { return is_cancelled_.load(); });
      QMetaObject::invokeMethod(this, [this, job, search] {
        explorer_.finish(job, search);
        running_.reset();
        refresh();
      });
    });
  }
}

void ExplorerView::offer_heuristics(std::size_t pane, QPoint where) {
  auto* const menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const SolverChoice& choice : explorer_.heuristic_choices(pane)) {
    QAction* const action = add_action(*menu, qt(choice.text), {}, [this, pane, choice] {
      explorer_.set_solver(pane, choice.solver);
      refresh();
    });
    action->setCheckable(true);
    action->setChecked(choice.is_chosen);
  }
  menu->popup(where);
}

bool ExplorerView::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
    explorer_.panes().width = width();
    explorer_.panes().height = height();
    explorer_.panes().em = fontInfo().pixelSize();
  }
  return QWidget::event(event);
}

void ExplorerView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QtCanvas canvas(painter);
  explorer_.paint(canvas);
}

void ExplorerView::mousePressEvent(QMouseEvent* event) {
  last_point_ = position_of(event);
  if (event->button() == Qt::LeftButton) {
    if (const std::optional<std::size_t> pane = explorer_.press(last_point_)) {
      offer_heuristics(*pane, event->globalPosition().toPoint());
    }
    refresh();
  }
}

void ExplorerView::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons().testFlag(Qt::LeftButton)) {
    explorer_.drag(position_of(event));
  } else {
    explorer_.panes().pan(position_of(event) - last_point_);
  }
  last_point_ = position_of(event);
  refresh();
}

void ExplorerView::wheelEvent(QWheelEvent* event) {
  explorer_.panes().zoom(std::pow(1.25, event->angleDelta().y() / 120.0), position_of(event));
  update();
}

}  // namespace mazebench::viewer
