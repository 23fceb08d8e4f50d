#include "viewer/window/settings_bar.hpp"

#include <QHBoxLayout>
#include <QRadioButton>
#include <QShortcut>

#include "harness/files/rules_choice.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {

SettingsBar::SettingsBar(std::function<void()> on_change, QWidget* parent)
    : QWidget(parent),
      tools_(new QButtonGroup(this)),
      weight_(make<QComboBox>("weights")),
      diagonals_(make<QCheckBox>("diagonals", "Diagonals")),
      corners_(make_choice<Corners>("corners", " corners")),
      cost_(make_choice<CostModel>("cost", " cost")) {
  auto* const row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (const QString name : {"Start", "Goal", "Walls", "Erase", "Weight"}) {
    const auto id = static_cast<int>(tools_->buttons().size());
    auto* const button = make<QRadioButton>(name.toLower(), name);
    add_key(button, QString::number(id + 1));
    button->setToolTip(QString("What a click does (%1)").arg(id + 1));
    tools_->addButton(button, id);
    row->addWidget(button);
  }
  tools_->button(static_cast<int>(Tool::wall))->setChecked(true);
  for (int weight = 2; weight <= max_weight; ++weight) {
    weight_->addItem(QString("×%1").arg(weight), weight);
  }
  weight_->setCurrentIndex(weight_->findData(5));
  weight_->setToolTip("A move into the cell costs so many times as much");
  row->addWidget(weight_);
  add_key(diagonals_, Qt::Key_D);
  diagonals_->setToolTip("Allow diagonal moves (D)");
  corners_->setToolTip(
      "A diagonal needs both cells beside it free (avoid), one (cut), or none (squeeze)");
  cost_->setToolTip("A straight and a diagonal move cost 1 and 1, 10 and 14, or 1 and √2");
  row->addStretch();
  row->addWidget(diagonals_);
  row->addWidget(corners_);
  row->addWidget(cost_);

  connect(weight_, &QComboBox::activated, tools_->button(static_cast<int>(Tool::weight)),
          &QAbstractButton::click);
  connect(diagonals_, &QCheckBox::clicked, this, [this, on_change](bool is_on) {
    Rules next = harness::RulesChoice{is_on ? Moves::eight : Moves::four}.resolve();
    next.corners = static_cast<Corners>(corners_->currentIndex());
    next.cost = keeps_cost_ ? rules().cost : next.cost;
    set_rules(next);
    on_change();
  });
  connect(corners_, &QComboBox::activated, this, on_change);
  connect(cost_, &QComboBox::activated, this, std::move(on_change));
  set_rules({});
}

// A button's own shortcut acts a tenth of a second late, after a quick click.
void SettingsBar::add_key(QAbstractButton* button, const QKeySequence& key) {
  connect(new QShortcut(key, parentWidget()), &QShortcut::activated, button,
          &QAbstractButton::click);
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

}  // namespace mazebench::viewer
