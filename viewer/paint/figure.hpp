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

struct FilmFrame {
  std::function<void(QPainter&)> paint;
  std::chrono::milliseconds duration;
};

struct Figure {
  QSize size;
  std::function<void(QPainter&)> paint;
  std::function<std::vector<FilmFrame>()> film{};  // of a figure that moves
};

// With two pixels to each unit of the figure's size, to stay sharp on a slide.
QImage to_image(const Figure& figure);

// It loops. There is at least one frame.
std::string to_gif(QSize size, const std::vector<FilmFrame>& frames);

// The content of a file, with the marker of an export. A GIF needs a film; HTML is not for one
// figure.
std::string encode(const Figure& figure, FigureFormat format);

}  // namespace mazebench::viewer
