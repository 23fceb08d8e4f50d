// The questions that making or opening a maze may need. Each answer is empty if it was cancelled.
#pragma once

#include <QWidget>
#include <optional>

#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

std::optional<Scene> ask_blank(QWidget* parent, Size suggestion);
// The form opens at `origin`, and leaves there what was chosen.
std::optional<Scene> ask_generated(QWidget* parent, harness::Origin& origin);
std::optional<std::string> ask_wall(QWidget* parent);

}  // namespace mazebench::viewer
