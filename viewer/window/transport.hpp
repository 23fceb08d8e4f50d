// The controls of the clock: play, step, the timeline, the speed and what a tick counts.
#pragma once

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QWidget>
#include <functional>

#include "viewer/explore/playback.hpp"

namespace mazebench::viewer {

class Transport : public QWidget {
 public:
  // The menu gets an action, with its key, for each control.
  Transport(Playback& playback, QMenu& menu, std::function<void()> on_change);

  void refresh();

 private:
  void add_actions(QMenu& menu);
  QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
               const std::function<void()>& action);

  Playback& playback_;
  std::function<void()> on_change_;
  QAction* back_ = nullptr;
  QAction* play_ = nullptr;
  QAction* forward_ = nullptr;
  QSlider* timeline_;
  QSlider* speed_;
  QLabel* speed_label_;
  QComboBox* clock_;
};

}  // namespace mazebench::viewer
