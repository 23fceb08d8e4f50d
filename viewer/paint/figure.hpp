// Something that can be painted on the screen, or into a file.
#pragma once

#include <QImage>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "harness/text/names.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {

enum class FigureFormat : std::uint8_t { png, svg, pdf, gif, html };

constexpr harness::Words<FigureFormat, 5> words_of(FigureFormat /*tag*/) {
  return {{{FigureFormat::png, "png"},
           {FigureFormat::svg, "svg"},
           {FigureFormat::pdf, "pdf"},
           {FigureFormat::gif, "gif"},
           {FigureFormat::html, "html"}}};
}

struct Figure {
  QSize size;
  std::function<void(QPainter&)> paint;
  std::optional<Panes> panes{};  // if it shows them
};

Figure figure_of(const Panes& panes);

// Two pixels to each unit of the figure's size stay sharp on a slide.
QImage to_image(const Figure& figure, int pixels_per_unit = 2);

// The whole of their searches, in a loop.
std::string to_gif(const Panes& panes);

// The content of a file, with the marker of an export. A GIF needs panes; HTML is not for a figure.
std::string encode(const Figure& figure, FigureFormat format);

}  // namespace mazebench::viewer
