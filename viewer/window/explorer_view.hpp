// Hosts the explorer: paints it, passes on the mouse, and gives it time and a worker thread.
#pragma once

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>
#include <atomic>
#include <functional>
#include <optional>

#include "viewer/explore/explorer.hpp"

namespace mazebench::viewer {

class ExplorerView : public QWidget {
 public:
  // `on_change` is for the controls that show the explorer's state.
  ExplorerView(Explorer& explorer, std::function<void()> on_change);
  ~ExplorerView() override { is_cancelled_ = true; }

  // To be called after anything is done to the explorer.
  void refresh();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* /*event*/) override { explorer_.release(); }
  void wheelEvent(QWheelEvent* event) override;

 private:
  void start_job();
  void offer_heuristics(std::size_t pane, QPoint where);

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
