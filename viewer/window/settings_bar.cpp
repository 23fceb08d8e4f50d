#include "viewer/window/settings_bar.hpp"

#include <QHBoxLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

#include "harness/workloads/plan.hpp"
#include "viewer/explore/scene.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

// A button's own shortcut acts a tenth of a second late, after a quick click.
void add_key(QAbstractButton* button, const QKeySequence& key) {
  QObject::connect(new QShortcut(key, button), &QShortcut::activated, button,
                   &QAbstractButton::click);
}

}  // namespace

SettingsBar::SettingsBar(std::function<void()> on_change)
    : on_change_(std::move(on_change)),
      tools_(new QButtonGroup(this)),
      diagonals_(make<QCheckBox>("diagonals", "Diagonals")),
      corners_(make_choice<Corners>("corners", " corners")),
      cost_(make_choice<CostModel>("cost", " cost")),
      solver_menu_(new QMenu(this)) {
  auto* const row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (const QString name : {"Start", "Goal", "Walls", "Erase"}) {
    const auto id = static_cast<int>(tools_->buttons().size());
    auto* const button = make<QRadioButton>(name.toLower(), name);
    add_key(button, QString::number(id + 1));
    button->setToolTip(QString("What a click does (%1)").arg(id + 1));
    tools_->addButton(button, id);
    row->addWidget(button);
  }
  tools_->button(static_cast<int>(Tool::wall))->setChecked(true);
  add_key(diagonals_, Qt::Key_D);
  diagonals_->setToolTip("Allow diagonal moves (D)");
  corners_->setToolTip(
      "A diagonal needs both cells beside it free (avoid), one (cut), or none (squeeze)");
  cost_->setToolTip("A straight and a diagonal move cost 1 and 1, 10 and 14, or 1 and √2");
  row->addStretch();
  row->addWidget(diagonals_);
  row->addWidget(corners_);
  row->addWidget(cost_);
  row->addStretch();
  row->addWidget(make_solver_button());

  connect(diagonals_, &QCheckBox::clicked, this, [this](bool is_on) {
    // The cost follows the moves, as on the command line.
    Rules next = harness::RulesChoice{is_on ? Moves::eight : Moves::four}.resolve();
    next.corners = static_cast<Corners>(corners_->currentIndex());
    set_rules(next);
    on_change_();
  });
  connect(corners_, &QComboBox::activated, this, on_change_);
  connect(cost_, &QComboBox::activated, this, on_change_);

  set_rules({});
  set_solvers(solver_names({}, {}));
}

QWidget* SettingsBar::make_solver_button() {
  const Registry registry = builtin_solvers();
  for (const Solver& solver : registry.solvers()) {
    QAction* const action =
        add_action(*solver_menu_, qt(solver.name), {}, [this, name = solver.name] {
          std::vector<std::string> next = solvers_;
          if (std::erase(next, name) == 0) {
            next.push_back(name);
          }
          set_solvers(next);
          on_change_();
        });
    action->setCheckable(true);
    action->setToolTip(qt(solver.summary));
  }
  solver_menu_->setToolTipsVisible(true);
  auto* const button = make<QPushButton>("solvers", "&Solvers");
  button->setToolTip("Choose one to four");
  button->setMenu(solver_menu_);
  return button;
}

Rules SettingsBar::rules() const {
  return harness::RulesChoice{diagonals_->isChecked() ? Moves::eight : Moves::four,
                              static_cast<Corners>(corners_->currentIndex()),
                              static_cast<CostModel>(cost_->currentIndex())}
      .resolve();
}

void SettingsBar::set_rules(Rules rules) {
  diagonals_->setChecked(rules.moves == Moves::eight);
  corners_->setEnabled(rules.moves == Moves::eight);
  corners_->setCurrentIndex(static_cast<int>(rules.corners));
  cost_->setCurrentIndex(static_cast<int>(rules.cost));
}

void SettingsBar::set_solvers(std::vector<std::string> solvers) {
  solvers_ = std::move(solvers);
  for (QAction* const action : solver_menu_->actions()) {
    const bool is_shown = std::ranges::count(solvers_, action->text().toStdString()) > 0;
    action->setChecked(is_shown);
    action->setEnabled(is_shown ? solvers_.size() > 1 : solvers_.size() < most_panes);
  }
}

}  // namespace mazebench::viewer
