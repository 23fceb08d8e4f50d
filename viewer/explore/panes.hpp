// The explorer's picture: a heading, a pane for each solver, and the legend.
#pragma once

#include <QRectF>
#include <array>
#include <string>
#include <vector>

#include "viewer/explore/camera.hpp"
#include "viewer/explore/playback.hpp"
#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

struct Panes {
  Playback playback{};
  // They share a zoom, but each follows its own solver.
  std::array<Camera, most_panes> cameras{};
  std::string name{};
  std::string caption{};
  bool is_caption_stale = false;  // the race is not the one that it was written for

  // Where each pane has room for its maze. `em` is the size of the type.
  std::vector<QRectF> layout(QSizeF size, double em) const;
  void paint(QPainter& painter, QSizeF size, double em) const;
  // Brings each pane's current cell into view.
  void follow(QSizeF size, double em);
  // As the panes stand now; its film is the whole race.
  Picture picture(QSize size, double em) const;
};

}  // namespace mazebench::viewer
