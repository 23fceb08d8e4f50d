// Text and legends for every picture, the charts' too.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

enum class TextAlign : std::uint8_t { left, centre, right };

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

}  // namespace mazebench::viewer
