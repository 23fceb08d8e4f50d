#include "viewer/window/maze_dialogs.hpp"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

#include "harness/cli/flags.hpp"
#include "harness/text/numbers.hpp"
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

  void add_wide(QWidget* widget) { rows_->addRow(widget); }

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

enum class Meaning : std::uint8_t { free, wall, start, goal };

constexpr harness::Words<Meaning, 4> words_of(Meaning /*tag*/) {
  return {{{Meaning::free, "free"},
           {Meaning::wall, "wall"},
           {Meaning::start, "start"},
           {Meaning::goal, "goal"}}};
}

void give_meaning(harness::ReadOptions& options, const std::string& symbol, Meaning meaning) {
  if (meaning == Meaning::wall) {
    options.walls.push_back(symbol);
  } else if (meaning != Meaning::free) {
    std::optional<harness::End>& end = meaning == Meaning::start ? options.start : options.goal;
    if (harness::symbol_in(end) != nullptr) {
      throw harness::InputError("Only one symbol can be the {}.", harness::word(meaning));
    }
    end = symbol;
  }
}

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
  auto* const terrain = form.add<QCheckBox>("Terrain");
  terrain->setChecked(origin.generator.terrain);
  auto* const seed = form.add<QLineEdit>("Seed");
  seed->setText(QString::number(origin.seed));

  std::optional<Scene> scene;
  form.ask([&] {
    using harness::Source;
    origin = {kind->currentIndex() < family_count ? Source::family : Source::generator,
              kind->currentData().toString().toStdString(),
              {width->value(), height->value()},
              harness::parse_seed(seed->text().trimmed().toStdString())};
    origin.generator.terrain = terrain->isChecked();
    scene = generated_scene(origin);
  });
  return scene;
}

std::optional<harness::Program> ask_program(QWidget* parent) {
  Form form(parent, "Add a program");
  form.add_wide(new QLabel("A starter's folder, or a command such as: mine=python3 solver.py"));
  const auto* const command = form.add<QLineEdit>("Program");
  std::optional<harness::Program> program;
  form.ask([&] { program = harness::parse_program(command->text().trimmed().toStdString()); });
  return program;
}

std::optional<Scene> ask_symbols(QWidget* parent, const harness::UnclearSymbols& unclear,
                                 const harness::ReadOptions& given, const ReadGrid& read) {
  Form form(parent, "Open a grid");
  form.add_wide(new QLabel("What does each symbol of this grid mean?"));
  auto* const list = new QWidget;
  auto* const rows = new QFormLayout(list);
  std::vector<QComboBox*> meanings;
  for (const auto& [symbol, count] : unclear.symbols) {
    QComboBox* const box = meanings.emplace_back(make_choice<Meaning>(qt(symbol)));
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

  std::optional<Scene> scene;
  form.ask([&] {
    // The form speaks for every symbol; an end that was given as a place stays.
    const auto place = [](const std::optional<harness::End>& end) {
      return harness::place_in(end) == nullptr ? std::nullopt : end;
    };
    harness::ReadOptions options{
        .start = place(given.start), .goal = place(given.goal), .terrain = terrain->isChecked()};
    for (std::size_t i = 0; i < meanings.size(); ++i) {
      give_meaning(options, unclear.symbols[i].symbol,
                   static_cast<Meaning>(meanings[i]->currentIndex()));
    }
    if (options.walls.empty() && !options.terrain) {
      throw harness::InputError("Choose the symbol that is a wall.");
    }
    scene = read(options);
  });
  return scene;
}

}  // namespace mazebench::viewer
