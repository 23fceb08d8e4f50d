// Something that can be painted on the screen, or into a PNG, SVG or PDF file.
#pragma once

#include <QImage>
#include <QSize>
#include <cstdint>
#include <functional>
#include <string>

#include "harness/text/names.hpp"

class QPainter;

namespace mazebench::viewer {

enum class Format : std::uint8_t { png, svg, pdf };

constexpr harness::Words<Format, 3> words_of(Format /*tag*/) {
  return {{{Format::png, "png"}, {Format::svg, "svg"}, {Format::pdf, "pdf"}}};
}

struct Picture {
  QSize size;
  std::function<void(QPainter&)> paint;
};

// With two pixels to each unit of the picture's size, to stay sharp on a slide.
QImage to_image(const Picture& picture);

// Writes the file whole or not at all; throws InputError if it cannot.
void save_picture(const Picture& picture, const std::string& path, Format format);

}  // namespace mazebench::viewer
