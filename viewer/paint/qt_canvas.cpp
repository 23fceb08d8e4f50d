#include "viewer/paint/qt_canvas.hpp"

#include <QFontMetricsF>
#include <QStaticText>
#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>

namespace mazebench::viewer {
namespace {

struct ShapedText {
  QFont font;
  QStaticText text;
  double width = 0;
  double ascent = 0;
};

// Laying out the thousands of numbers in a frame afresh would take longer than the frame.
const ShapedText& shaped(std::string_view text, const Type& type) {
  // Never destroyed, since a font must not outlive Qt.
  static auto& cache = *new std::unordered_map<std::string, ShapedText>;
  if (cache.size() > 10'000) {
    cache.clear();
  }
  const int size = qRound(type.size);
  const auto [entry, is_new] =
      cache.try_emplace(std::to_string(type.bold ? -size : size).append(" ").append(text));
  ShapedText& shape = entry->second;
  if (is_new) {
    shape.font = font_of(type);
    // XML cannot hold these two.
    shape.text.setText(qt(text).replace(u'\ufffe', u'\ufffd').replace(u'\uffff', u'\ufffd'));
    shape.text.setTextFormat(Qt::PlainText);
    const QFontMetricsF metrics(shape.font);
    shape.width = metrics.horizontalAdvance(shape.text.text());
    shape.ascent = metrics.ascent();
  }
  return shape;
}

QPointF point_of(Position at) {
  return {at.x, at.y};
}

}  // namespace

double Type::width(std::string_view text) const {
  return shaped(text, *this).width;
}

QFont font_of(const Type& type) {
  QFont font;
  font.setPixelSize(std::max(1, qRound(type.size)));
  font.setBold(type.bold);
  font.setHintingPreference(QFont::PreferVerticalHinting);  // widths then scale
  return font;
}

void QtCanvas::fill(const Box& box, Colour colour) {
  painter_.fillRect(qt(box), QColor::fromRgba(colour));
}

void QtCanvas::lines(std::span<const Position> ends, Colour colour, double width, LineStyle style) {
  constexpr std::array caps{Qt::RoundCap, Qt::SquareCap, Qt::FlatCap};
  QList<QPointF> points(std::ssize(ends));
  std::ranges::transform(ends, points.begin(), point_of);
  painter_.setRenderHint(QPainter::Antialiasing, width > 1);  // the grid is far quicker without
  painter_.setPen(QPen(QColor::fromRgba(colour), width,
                       style == LineStyle::dotted ? Qt::DotLine : Qt::SolidLine,
                       caps.at(static_cast<std::size_t>(style))));
  painter_.drawLines(points);
  painter_.setRenderHint(QPainter::Antialiasing);
}

void QtCanvas::triangles(std::span<const Position> corners, Colour colour) {
  painter_.setRenderHint(QPainter::Antialiasing);
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(QColor(colour));
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const std::array three{point_of(corners[i]), point_of(corners[i + 1]),
                           point_of(corners[i + 2])};
    painter_.drawConvexPolygon(three.data(), 3);
  }
}

void QtCanvas::text(std::string_view text, Position at, const Type& type) {
  const ShapedText& shape = shaped(text, type);
  painter_.setFont(shape.font);
  painter_.setPen(QColor(type.colour));
  painter_.drawStaticText(QPointF(at.x, at.y - shape.ascent), shape.text);
}

// The painter enlarges an image smoothly far faster than QImage does, but it shrinks one badly.
void QtCanvas::image(const Box& box, Size size, std::span<const Colour> pixels, bool is_smooth) {
  QImage image(reinterpret_cast<const uchar*>(pixels.data()), size.width, size.height,
               QImage::Format_RGB32);
  const QSize shown = (qt(box).size() * painter_.device()->devicePixelRatioF()).toSize();
  if (!is_smooth || shown.width() < size.width) {
    image = image.scaled(shown.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                         is_smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
  }
  painter_.setRenderHint(QPainter::Antialiasing, false);
  painter_.setRenderHint(QPainter::SmoothPixmapTransform, is_smooth);
  painter_.drawImage(qt(box), image);
}

void QtCanvas::clip(const std::optional<Box>& box) {
  if (box) {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setClipRect(qt(*box));
  } else {
    painter_.restore();
  }
}

}  // namespace mazebench::viewer
