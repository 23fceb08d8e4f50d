#include "viewer/paint/lettering.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

namespace mazebench::viewer {

namespace {

// A control character has no picture, and XML cannot hold one at all.
QString printable(QString text) {
  for (QChar& letter : text) {
    if (letter == '\t') {
      letter = ' ';
    } else if (letter != '\n' &&
               (letter.category() == QChar::Other_Control || letter.isNonCharacter())) {
      letter = QChar::ReplacementCharacter;
    }
  }
  return text;
}

}  // namespace

QString as_html(std::string_view text) {
  return "<p style='white-space:pre-wrap'>" + qt(text).toHtmlEscaped() + "</p>";
}

QFont Type::font() const {
  QFont font;
  font.setPixelSize(std::max(1, qRound(size)));
  font.setBold(bold);
  font.setHintingPreference(QFont::PreferVerticalHinting);  // widths then scale with the picture
  return font;
}

double Type::width(const QString& text) const {
  return QFontMetricsF(font()).horizontalAdvance(printable(text));
}

double Type::height(const QString& text, double wrapped_at) const {
  return QFontMetricsF(font())
      .boundingRect({0, 0, wrapped_at, 0}, Qt::TextWordWrap, printable(text))
      .height();
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, Type type,
               Qt::Alignment alignment) {
  const double smallest = 0.75 * type.size;
  while (type.size - 1 >= smallest && type.width(text) > box.width()) {
    type.size -= 1;
  }
  painter.setFont(type.font());
  painter.setPen(QColor(type.colour));
  painter.drawText(
      box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
      QFontMetricsF(type.font()).elidedText(printable(text), Qt::ElideMiddle, box.width() + 1));
}

double draw_paragraph(QPainter& painter, const QRectF& box, const QString& text, Type type,
                      Qt::Alignment alignment) {
  painter.setFont(type.font());
  painter.setPen(QColor(type.colour));
  painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap, printable(text));
  return type.height(text, box.width());
}

void draw_fitted(QPainter& painter, const QRectF& box, const QString& text, Type type) {
  while (type.size > 8 && type.height(text, box.width()) > box.height()) {
    type.size -= 1;
  }
  draw_paragraph(painter, box, text, type);
}

std::vector<QRectF> draw_legend(QPainter& painter, const QRectF& box, const std::vector<Key>& keys,
                                Type type) {
  const double em = type.size;
  const double row = 1.6 * em;
  std::vector<QRectF> places;
  QPointF at = box.topLeft();
  for (const Key& key : keys) {
    const double width = std::min(type.width(key.text) + 1, box.width() - 1.4 * em);
    if (at.x() > box.left() && at.x() + 1.4 * em + width > box.right()) {
      at = {box.left(), at.y() + row};
    }
    painter.setPen(QPen(key.outline, em / 9, key.is_dashed ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(key.fill);
    painter.drawRoundedRect(QRectF(at.x() + 1, at.y() + 0.35 * em, 0.9 * em, 0.9 * em), 2, 2);
    draw_line(painter, {at.x() + 1.4 * em, at.y(), width, row}, key.text, type);
    places.emplace_back(at, QSizeF(width + 1.4 * em, row));
    at.rx() += width + 2.4 * em;
  }
  return places;
}

}  // namespace mazebench::viewer
