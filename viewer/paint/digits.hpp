// Many short numbers, drawn together. Laying out each as text would take longer than a frame.
#pragma once

#include <QList>
#include <QPointF>
#include <QRawFont>
#include <map>
#include <string_view>

#include "viewer/paint/colours.hpp"

class QPainter;

namespace mazebench::viewer {

class Digits {
 public:
  Digits(double size, bool bold);

  // The text holds only digits, a decimal point, and x for a times sign.
  void add(std::string_view text, QPointF centre, Colour colour);
  void draw(QPainter& painter) const;

 private:
  struct Run {
    QList<quint32> glyphs;
    QList<QPointF> positions;
  };

  QRawFont font_;
  QList<quint32> glyphs_;
  QList<QPointF> advances_;
  std::map<Colour, Run> runs_;
};

}  // namespace mazebench::viewer
