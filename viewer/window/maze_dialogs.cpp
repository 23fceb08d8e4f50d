#include "viewer/window/maze_dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <type_traits>

#include "harness/cli/flags.hpp"
#include "harness/text/numbers.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

class FormDialog : public QDialog {
 public:
  FormDialog(QWidget* parent, const QString& title)
      : QDialog(parent), rows_(new QFormLayout(this)) {
    setWindowTitle(title);
  }

  template <class Field>
  Field* add(const QString& label) {
    auto* const field = new Field;
    field->setObjectName(label.toLower());
    rows_->addRow(label, field);
    return field;
  }

  void add_wide(QWidget* widget) { rows_->addRow(widget); }

  QSpinBox* add_side(const QString& label, int value) {
    auto* const field = add<QSpinBox>(label);
    field->setRange(1, max_side);
    field->setValue(value);
    field->selectAll();  // so that typing replaces it
    return field;
  }

  // Gives what `read` makes of the fields, or nothing if the user cancels. It stays open while
  // `read` throws, so that what was typed can be put right.
  template <class Read>
  auto ask(const Read& read) {
    std::optional<std::invoke_result_t<Read>> answer;
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
      if (attempt(this, [&] { answer = read(); })) {
        accept();
      }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    exec();
    return answer;
  }

 private:
  QFormLayout* rows_;
};

}  // namespace

std::optional<Scene> ask_blank(QWidget* parent, Size suggestion) {
  FormDialog form(parent, "New maze");
  const QSpinBox* const width = form.add_side("Width", suggestion.width);
  const QSpinBox* const height = form.add_side("Height", suggestion.height);
  return form.ask([&] { return blank_scene({width->value(), height->value()}); });
}

std::optional<Scene> ask_generated(QWidget* parent, harness::Origin& origin) {
  FormDialog form(parent, "Generate a maze");
  auto* const kind = form.add<QComboBox>("Kind");
  for (const std::vector<Described>& group : {families(), generators()}) {
    for (const auto& [name, summary] : group) {
      kind->addItem(qt(fmt::format("{}: {}", name, summary)), qt(name));
    }
  }
  kind->insertSeparator(static_cast<int>(families().size()));
  kind->setMaxVisibleItems(kind->count());
  kind->setCurrentIndex(kind->findData(qt(origin.name)));
  const QSpinBox* const width = form.add_side("Width", origin.size.width);
  const QSpinBox* const height = form.add_side("Height", origin.size.height);
  auto* const terrain = form.add<QCheckBox>("Terrain");
  terrain->setChecked(origin.generator.terrain);
  auto* const seed = form.add<QLineEdit>("Seed");
  seed->setText(QString::number(origin.seed));

  return form.ask([&] {
    origin.name = kind->currentData().toString().toStdString();
    origin.size = {width->value(), height->value()};
    origin.seed = harness::parse_seed(seed->text().trimmed().toStdString());
    origin.generator.terrain = terrain->isChecked();
    return generated_scene(origin.name, origin.size, origin.seed, origin.generator.terrain);
  });
}

std::optional<harness::Program> ask_program(QWidget* parent) {
  FormDialog form(parent, "Add a program");
  form.add_wide(new QLabel("A starter's folder, or a command such as: mine=python3 solver.py"));
  const auto* const command = form.add<QLineEdit>("Program");
  return form.ask([&] { return harness::parse_program(command->text().trimmed().toStdString()); });
}

void ask_words(QWidget* parent, Explorer& explorer) {
  FormDialog form(parent, "Question and caption");
  form.add_wide(
      new QLabel("The question shows until the searches end, and then the caption.\n"
                 "A cell that is written as (3, 4) is marked."));
  auto* const question = form.add<QPlainTextEdit>("Question");
  auto* const caption = form.add<QPlainTextEdit>("Caption");
  question->setPlainText(qt(explorer.panes().question));
  caption->setPlainText(qt(explorer.panes().caption));
  const auto text = [](const QPlainTextEdit* field) {
    return field->toPlainText().simplified().toStdString();
  };
  if (const auto words = form.ask([&] { return std::pair(text(question), text(caption)); })) {
    explorer.set_words(words->first, words->second);
  }
}

std::optional<Scene> ask_symbols(QWidget* parent, const harness::UnclearSymbols& unclear,
                                 const harness::ReadOptions& given, const ReadGrid& read) {
  FormDialog form(parent, "Open a grid");
  form.add_wide(new QLabel("What does each symbol of this grid mean?"));
  auto* const list = new QWidget;
  auto* const rows = new QFormLayout(list);
  std::vector<QComboBox*> meanings;
  for (const auto& [symbol, count] : unclear.symbols) {
    QComboBox* const box = meanings.emplace_back(make<QComboBox>(qt(symbol)));
    box->addItems({"free", "wall", "start", "goal"});
    box->setFocusPolicy(Qt::StrongFocus);
    auto* const label = new QLabel(qt(fmt::format("{}   ({})", symbol == " " ? "space" : symbol,
                                                  harness::counted(count, "cell"))));
    label->setTextFormat(Qt::PlainText);
    rows->addRow(label, box);
  }
  auto* const scroller = new QScrollArea;
  scroller->setWidget(list);
  scroller->setWidgetResizable(true);
  form.add_wide(scroller);
  auto* const terrain = form.add<QCheckBox>("Digits are weights");
  terrain->setChecked(given.terrain);

  return form.ask([&] {
    std::vector<std::pair<std::string, std::string>> roles(meanings.size());
    for (std::size_t i = 0; i < roles.size(); ++i) {
      roles[i] = {unclear.symbols[i].symbol, meanings[i]->currentText().toStdString()};
    }
    return read(options_for(roles, terrain->isChecked(), given));
  });
}

}  // namespace mazebench::viewer
