// The explorer's picture: a heading, a pane for each solver, and the legend.
#pragma once

#include <QRectF>
#include <QString>
#include <string>
#include <vector>

#include "viewer/explore/camera.hpp"
#include "viewer/explore/playback.hpp"

class QPainter;

namespace mazebench::viewer {

struct Panes {
  Playback playback{};
  Camera camera{};
  std::string name{};
  std::string point{};

  // Where each pane has room for its maze. `em` is the size of the type.
  std::vector<QRectF> layout(QSizeF size, double em) const;
  void paint(QPainter& painter, QSizeF size, double em) const;
};

}  // namespace mazebench::viewer
