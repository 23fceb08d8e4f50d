// Small things that both tabs need.
#pragma once

#include <QKeySequence>
#include <QMenu>
#include <QString>
#include <functional>

#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {

// One look on every desktop, in which a slider's handle comes to where it is clicked.
void use_plain_style();

// Widgets are named so that tests and screen readers can find them. None takes the keyboard's
// focus, where it would swallow the keys that play and step.
template <class Widget, class... Arguments>
Widget* make(const QString& name, const Arguments&... arguments) {
  auto* const widget = new Widget(arguments...);
  widget->setObjectName(name);
  widget->setAccessibleName(name);
  widget->setFocusPolicy(Qt::NoFocus);
  return widget;
}

QAction* add_action(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action);

// Shows what the action throws, if anything. Returns whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& action);

// Asks whether to save, discard or cancel. Returns whether the work may now be replaced.
bool ask_to_save(QWidget* parent, const QString& question, const std::function<bool()>& save);

// Asks for a path and has `write` write it. Returns whether the file was saved.
bool save_as(QWidget* parent, const QString& title, const QString& suggestion,
             const QStringList& filters, const std::function<void(const std::string&)>& write);

}  // namespace mazebench::viewer
