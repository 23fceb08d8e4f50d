#include "viewer/window/explore_tab.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "harness/system/disk.hpp"
#include "harness/text/formats.hpp"

namespace mazebench::viewer {
namespace {

constexpr Tick timeline_notches = 1'000'000;  // a slider counts in `int`

// The items are in the order of the enumeration, so an index is a value.
void list_words(QComboBox& box, const auto& words, const QString& tip) {
  for (const auto& word : words) {
    box.addItem(qt(word.name) + " " + box.objectName());
  }
  box.setToolTip(tip);
}

// It stays open while solvers are ticked.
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

}  // namespace

ExploreTab::ExploreTab(Programs programs) : programs_(std::move(programs)) {
  programs_.define_in(explorer_);
  add_menus();
  auto* const column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(make_settings_bar());
  column->addWidget(view_, 1);
  column->addWidget(make_playback_bar());
  refresh();
}

QAction* ExploreTab::add_command(QMenu& menu, const QString& text, const QString& keys,
                                 const std::function<void()>& change) {
  QAction* const action = on(menu.addAction(text), &QAction::triggered, change);
  action->setShortcuts(QKeySequence::listFromString(keys));
  return action;
}

void ExploreTab::add_menus() {
  for (const ExplorerAction& each : explorer_actions()) {
    QMenu*& holder = menus_[each.menu];
    holder = holder != nullptr ? holder : new QMenu("&" + qt(each.menu), this);
    QAction* const action =
        add_command(*holder, qt(each.label), qt(each.keys), [this, &each] { each.run(explorer_); });
    action->setToolTip(qt(fmt::format("{} ({})", each.label, each.keys)));
    action->setIconVisibleInMenu(false);
    actions_[each.id] = action;
  }
  addActions(menu("").actions());  // so that their keys work while the bars are hidden
  add_command(menu("Edit"), "Question and c&aption…", "", [this] { ask_words(this, explorer_); });

  QMenu& solvers = *(menus_["Solvers"] = new SolverMenu("&Solvers", this));
  solvers.setObjectName("solvers");
  solvers.setToolTipsVisible(true);
  on(&solvers, &QMenu::aboutToShow, [this] { list_solvers(); });
  add_command(solvers, "Add a &program…", "Ctrl+P", [this] {
    if (const std::optional<harness::Program> program = ask_program(this)) {
      const std::string name = programs_.add(*program);
      programs_.define_in(explorer_);
      explorer_.show_solver(name);
    }
  });
  add_command(solvers, "Start the programs &again", "R", [this] {
    programs_.define_in(explorer_);
    explorer_.restart();
  });
  solvers.addSeparator();

  menu("Lessons").addSeparator();
  for (std::size_t i = 0; i < lessons().size(); ++i) {
    add_command(menu("Lessons"), qt(lessons()[i].name),
                i < 10 ? QString("Ctrl+%1").arg((i + 1) % 10) : "",
                [this, i] { explorer_.open_lesson(i); });
  }
}

void ExploreTab::list_solvers() {
  for (const auto& [name, action] : std::exchange(solver_actions_, {})) {
    delete action;
  }
  for (const SolverChoice& choice : explorer_.solver_choices()) {
    QAction* const action = add_command(menu("Solvers"), qt(choice.solver).replace("&", "&&"), "",
                                        [this, choice] { explorer_.toggle_solver(choice.solver); });
    action->setCheckable(true);
    action->setToolTip(as_html(choice.text));
    solver_actions_[choice.solver] = action;
  }
}

QToolBar* ExploreTab::make_settings_bar() {
  auto* const bar = new QToolBar;
  auto* const tools = new QActionGroup(this);
  for (const char* const id : {"start", "goal", "walls", "erase", "weight"}) {
    tools->addAction(actions_.at(id))->setCheckable(true);
  }
  actions_.at("walls")->setChecked(true);
  bar->addActions(tools->actions());
  auto* const weights = make<QComboBox>("weights");
  for (int weight = 2; weight <= max_weight; ++weight) {
    weights->addItem(QString("×%1").arg(weight));
  }
  weights->setCurrentIndex(explorer_.weight - 2);
  weights->setToolTip("A move into the cell costs so many times as much");
  bar->addWidget(on(weights, &QComboBox::activated, [this](int index) {
    explorer_.weight = index + 2;
    actions_.at("weight")->trigger();
  }));

  bar->addSeparator();
  actions_.at("diagonals")->setCheckable(true);
  bar->addAction(actions_.at("diagonals"));
  list_words(*corners_, harness::words_of(Corners{}),
             "A diagonal needs both cells beside it free (avoid), one (cut), or none (squeeze)");
  list_words(*cost_, harness::words_of(CostModel{}),
             "A straight and a diagonal move cost 1 and 1, 10 and 14, or 1 and √2");
  for (QComboBox* const box : {corners_, cost_}) {
    bar->addWidget(on(box, &QComboBox::activated, [this] {
      explorer_.set_rules({explorer_.rules().moves, static_cast<Corners>(corners_->currentIndex()),
                           static_cast<CostModel>(cost_->currentIndex())});
    }));
  }
  return bar;
}

QToolBar* ExploreTab::make_playback_bar() {
  auto* const bar = new QToolBar;
  actions_.at("wave")->setIconText("Wave");
  for (const std::string_view id : {"back", "play", "step", "wave"}) {
    bar->addAction(actions_.at(id));
    bar->findChildren<QToolButton*>().back()->setAutoRepeat(id == "back" || id == "step");
  }
  timeline_->setOrientation(Qt::Horizontal);
  speed_->setOrientation(Qt::Horizontal);
  speed_->setRange(Playback::slowest, Playback::fastest);
  speed_->setFixedWidth(100);
  speed_label_->setAlignment(Qt::AlignCenter);
  clock_->addItems({"clock: expansions", "clock: cells scanned"});

  Playback& playback = explorer_.playback();
  bar->addWidget(on(timeline_, &QSlider::valueChanged, [this, &playback](int notch) {
    playback.seek(playback.end() * notch / std::max(timeline_->maximum(), 1));
  }));
  bar->addWidget(speed_label_);
  bar->addWidget(on(speed_, &QSlider::valueChanged, [&](int speed) { playback.set_speed(speed); }));
  bar->addWidget(on(clock_, &QComboBox::activated,
                    [&](int index) { playback.set_unit(static_cast<TickUnit>(index)); }));
  return bar;
}

void ExploreTab::show_state() {
  const Rules rules = explorer_.rules();
  actions_.at("diagonals")->setChecked(rules.moves == Moves::eight);
  corners_->setEnabled(rules.moves == Moves::eight);
  corners_->setCurrentIndex(static_cast<int>(rules.corners));
  cost_->setCurrentIndex(static_cast<int>(rules.cost));
  actions_.at("undo")->setEnabled(explorer_.can_undo());
  actions_.at("redo")->setEnabled(explorer_.can_redo());
  for (const SolverChoice& choice : explorer_.solver_choices()) {
    if (const auto listed = solver_actions_.find(choice.solver); listed != solver_actions_.end()) {
      listed->second->setChecked(choice.is_chosen);
      listed->second->setEnabled(choice.is_enabled);
    }
  }

  const Playback& playback = explorer_.playback();
  const QSignalBlocker quiet_timeline(timeline_);
  const QSignalBlocker quiet_speed(speed_);
  const Tick end = std::max<Tick>(playback.end(), 1);
  const Tick notches = std::min(end, timeline_notches);
  timeline_->setMaximum(static_cast<int>(notches));
  timeline_->setValue(static_cast<int>(playback.now() * notches / end));
  speed_->setValue(playback.speed());
  speed_label_->setText(qt(playback.speed_text()));
  speed_label_->setMinimumWidth(fontMetrics().horizontalAdvance("  speed 1/4096×"));
  clock_->setCurrentIndex(static_cast<int>(playback.unit()));
  actions_.at("play")->setIcon(
      style()->standardIcon(playback.is_playing() ? QStyle::SP_MediaPause : QStyle::SP_MediaPlay));
}

bool ExploreTab::may_discard() {
  return !explorer_.is_unsaved() ||
         ask_to_save(this, "Save the maze that you drew?", [this] { return save(); });
}

bool ExploreTab::save() {
  return save_as(this, "Save the maze", "maze.txt", {"Mazes (*.txt)"},
                 [&](const std::string& path) {
                   harness::require_format("text", path);
                   harness::write_file(path, scene_text(explorer_.scene()));
                   explorer_.mark_saved();
                   refresh();
                 });
}

}  // namespace mazebench::viewer
