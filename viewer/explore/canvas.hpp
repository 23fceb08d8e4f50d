// What a host gives the explorer to draw on, and the text and legends of every picture, the charts'
// too. Lengths are in the host's logical pixels.
#pragma once

#include <mazebench/maze.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/explore/colours.hpp"

namespace mazebench::viewer {

struct Position {
  double x = 0;
  double y = 0;

  friend bool operator==(Position, Position) = default;
  friend Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
  friend Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
  friend Position operator*(double k, Position a) { return {k * a.x, k * a.y}; }
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Position centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Position at) const {
    return at.x >= x && at.x <= right() && at.y >= y && at.y <= bottom();
  }
  Box grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  Box without_top(double cut) const { return {x, y + cut, width, height - cut}; }
  Box without_left(double cut) const { return {x + cut, y, width - cut, height}; }
  Box within(const Box& other) const {
    const Position at{std::max(x, other.x), std::max(y, other.y)};
    return {at.x, at.y, std::min(right(), other.right()) - at.x,
            std::min(bottom(), other.bottom()) - at.y};
  }
};

// Text in the host's sans-serif font.
struct Type {
  double size = 0;
  Colour colour = colours::ink;
  bool bold = false;

  // Each host defines this function, so that a layout needs no canvas.
  double width(std::string_view text) const;
};

// Round ends; square ends; or dots as long as the line is wide, with flat ends.
enum class LineStyle : std::uint8_t { round, square, dotted };

class Canvas {
 public:
  virtual ~Canvas() = default;

  // Only `fill` and `lines` are given colours that are not opaque.
  virtual void fill(const Box& box, Colour colour) = 0;
  // A line for each two positions, and a filled triangle for each three.
  virtual void lines(std::span<const Position> ends, Colour colour, double width,
                     LineStyle style) = 0;
  virtual void triangles(std::span<const Position> corners, Colour colour) = 0;
  // One line of UTF-8, never markup, from the left end of its baseline.
  virtual void text(std::string_view text, Position at, const Type& type) = 0;
  // Stretches pixels, which are in reading order, over the box.
  virtual void image(const Box& box, Size size, std::span<const Colour> pixels, bool is_smooth) = 0;
  // Keeps all drawing inside the box, until the next call, which has none.
  virtual void clip(const std::optional<Box>& box) = 0;
};

enum class TextAlign : std::uint8_t { left, centre, right };

void draw_centred(Canvas& canvas, std::string_view text, Position centre, const Type& type);
// One line. What is too wide is set smaller, and only then shortened.
void draw_line(Canvas& canvas, const Box& box, std::string_view text, Type type,
               TextAlign align = TextAlign::left);

double wrapped_height(std::string_view text, const Type& type, double width);
// Wrapped from the top of the box, and set smaller until it fits. Returns the height that it took.
double draw_paragraph(Canvas& canvas, const Box& box, std::string_view text, Type type);

void draw_outline(Canvas& canvas, const Box& box, Colour colour, double width, bool is_dotted);

struct LegendKey {
  std::string text;
  Colour fill = colours::paper;
  Colour outline = 0;
  bool is_dotted = false;
};

// In rows from the top of the box, and set smaller until it fits. Returns where each key went.
std::vector<Box> draw_legend(Canvas& canvas, const Box& box, const std::vector<LegendKey>& keys,
                             Type type);

// For the marks on an axis: the least of 0.1, 0.2, 0.5, 1, 2 and so on that is no less.
double round_step(double least);

}  // namespace mazebench::viewer
