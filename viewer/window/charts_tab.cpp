#include "viewer/window/charts_tab.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <chrono>

#include "harness/results/results_file.hpp"
#include "harness/run/run.hpp"
#include "harness/text/formats.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::viewer {
namespace {

// Nothing is chosen if it does not have that item.
void fill(QComboBox& box, const std::vector<std::string>& items, const std::string& chosen,
          const QString& prefix = "") {
  box.clear();
  for (const std::string& item : items) {
    box.addItem(prefix + qt(item), qt(item));
  }
  box.setCurrentIndex(box.findData(qt(chosen)));
  box.setEnabled(!items.empty());
}

}  // namespace

ChartsTab::ChartsTab(harness::Command command, const std::function<void(const Scene&)>& explore)
    : command_(std::move(command)) {
  setObjectName("charts");
  for (const MeasureInfo& measure : measures()) {
    measure_->addItem(qt(measure.name));
  }
  size_->setPlaceholderText("Size");
  size_->setToolTip("Every family at one size");
  family_->setPlaceholderText("Family");
  family_->setToolTip("One family as it grows");
  save_->setText("Save…");
  view_->setMinimumSize(480, 320);

  auto* const row = new QHBoxLayout;
  for (QComboBox* const box : {measure_, baseline_, size_, family_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(100);  // a long name may be cut, but must not widen the window
    row->addWidget(box);
    connect(box, &QComboBox::activated, this, [this, box] {
      choice_.measure = static_cast<Measure>(measure_->currentIndex());
      choice_.baseline = baseline_->currentData().toString().toStdString();
      if (box == size_ || box == family_) {
        choice_.kind = box == size_ ? ChartKind::groups : ChartKind::lines;
        choice_.subject = box->currentData().toString().toStdString();
      }
      show_state();
    });
  }
  row->addStretch();
  row->addWidget(save_);
  row->addWidget(run_);
  auto* const column = new QVBoxLayout(this);
  column->addLayout(row);
  column->addWidget(progress_);
  column->addWidget(view_, 1);

  connect(save_, &QPushButton::clicked, this, &ChartsTab::save);
  watch_.setSingleShot(true);
  connect(&watch_, &QTimer::timeout, this, [this] { attempt(this, [this] { watch_run(); }); });
  connect(run_, &QPushButton::clicked, this, [this] {
    if (running_) {
      running_.reset();
    } else if (may_discard()) {
      start_run(true);
    }
    show_state();
  });
  view_->on_click = [this, explore](const ChartArea& area) {
    if (area.workload.empty()) {
      if (std::erase(choice_.hidden, area.solver) == 0) {
        choice_.hidden.push_back(area.solver);
      }
      show_state();
    } else if (const auto* const workload = runs_[area.run].results.find(area.workload)) {
      attempt(this, [&] { explore(workload_scene(*workload, area.solver, area.problem)); });
    }
  };
}

// The tab is never empty: the counts on a few small mazes take no time, and a whole run follows.
void ChartsTab::showEvent(QShowEvent* /*event*/) {
  if (runs_.empty()) {
    harness::Plan sample;
    sample.sizes = {{16, 16}, {32, 32}};
    sample.common.count = 4;
    show_runs({{"a sample",
                harness::run(builtin_solvers(), sample, {.isolation = {.in_process = true}})}});
    start_run(false);
  }
}

bool ChartsTab::open(std::vector<NamedResults> runs) {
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

void ChartsTab::compare() {
  const QString path = QFileDialog::getOpenFileName(this, "Compare with other results");
  const std::string name = QFileInfo(path).fileName().toStdString();
  if (!path.isEmpty()) {
    show_runs({{name == runs_.back().name ? path.toStdString() : name,
                harness::load_results(path.toStdString())},
               runs_.back()});
  }
}

bool ChartsTab::save() {
  return save_as(this, "Save the results", "results.json", {"Results (*.json)"},
                 [this](const std::string& path) {
                   harness::require_format("json", path);
                   harness::write_file(path, harness::to_json(runs_.back().results));
                   is_unsaved_ = false;
                   show_state();
                 });
}

void ChartsTab::show_runs(std::vector<NamedResults> runs) {
  if (!is_asked_for_) {
    running_.reset();
  }
  runs_ = std::move(runs);
  choice_ = first_choice(runs_);
  show_state();
}

void ChartsTab::start_run(bool is_asked_for) {
  is_asked_for_ = is_asked_for;
  output_.clear();
  progress_->reset();
  attempt(this, [this] { running_.emplace(command_); });
  show_state();
}

void ChartsTab::watch_run() {
  const auto soon = harness::Deadline::clock::now() + std::chrono::milliseconds(2);
  output_ += running_->read_to_exit(soon, SIZE_MAX).text;
  const std::string errors = running_->errors();
  const std::vector<std::string_view> lines = harness::last_lines(errors, 1);
  const std::string_view line = lines.empty() ? "" : lines.back();  // "42% timing hard/256x256"
  progress_->setValue(qt(line).section('%', 0, 0).toInt());
  progress_->setFormat(qt(line));
  const std::optional<harness::Exit> exit = running_->exit();
  if (!exit) {
    watch_.start();
    return;
  }
  running_.reset();
  show_state();
  if (!exit->clean()) {
    throw harness::InputError("The run {}. {}", exit->text(), line);
  }
  // What the user has chosen stays, but a chart of groups moves to the largest size.
  const ChartChoice chosen = choice_;
  const bool has_chosen = chosen != first_choice(runs_);
  show_runs({{"this run", harness::parse_results("the run", output_)}});
  choice_.measure = has_chosen ? chosen.measure : choice_.measure;
  choice_.hidden = chosen.hidden;
  if (std::ranges::count(subjects(runs_, ChartKind::lines), chosen.subject) > 0) {
    choice_.kind = ChartKind::lines;
    choice_.subject = chosen.subject;
  }
  is_unsaved_ = is_asked_for_;
  show_state();
}

void ChartsTab::show_state() {
  view_->chart = make_chart(runs_, choice_);
  view_->areas.clear();
  view_->update();
  measure_->setCurrentIndex(static_cast<int>(choice_.measure));
  fill(*baseline_, solvers_of(runs_), choice_.baseline, "over ");
  fill(*size_, subjects(runs_, ChartKind::groups), choice_.subject);
  fill(*family_, subjects(runs_, ChartKind::lines), choice_.subject);
  baseline_->setVisible(choice_.measure == Measure::speed_up);
  running_ ? watch_.start(50) : watch_.stop();
  progress_->setVisible(running_.has_value());
  run_->setText(running_ ? "Cancel" : "&Run");
  save_->setVisible(is_unsaved_);
}

}  // namespace mazebench::viewer
