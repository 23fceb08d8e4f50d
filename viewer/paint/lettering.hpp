// Text and legends for every picture. Text is drawn as it is, never read as markup.
#pragma once

#include <QBrush>
#include <QFont>
#include <QRectF>
#include <QString>
#include <string_view>
#include <vector>

#include "viewer/paint/colours.hpp"

class QPainter;

namespace mazebench::viewer {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// For a tool tip or a label, which Qt would otherwise read as HTML if it looked like it.
QString as_html(std::string_view text);

// Sizes are in pixels, so that a picture is laid out alike on the screen and in any file.
struct Type {
  double size;
  Colour colour = colours::ink;
  bool bold = false;

  QFont font() const;
  double width(const QString& text) const;
  double height(const QString& text, double wrapped_at) const;
};

// One line. What is too wide is set smaller, and only then shortened.
void draw_line(QPainter& painter, const QRectF& box, const QString& text, Type type,
               Qt::Alignment alignment = Qt::AlignLeft);

// Wrapped, from the top of the box. Returns the height that it took.
double draw_paragraph(QPainter& painter, const QRectF& box, const QString& text, Type type,
                      Qt::Alignment alignment = Qt::AlignLeft);

// Wrapped, and set smaller until it fits the box.
void draw_fitted(QPainter& painter, const QRectF& box, const QString& text, Type type);

struct Key {
  QString text;
  QColor fill;
  QColor outline;
  bool is_dashed = false;
};

// In as many rows as it needs, from the top of the box. Returns where each key went.
std::vector<QRectF> draw_legend(QPainter& painter, const QRectF& box, const std::vector<Key>& keys,
                                Type type);

}  // namespace mazebench::viewer
