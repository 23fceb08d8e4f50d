#include "viewer/window/charts_tab.hpp"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include "harness/results/results_file.hpp"
#include "harness/run/run.hpp"
#include "harness/text/formats.hpp"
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

ChartsTab::ChartsTab(Registry registry, harness::Command command,
                     std::function<void(const Scene&)> explore)
    : registry_(std::move(registry)),
      command_(std::move(command)),
      measure_(make<QComboBox>("measure")),
      baseline_(make<QComboBox>("baseline")),
      size_(make<QComboBox>("size")),
      family_(make<QComboBox>("family")),
      run_(make<QPushButton>("run")),
      save_(make<QPushButton>("save results", "Save…")),
      progress_(make<QProgressBar>("progress")),
      view_(make<ChartView>("chart")) {
  setObjectName("charts");
  lay_out();
  for (const MeasureInfo& measure : measures()) {
    measure_->addItem(qt(measure.name));
  }
  connect(measure_, &QComboBox::activated, this, [this] { ask(kind_); });
  connect(baseline_, &QComboBox::activated, this, [this] { ask(kind_); });
  connect(size_, &QComboBox::activated, this, [this] { ask(ChartKind::groups); });
  connect(family_, &QComboBox::activated, this, [this] { ask(ChartKind::lines); });
  connect(run_, &QPushButton::clicked, this, [this] { start_or_cancel(); });
  connect(save_, &QPushButton::clicked, this, [this] { save(); });
  watch_.setSingleShot(true);
  connect(&watch_, &QTimer::timeout, this, [this] { watch_run(); });
  view_->on_click = [this, show = std::move(explore)](const Series& series,
                                                      const Category& category,
                                                      std::optional<std::size_t> problem) {
    if (const auto* const workload = runs_[series.run].results.find(category.workload)) {
      attempt(this, [&] { show(workload_scene(*workload, registry_, series.solver, problem)); });
    }
  };
  view_->on_key = [this](const std::string& solver) {
    if (std::erase(hidden_, solver) == 0) {
      hidden_.push_back(solver);
    }
    ask(kind_);
  };
  refresh_buttons();
}

// The tab is never empty: the counts on a few small mazes take no time, and a whole run follows.
void ChartsTab::showEvent(QShowEvent* /*event*/) {
  if (!runs_.empty()) {
    return;
  }
  harness::Plan sample;
  sample.sizes = {{16, 16}, {32, 32}};
  sample.common.count = 4;
  attempt(this, [&] {
    show_runs({{"a sample", harness::run(registry_, sample, {.isolation = {.in_process = true}})}});
    start(false);
  });
}

void ChartsTab::lay_out() {
  size_->setPlaceholderText("Size");
  size_->setToolTip("Every family at one size");
  family_->setPlaceholderText("Family");
  family_->setToolTip("One family as it grows");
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

bool ChartsTab::open(std::vector<NamedResults> runs) {
  if (!may_discard()) {
    return false;
  }
  if (!is_asked_for_) {
    stop();
  }
  is_unsaved_ = false;
  show_runs(std::move(runs));
  return true;
}

void ChartsTab::compare_with(NamedResults other) {
  if (!is_asked_for_) {
    stop();
  }
  show_runs({std::move(other), runs_.back()});
}

bool ChartsTab::may_discard() {
  return !is_unsaved_ ||
         ask_to_save(this, "Save the results of the run?", [this] { return save(); });
}

bool ChartsTab::save() {
  return !runs_.empty() &&
         save_as(this, "Save the results", "results.json", {"Results (*.json)"},
                 [this](const std::string& path) {
                   harness::require_format("json", path);
                   harness::write_file(path, harness::to_json(runs_.back().results));
                   is_unsaved_ = false;
                   refresh_buttons();
                 });
}

void ChartsTab::show_runs(std::vector<NamedResults> runs, const std::optional<ChartChoice>& kept) {
  runs_ = std::move(runs);
  ChartChoice choice = first_choice(runs_);
  if (kept && std::ranges::count(subjects(runs_, kept->kind), kept->subject) > 0 &&
      kept->kind == ChartKind::lines) {
    choice.kind = ChartKind::lines;
    choice.subject = kept->subject;
  }
  hidden_ = kept ? kept->hidden : std::vector<std::string>();
  fill(*baseline_, solvers_of(runs_), "over ");
  fill(*size_, subjects(runs_, ChartKind::groups), "");
  fill(*family_, subjects(runs_, ChartKind::lines), "");
  measure_->setCurrentIndex(static_cast<int>(kept.value_or(choice).measure));
  baseline_->setCurrentIndex(baseline_->findData(qt(choice.baseline)));
  QComboBox& subject = choice.kind == ChartKind::groups ? *size_ : *family_;
  subject.setCurrentIndex(subject.findData(qt(choice.subject)));
  ask(choice.kind);
  has_chosen_ = kept.has_value();
}

void ChartsTab::ask(ChartKind kind) {
  kind_ = kind;
  has_chosen_ = true;
  (kind == ChartKind::groups ? family_ : size_)->setCurrentIndex(-1);
  view_->show_chart(make_chart(
      runs_, {static_cast<Measure>(measure_->currentIndex()), kind,
              chosen(kind == ChartKind::groups ? *size_ : *family_), chosen(*baseline_), hidden_}));
  refresh_buttons();
}

void ChartsTab::start(bool is_asked_for) {
  is_asked_for_ = is_asked_for;
  running_.emplace(command_);
  progress_->reset();
  watch_.start(50);
  refresh_buttons();
}

void ChartsTab::stop() {
  watch_.stop();
  running_.reset();
  refresh_buttons();
}

void ChartsTab::start_or_cancel() {
  if (running_) {
    stop();
  } else if (may_discard()) {
    attempt(this, [this] { start(true); });
  }
}

void ChartsTab::watch_run() {
  std::optional<harness::Results> results;
  if (attempt(this, [&] { results = running_->poll(); }) && !results) {
    const QString line = qt(running_->last_error_line());
    progress_->setValue(line.section('%', 0, 0).toInt());
    progress_->setFormat(line);
    watch_.start();
    return;
  }
  stop();
  if (results) {
    is_unsaved_ = is_asked_for_;
    attempt(this, [&] {
      show_runs({{"this run", std::move(*results)}},
                has_chosen_ ? std::optional(view_->chart().choice) : std::nullopt);
    });
  }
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
