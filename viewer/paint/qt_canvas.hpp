// The canvas on Qt, for the screen and for every kind of file.
#pragma once

#include <QRectF>
#include <QString>
#include <string_view>

#include "viewer/explore/lettering.hpp"

class QPainter;

namespace mazebench::viewer {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QRectF qt(const Box& box) {
  return {box.x, box.y, box.width, box.height};
}
inline Box box_of(const QRectF& box) {
  return {box.x(), box.y(), box.width(), box.height()};
}

// For a tool tip or a label, which Qt would otherwise read as HTML if it looked like it.
QString as_html(std::string_view text);

class QtCanvas : public Canvas {
 public:
  explicit QtCanvas(QPainter& painter) : painter_(painter) {}

  void fill(const Box& box, Colour colour) override;
  void lines(std::span<const Position> ends, Colour colour, double width, LineStyle style) override;
  void triangles(std::span<const Position> corners, Colour colour) override;
  void text(std::string_view text, Position at, const Type& type) override;
  void image(const Box& box, Size size, std::span<const Colour> pixels, bool is_smooth) override;
  void clip(const std::optional<Box>& box) override;

 private:
  QPainter& painter_;
};

// For the charts, which paint with Qt itself.
inline void draw_line(QPainter& painter, const QRectF& box, std::string_view text, Type type,
                      TextAlign align = TextAlign::left) {
  QtCanvas canvas(painter);
  draw_line(canvas, box_of(box), text, type, align);
}

}  // namespace mazebench::viewer
