#include "viewer/window/maze_dialogs.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include "harness/cli/flags.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

class Form : public QDialog {
 public:
  Form(QWidget* parent, const QString& title) : QDialog(parent), rows_(new QFormLayout(this)) {
    setWindowTitle(title);
  }

  template <class Field>
  Field* add(const QString& label) {
    auto* const field = new Field;
    field->setObjectName(label.toLower());
    rows_->addRow(label, field);
    return field;
  }

  QSpinBox* add_side(const QString& label, int value) {
    auto* const field = add<QSpinBox>(label);
    field->setRange(1, max_side);
    field->setValue(value);
    field->selectAll();  // so that typing replaces it
    return field;
  }

  // Stays open while `read` throws, so that what was typed can be put right.
  bool ask(const std::function<void()>& read) {
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
      if (attempt(this, read)) {
        accept();
      }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return exec() == QDialog::Accepted;
  }

 private:
  QFormLayout* rows_;
};

}  // namespace

std::optional<Scene> ask_blank(QWidget* parent, Size suggestion) {
  Form form(parent, "New maze");
  const QSpinBox* const width = form.add_side("Width", suggestion.width);
  const QSpinBox* const height = form.add_side("Height", suggestion.height);
  std::optional<Scene> scene;
  form.ask([&] { scene = blank_scene({width->value(), height->value()}); });
  return scene;
}

std::optional<Scene> ask_generated(QWidget* parent, harness::Origin& origin) {
  Form form(parent, "Generate a maze");
  auto* const kind = form.add<QComboBox>("Kind");
  for (const std::vector<Described>& group : {families(), generators()}) {
    for (const auto& [name, summary] : group) {
      kind->addItem(qt(fmt::format("{}: {}", name, summary)), qt(name));
    }
  }
  const auto family_count = static_cast<int>(families().size());
  kind->insertSeparator(family_count);
  kind->setMaxVisibleItems(kind->count());
  kind->setCurrentIndex(kind->findData(qt(origin.name)));
  const QSpinBox* const width = form.add_side("Width", origin.size.width);
  const QSpinBox* const height = form.add_side("Height", origin.size.height);
  auto* const seed = form.add<QLineEdit>("Seed");
  seed->setText(QString::number(origin.seed));

  std::optional<Scene> scene;
  form.ask([&] {
    using harness::Source;
    origin = {kind->currentIndex() < family_count ? Source::family : Source::generator,
              kind->currentData().toString().toStdString(),
              {width->value(), height->value()},
              harness::parse_seed(seed->text().trimmed().toStdString())};
    scene = generated_scene(origin);
  });
  return scene;
}

std::optional<std::string> ask_wall(QWidget* parent) {
  QMessageBox box(QMessageBox::Question, "mazebench",
                  "This grid has only 0 and 1. Which of them is a wall?", QMessageBox::Cancel,
                  parent);
  const QAbstractButton* const one = box.addButton("1 is a wall", QMessageBox::AcceptRole);
  const QAbstractButton* const zero = box.addButton("0 is a wall", QMessageBox::AcceptRole);
  box.exec();
  if (box.clickedButton() == one) {
    return "1";
  }
  return box.clickedButton() == zero ? std::optional<std::string>("0") : std::nullopt;
}

}  // namespace mazebench::viewer
