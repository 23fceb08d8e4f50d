// The questions that a maze or a program may need. Each answer is empty if it was cancelled.
#pragma once

#include <QWidget>
#include <optional>

#include "harness/programs/program.hpp"
#include "viewer/documents.hpp"
#include "viewer/explore/explorer.hpp"

namespace mazebench::viewer {

std::optional<Scene> ask_blank(QWidget* parent, Size suggestion);
// The form opens at `origin`, and leaves there what was chosen.
std::optional<Scene> ask_generated(QWidget* parent, harness::Origin& origin);
std::optional<harness::Program> ask_program(QWidget* parent);
void ask_words(QWidget* parent, Explorer& explorer);
// What each symbol of a grid means. The form stays open until the grid reads.
std::optional<Scene> ask_symbols(QWidget* parent, const harness::UnclearSymbols& unclear,
                                 const harness::ReadOptions& given, const ReadGrid& read);

}  // namespace mazebench::viewer
