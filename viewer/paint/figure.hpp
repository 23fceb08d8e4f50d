// Something that can be painted on the screen, or into a file.
#pragma once

#include <QImage>
#include <QSize>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "harness/text/names.hpp"

class QPainter;

namespace mazebench::viewer {

enum class FigureFormat : std::uint8_t { png, svg, pdf, gif, html };

constexpr harness::Words<FigureFormat, 5> words_of(FigureFormat /*tag*/) {
  return {{{FigureFormat::png, "png"},
           {FigureFormat::svg, "svg"},
           {FigureFormat::pdf, "pdf"},
           {FigureFormat::gif, "gif"},
           {FigureFormat::html, "html"}}};
}

struct AnimationFrame;

struct Figure {
  QSize size;
  std::function<void(QPainter&)> paint;
  std::function<std::vector<AnimationFrame>()> animation{};  // of a figure that moves
};

struct AnimationFrame {
  Figure figure;
  std::chrono::milliseconds duration;
};

// Two pixels to each unit of the figure's size stay sharp on a slide.
QImage to_image(const Figure& figure, int pixels_per_unit = 2);

// It loops. There is at least one frame, and all have the same size.
std::string to_gif(const std::vector<AnimationFrame>& frames);

// The content of a file, with the marker of an export. A GIF needs an animation; HTML is not for
// one figure.
std::string encode(const Figure& figure, FigureFormat format);

}  // namespace mazebench::viewer
