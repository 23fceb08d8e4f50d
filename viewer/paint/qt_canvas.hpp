// The canvas on Qt, for the screen and for every kind of file.
#pragma once

#include <QPainter>
#include <string_view>

#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QRectF qt(const Box& box) {
  return {box.x, box.y, box.width, box.height};
}
QFont font_of(const Type& type);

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

}  // namespace mazebench::viewer
