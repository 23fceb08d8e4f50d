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

enum class Format : std::uint8_t { png, svg, pdf, gif, html };

constexpr harness::Words<Format, 5> words_of(Format /*tag*/) {
  return {{{Format::png, "png"},
           {Format::svg, "svg"},
           {Format::pdf, "pdf"},
           {Format::gif, "gif"},
           {Format::html, "html"}}};
}

struct Frame {
  std::function<void(QPainter&)> paint;
  std::chrono::milliseconds duration;
};

struct Picture {
  QSize size;
  std::function<void(QPainter&)> paint;
  std::function<std::vector<Frame>()> film{};  // of a picture that moves
};

// With two pixels to each unit of the picture's size, to stay sharp on a slide.
QImage to_image(const Picture& picture);

// The content of a file. A GIF needs a film; HTML is not for one picture.
std::string encode(const Picture& picture, Format format);

}  // namespace mazebench::viewer
