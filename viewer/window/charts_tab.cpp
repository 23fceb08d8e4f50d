#include "viewer/window/charts_tab.hpp"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include "harness/results/results_file.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

void fill(QComboBox& box, const std::vector<std::string>& items, const QString& prefix) {
  box.clear();
  for (const std::string& item : items) {
    box.addItem(prefix + qt(item), qt(item));
  }
}

std::string chosen(const QComboBox& box) {
  return box.currentData().toString().toStdString();
}

}  // namespace

ChartsTab::ChartsTab(harness::Plan plan, std::function<void(const Scene&)> explore)
    : plan_(std::move(plan)),
      measure_(make_choice<Measure>("measure")),
      baseline_(make<QComboBox>("baseline")),
      size_(make<QComboBox>("size")),
      family_(make<QComboBox>("family")),
      run_(make<QPushButton>("run")),
      save_(make<QPushButton>("save results", "Save…")),
      progress_(make<QProgressBar>("progress")),
      view_(make<ChartView>("chart")) {
  lay_out();
  connect(measure_, &QComboBox::activated, this, [this] { ask(shape_); });
  connect(baseline_, &QComboBox::activated, this, [this] { ask(shape_); });
  connect(size_, &QComboBox::activated, this, [this] { ask(Shape::bars); });
  connect(family_, &QComboBox::activated, this, [this] { ask(Shape::lines); });
  connect(run_, &QPushButton::clicked, this, [this] { start_or_cancel(); });
  connect(save_, &QPushButton::clicked, this, [this] { save(); });
  connect(&watch_, &QTimer::timeout, this, [this] { watch_run(); });
  view_->on_click = [this, show = std::move(explore)](const Series& series, const Place& place) {
    if (const auto* const workload = runs_[series.run].results.find(place.workload)) {
      attempt(this, [&] { show(workload_scene(*workload, series.solver)); });
    }
  };
  refresh_buttons();
}

void ChartsTab::lay_out() {
  size_->setPlaceholderText("Size");
  size_->setToolTip("Bars: every family at one size");
  family_->setPlaceholderText("Family");
  family_->setToolTip("Lines: one family as it grows");
  auto* const row = new QHBoxLayout;
  for (QComboBox* const box : {measure_, baseline_, size_, family_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(100);  // a long name may be cut, but must not widen the window
    row->addWidget(box);
  }
  row->addStretch();
  row->addWidget(save_);
  row->addWidget(run_);
  view_->setMinimumSize(480, 320);
  auto* const column = new QVBoxLayout(this);
  column->addLayout(row);
  column->addWidget(progress_);
  column->addWidget(view_, 1);
}

bool ChartsTab::open(std::vector<Run> runs) {
  if (!may_discard()) {
    return false;
  }
  is_unsaved_ = false;
  show_runs(std::move(runs));
  return true;
}

bool ChartsTab::may_discard() {
  return !is_unsaved_ ||
         ask_to_save(this, "Save the results of the run?", [this] { return save(); });
}

bool ChartsTab::save() {
  if (runs_.empty()) {
    return attempt(this, [] { throw harness::InputError("There are no results to save yet."); });
  }
  return save_as(this, "Save the results", "results.json", {"Results (*.json)"},
                 [this](const std::string& path) {
                   harness::write_file(path, harness::to_json(runs_.back().results));
                   is_unsaved_ = false;
                   refresh_buttons();
                 });
}

void ChartsTab::show_runs(std::vector<Run> runs) {
  runs_ = std::move(runs);
  const Question question = first_question(runs_);
  fill(*baseline_, solvers_of(runs_), "over ");
  fill(*size_, subjects(runs_, Shape::bars), "");
  fill(*family_, subjects(runs_, Shape::lines), "");
  measure_->setCurrentIndex(static_cast<int>(question.measure));
  baseline_->setCurrentIndex(baseline_->findData(qt(question.baseline)));
  size_->setCurrentIndex(size_->findData(qt(question.subject)));
  ask(Shape::bars);
}

void ChartsTab::ask(Shape shape) {
  shape_ = shape;
  (shape == Shape::bars ? family_ : size_)->setCurrentIndex(-1);
  view_->show_chart(
      make_chart(runs_, {static_cast<Measure>(measure_->currentIndex()), shape,
                         chosen(shape == Shape::bars ? *size_ : *family_), chosen(*baseline_)}));
  refresh_buttons();
}

void ChartsTab::start_or_cancel() {
  if (running_) {
    running_->cancel();
    run_->setEnabled(false);
  } else if (may_discard()) {
    running_.emplace(plan_);
    watch_.start(50);
    watch_run();
  }
}

void ChartsTab::watch_run() {
  const auto [done, what] = running_->status();
  progress_->setValue(static_cast<int>(100 * done));
  progress_->setFormat("%p%  " + qt(what));
  if (running_->has_ended()) {
    watch_.stop();
    attempt(this, [this] {
      if (std::optional<harness::Results> results = running_->take()) {
        is_unsaved_ = true;
        show_runs({{"this run", std::move(*results)}});
      }
    });
    running_.reset();
    run_->setEnabled(true);
  }
  refresh_buttons();
}

void ChartsTab::refresh_buttons() {
  for (QComboBox* const box : {measure_, size_, family_}) {
    box->setEnabled(!runs_.empty() && box->count() > 0);
  }
  baseline_->setVisible(measure_->currentIndex() == static_cast<int>(Measure::speed_up));
  progress_->setVisible(running_.has_value());
  run_->setText(running_ ? "Cancel" : "&Run");
  save_->setVisible(is_unsaved_);
}

}  // namespace mazebench::viewer
