// The window's questions and messages. An answer is empty if the user cancelled.
#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <string>

#include "harness/programs/program.hpp"
#include "viewer/documents.hpp"
#include "viewer/explore/explorer.hpp"

namespace mazebench::viewer {

// Widgets are named so that tests and screen readers can find them. By default they do not take the
// keyboard's focus, where they would swallow the keys that play and step.
template <class Widget>
Widget* make(const QString& name, Qt::FocusPolicy focus = Qt::NoFocus) {
  auto* const widget = new Widget;
  widget->setObjectName(name);
  widget->setAccessibleName(name);
  widget->setFocusPolicy(focus);
  return widget;
}

// Shows what the action throws, if anything. Returns whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& action);

// Asks whether to save, discard or cancel. Returns whether the work may now be replaced.
bool ask_to_save(QWidget* parent, const QString& question, const std::function<bool()>& save);

// Asks for a path and has `write` write it. Returns whether the file was saved.
bool save_as(QWidget* parent, const QString& title, const QString& suggestion,
             const QStringList& filters, const std::function<void(const std::string&)>& write);

// The form opens at `origin`, and leaves there what was chosen.
std::optional<Scene> ask_new_maze(QWidget* parent, harness::Origin& origin);
std::optional<harness::Program> ask_program(QWidget* parent);
void ask_words(QWidget* parent, Explorer& explorer);
std::optional<Scene> ask_symbols(QWidget* parent, const harness::UnclearSymbols& unclear,
                                 bool has_terrain, const ReadGrid& read);

// For a tool tip or a label, which Qt would otherwise read as HTML if it looked like it.
inline QString as_html(const std::string& text) {
  return "<p style='white-space:pre-wrap'>" + QString::fromStdString(text).toHtmlEscaped() + "</p>";
}

}  // namespace mazebench::viewer
