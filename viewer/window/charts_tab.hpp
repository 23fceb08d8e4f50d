// Pick a chart of some results, or make results with a run.
#pragma once

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QWidget>
#include <functional>
#include <optional>
#include <vector>

#include "viewer/documents.hpp"
#include "viewer/window/background_run.hpp"
#include "viewer/window/chart_view.hpp"

namespace mazebench::viewer {

class ChartsTab : public QWidget {
 public:
  // `command` is what the Run button starts. `explore` gets a problem of the bar or dot that is
  // clicked.
  ChartsTab(Registry registry, harness::Command command, std::function<void(const Scene&)> explore);

  // Both ask first about results that are unsaved, and return false if the user keeps them.
  bool open(std::vector<NamedResults> runs);
  bool may_discard();

  // Puts another run before the last one shown.
  void compare_with(NamedResults other);

  bool save();
  const std::vector<NamedResults>& runs() const { return runs_; }
  const ChartView& view() const { return *view_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void lay_out();
  // With the measure, the family and the hidden solvers of `kept`.
  void show_runs(std::vector<NamedResults> runs, const std::optional<ChartChoice>& kept = {});
  void ask(ChartKind kind);
  void start(bool is_asked_for);
  void stop();
  void start_or_cancel();
  void watch_run();
  void refresh_buttons();

  Registry registry_;
  harness::Command command_;
  std::vector<NamedResults> runs_;
  std::vector<std::string> hidden_;
  bool is_unsaved_ = false;
  bool is_asked_for_ = false;  // the run; nobody is asked to save one that started by itself
  bool has_chosen_ = false;    // a chart, which the end of a run must not take away
  ChartKind kind_ = ChartKind::groups;
  std::optional<BackgroundRun> running_;
  QTimer watch_;
  QComboBox* measure_;
  QComboBox* baseline_;
  QComboBox* size_;
  QComboBox* family_;
  QPushButton* run_;
  QPushButton* save_;
  QProgressBar* progress_;
  ChartView* view_;
};

}  // namespace mazebench::viewer
