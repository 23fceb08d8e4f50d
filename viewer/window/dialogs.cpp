#include "viewer/window/dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <algorithm>
#include <new>

#include "harness/cli/flags.hpp"
#include "harness/text/numbers.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

struct FormDialog : QDialog {
  QFormLayout* rows = new QFormLayout(this);

  FormDialog(QWidget* parent, const QString& title) : QDialog(parent) { setWindowTitle(title); }

  template <class Field>
  Field* add(const QString& label) {
    auto* const field = make<Field>(label.toLower(), Qt::StrongFocus);
    rows->addRow(label, field);
    return field;
  }

  // Gives what `read` makes of the fields. It stays open while `read` throws, so that what was
  // typed can be put right.
  auto ask(const auto& read) {
    std::optional<decltype(read())> answer;
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
      if (attempt(this, [&] { answer = read(); })) {
        accept();
      }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    exec();
    return answer;
  }
};

}  // namespace

bool attempt(QWidget* parent, const std::function<void()>& action) {
  std::string text;
  try {
    action();
    return true;
  } catch (const std::bad_alloc&) {
    text = "Out of memory.";
  } catch (const std::exception& error) {
    text = error.what();
  }
  QMessageBox box(QMessageBox::Warning, "mazebench", qt(text), QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.exec();
  return false;
}

bool ask_to_save(QWidget* parent, const QString& question, const std::function<bool()>& save) {
  const auto answer = QMessageBox::question(
      parent, "mazebench", question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
      QMessageBox::Save);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool save_as(QWidget* parent, const QString& title, const QString& suggestion,
             const QStringList& filters, const std::function<void(const std::string&)>& write) {
  QFileDialog dialog(parent, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  // Each filter ends as in "(*.png)". A name typed with no extension gets the chosen one.
  const auto use_suffix = [&](const QString& filter) {
    dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
  };
  use_suffix(filters.front());
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, use_suffix);
  dialog.selectFile(suggestion);
  return dialog.exec() == QDialog::Accepted &&
         attempt(parent, [&] { write(dialog.selectedFiles().front().toStdString()); });
}

std::optional<Scene> ask_new_maze(QWidget* parent, harness::Origin& origin) {
  FormDialog form(parent, "New maze");
  auto* const kind = form.add<QComboBox>("Kind");
  kind->addItem("blank: draw your own", "");
  for (const std::vector<Described>& group : {families(), generators()}) {
    kind->insertSeparator(kind->count());
    for (const auto& [name, summary] : group) {
      kind->addItem(qt(fmt::format("{}: {}", name, summary)), qt(name));
    }
  }
  kind->setMaxVisibleItems(kind->count());
  kind->setCurrentIndex(kind->findData(qt(origin.name)));
  auto* const width = form.add<QSpinBox>("Width");
  auto* const height = form.add<QSpinBox>("Height");
  for (const auto& [field, side] :
       {std::pair(width, origin.size.width), {height, origin.size.height}}) {
    field->setRange(1, max_side);
    field->setValue(side);
  }
  auto* const terrain = form.add<QCheckBox>("Terrain");
  terrain->setChecked(origin.generator.terrain);
  auto* const seed = form.add<QLineEdit>("Seed");
  seed->setText(QString::number(origin.seed));

  return form.ask([&] {
    origin.name = kind->currentData().toString().toStdString();
    origin.size = {width->value(), height->value()};
    origin.seed = harness::parse_seed(seed->text().trimmed().toStdString());
    origin.generator.terrain = terrain->isChecked();
    return generated_scene(origin);
  });
}

std::optional<harness::Program> ask_program(QWidget* parent) {
  FormDialog form(parent, "Add a program");
  form.rows->addRow(new QLabel("A starter's folder, or a command such as: mine=python3 solver.py"));
  const auto* const command = form.add<QLineEdit>("Program");
  return form.ask([&] { return harness::parse_program(command->text().trimmed().toStdString()); });
}

void ask_words(QWidget* parent, Explorer& explorer) {
  FormDialog form(parent, "Question and caption");
  form.rows->addRow(
      new QLabel("The question shows until the searches end, and then the caption.\n"
                 "A cell that is written as (3, 4) is marked."));
  auto* const question = form.add<QPlainTextEdit>("Question");
  auto* const caption = form.add<QPlainTextEdit>("Caption");
  question->setPlainText(qt(explorer.panes().question));
  caption->setPlainText(qt(explorer.panes().caption));
  form.ask([&] {
    explorer.set_words(question->toPlainText().simplified().toStdString(),
                       caption->toPlainText().simplified().toStdString());
    return true;
  });
}

std::optional<Scene> ask_symbols(QWidget* parent, const harness::UnclearSymbols& unclear,
                                 bool has_terrain, const ReadGrid& read) {
  FormDialog form(parent, "Open a grid");
  form.rows->addRow(new QLabel("What does each symbol of this grid mean?"));
  auto* const list = new QWidget;
  auto* const rows = new QFormLayout(list);
  std::vector<QComboBox*> boxes;
  for (const auto& [symbol, count] : unclear.symbols) {
    boxes.push_back(make<QComboBox>(qt(symbol), Qt::StrongFocus));
    boxes.back()->addItems({"free", "wall", "start", "goal"});
    const std::string label =
        fmt::format("{}   ({})", symbol == " " ? "space" : symbol, harness::counted(count, "cell"));
    rows->addRow(new QLabel(as_html(label)), boxes.back());
  }
  auto* const scroller = new QScrollArea;
  scroller->setWidget(list);
  scroller->setWidgetResizable(true);
  form.rows->addRow(scroller);
  auto* const terrain = form.add<QCheckBox>("Digits are weights");
  terrain->setChecked(has_terrain);
  return form.ask([&] {
    std::vector<std::string> roles(boxes.size());
    std::ranges::transform(boxes, roles.begin(),
                           [](auto* box) { return box->currentText().toStdString(); });
    return read(roles, terrain->isChecked());
  });
}

}  // namespace mazebench::viewer
