#include "viewer/window/explore_tab.hpp"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QSignalBlocker>
#include <QStyle>
#include <QToolButton>
#include <QVBoxLayout>
#include <algorithm>
#include <utility>

#include "harness/system/disk.hpp"
#include "harness/text/formats.hpp"
#include "viewer/window/maze_dialogs.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

constexpr Tick timeline_notches = 1'000'000;  // a slider counts in `int`

// The items are in the order of the enumeration, so an index is a value.
template <class Enum>
QComboBox* make_choice(const QString& name) {
  auto* const box = make<QComboBox>(name);
  for (const auto& [value, word] : harness::words_of(Enum{})) {
    box->addItem(qt(word) + " " + name);
  }
  return box;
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

ExploreTab::ExploreTab(Registry registry, Programs programs)
    : registry_(std::move(registry)),
      programs_(std::move(programs)),
      explorer_(registry_, [this] { return may_discard(); }),
      view_(new ExplorerView(explorer_, [this] { show_state(); })),
      diagonals_(make<QCheckBox>("diagonals", "Diagonals")),
      corners_(make_choice<Corners>("corners")),
      cost_(make_choice<CostModel>("cost")),
      timeline_(make<QSlider>("timeline", Qt::Horizontal)),
      speed_(make<QSlider>("speed", Qt::Horizontal)),
      speed_label_(new QLabel),
      clock_(make<QComboBox>("clock")) {
  programs_.define_in(explorer_);
  add_menus();
  bars_ = {make_settings_bar(), make_playback_bar()};
  auto* const column = new QVBoxLayout(this);
  column->addWidget(bars_.front());
  column->addWidget(view_, 1);
  column->addWidget(bars_.back());
  refresh();
}

QAction* ExploreTab::add_command(QMenu& menu, const QString& text, const QString& keys,
                                 const std::function<void()>& change) {
  QAction* const action = add_action(menu, text, QKeySequence::listFromString(keys), change);
  connect(action, &QAction::triggered, view_, &ExplorerView::refresh);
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
  connect(&solvers, &QMenu::aboutToShow, this, [this] { list_solvers(); });
  add_command(solvers, "Add a &program…", "Ctrl+P", [this] {
    if (const std::optional<harness::Program> program = ask_program(this)) {
      const std::string name = programs_.add(*program, registry_);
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
  show_state();
}

QWidget* ExploreTab::make_settings_bar() {
  auto* const bar = new QWidget;
  auto* const row = new QHBoxLayout(bar);
  row->setContentsMargins({});
  const auto add = [&](QAbstractButton* button, std::string_view id) {
    button->setToolTip(actions_.at(id)->toolTip());
    connect(button, &QAbstractButton::clicked, actions_.at(id), &QAction::trigger);
    row->addWidget(button);
  };
  for (const char* const id : {"start", "goal", "walls", "erase", "weight"}) {
    add(tools_.emplace_back(make<QRadioButton>(id, actions_.at(id)->text())), id);
  }
  auto* const weights = make<QComboBox>("weights");
  for (int weight = 2; weight <= max_weight; ++weight) {
    weights->addItem(QString("×%1").arg(weight));
  }
  weights->setCurrentIndex(explorer_.weight - 2);
  weights->setToolTip("A move into the cell costs so many times as much");
  corners_->setToolTip(
      "A diagonal needs both cells beside it free (avoid), one (cut), or none (squeeze)");
  cost_->setToolTip("A straight and a diagonal move cost 1 and 1, 10 and 14, or 1 and √2");
  row->addWidget(weights);
  row->addStretch();
  add(diagonals_, "diagonals");
  row->addWidget(corners_);
  row->addWidget(cost_);

  connect(weights, &QComboBox::activated, this, refreshing([this](int index) {
            explorer_.tool = Tool::weight;
            explorer_.weight = index + 2;
          }));
  for (const QComboBox* const box : {corners_, cost_}) {
    connect(box, &QComboBox::activated, this, refreshing([this](int /*index*/) {
              explorer_.set_rules({explorer_.rules().moves,
                                   static_cast<Corners>(corners_->currentIndex()),
                                   static_cast<CostModel>(cost_->currentIndex())});
            }));
  }
  return bar;
}

QWidget* ExploreTab::make_playback_bar() {
  auto* const bar = new QWidget;
  auto* const row = new QHBoxLayout(bar);
  row->setContentsMargins({});
  actions_.at("wave")->setIconText("Wave");
  for (const std::string_view id : {"back", "play", "step", "wave"}) {
    auto* const button = make<QToolButton>(qt(id));
    button->setDefaultAction(actions_.at(id));
    button->setAutoRepeat(id == "back" || id == "step");
    button->setMinimumWidth(48);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row->addWidget(button);
  }
  row->addWidget(timeline_, 1);
  row->addWidget(speed_label_);
  row->addWidget(speed_);
  row->addWidget(clock_);
  clock_->addItems({"clock: expansions", "clock: cells scanned"});
  speed_->setRange(Playback::slowest, Playback::fastest);
  speed_->setFixedWidth(100);
  speed_label_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

  Playback& playback = explorer_.playback();
  connect(timeline_, &QSlider::valueChanged, this, refreshing([this, &playback](int notch) {
            playback.seek(playback.end() * notch / std::max(timeline_->maximum(), 1));
          }));
  connect(speed_, &QSlider::valueChanged, this,
          refreshing([&playback](int speed) { playback.set_speed(speed); }));
  connect(clock_, &QComboBox::activated, this,
          refreshing([&playback](int index) { playback.set_unit(static_cast<TickUnit>(index)); }));
  return bar;
}

void ExploreTab::show_state() {
  const Rules rules = explorer_.rules();
  tools_.at(static_cast<std::size_t>(explorer_.tool))->setChecked(true);
  diagonals_->setChecked(rules.moves == Moves::eight);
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

void ExploreTab::show_controls(bool are_shown) {
  for (QWidget* const bar : bars_) {
    bar->setVisible(are_shown);
  }
  layout()->setContentsMargins(QMargins() + (are_shown ? 9 : 0));
}

}  // namespace mazebench::viewer
