// Pick a chart of some results, or make results with a run.
#pragma once

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/system/process.hpp"
#include "viewer/window/chart_view.hpp"

namespace mazebench::viewer {

// A run is made by a second process of the viewer, with this as its first argument, which never
// starts Qt. The window's own process must not be forked for a solver: the copy could inherit a
// lock that another thread holds, and hang through no fault of the solver's.
inline constexpr std::string_view run_for_window_flag = "--run-for-window";

class ChartsTab : public QWidget {
 public:
  // `command` is what the Run button starts. `explore` gets a problem of the bar or dot that is
  // clicked.
  ChartsTab(harness::Command command, const std::function<void(const Scene&)>& explore);

  // Both ask first about results that are unsaved, and return false if the user keeps them.
  bool open(std::vector<NamedResults> runs);
  bool may_discard();

  // Asks for a results file, and puts it before the last run shown.
  void compare();
  bool save();
  const std::vector<NamedResults>& runs() const { return runs_; }
  Figure figure() const { return view_->figure(); }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void show_runs(std::vector<NamedResults> runs);
  void start_run(bool is_asked_for);
  void watch_run();
  void show_state();

  harness::Command command_;
  std::vector<NamedResults> runs_;
  ChartChoice choice_;
  bool is_unsaved_ = false;
  bool is_asked_for_ = false;  // the run; nobody is asked to save one that started by itself
  std::optional<harness::Process> running_;
  std::string output_;
  QTimer watch_;
  QComboBox* measure_ = make<QComboBox>("measure");
  QComboBox* baseline_ = make<QComboBox>("baseline");
  QComboBox* size_ = make<QComboBox>("size");
  QComboBox* family_ = make<QComboBox>("family");
  QPushButton* run_ = make<QPushButton>("run");
  QPushButton* save_ = make<QPushButton>("save results");
  QProgressBar* progress_ = make<QProgressBar>("progress");
  ChartView* view_ = make<ChartView>("chart");
};

}  // namespace mazebench::viewer
