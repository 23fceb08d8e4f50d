#include "viewer/paint/digits.hpp"

#include <QGlyphRun>
#include <QPainter>

#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

constexpr std::string_view alphabet = "0123456789.x";

qsizetype place_of(char letter) {
  return static_cast<qsizetype>(alphabet.find(letter));
}

}  // namespace

Digits::Digits(double size, bool bold)
    : font_(QRawFont::fromFont(Type{.size = size, .bold = bold}.font())),
      glyphs_(font_.glyphIndexesForString(qt(alphabet).replace("x", "×"))),
      advances_(font_.advancesForGlyphIndexes(glyphs_)) {}

void Digits::add(std::string_view text, QPointF centre, Colour colour) {
  if (!font_.isValid()) {
    return;
  }
  QPointF at = centre + QPointF(0, 0.36 * font_.pixelSize());
  for (const char letter : text) {
    at -= advances_[place_of(letter)] / 2;
  }
  Run& run = runs_[colour];
  for (const char letter : text) {
    run.glyphs.append(glyphs_[place_of(letter)]);
    run.positions.append(at);
    at += advances_[place_of(letter)];
  }
}

void Digits::draw(QPainter& painter) const {
  for (const auto& [colour, run] : runs_) {
    QGlyphRun glyphs;
    glyphs.setRawFont(font_);
    glyphs.setGlyphIndexes(run.glyphs);
    glyphs.setPositions(run.positions);
    painter.setPen(QColor(colour));
    painter.drawGlyphRun({}, glyphs);
  }
}

}  // namespace mazebench::viewer
