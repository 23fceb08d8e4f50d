#include "viewer/window/widgets.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProxyStyle>
#include <new>

namespace mazebench::viewer {
namespace {

class PlainStyle : public QProxyStyle {
 public:
  PlainStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    switch (hint) {
      case SH_MenuBar_AltKeyNavigation:
        return 0;  // on the projector the menu bar cannot be seen, so it must not keep the keys
      case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
      default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
  }
};

}  // namespace

void use_plain_style() {
  QApplication::setStyle(new PlainStyle);
}

QAction* add_action(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action) {
  QAction* const added = menu.addAction(text);
  added->setShortcuts(keys);
  QObject::connect(added, &QAction::triggered, &menu, action);
  return added;
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
  QString text;
  try {
    action();
    return true;
  } catch (const std::bad_alloc&) {
    text = "Out of memory.";
  } catch (const std::exception& error) {
    text = error.what();
  }
  QMessageBox box(QMessageBox::Warning, "mazebench", {}, QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(text);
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

}  // namespace mazebench::viewer
