#include "viewer/explore/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/text/lines.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::viewer {
namespace {

constexpr double line_pitch = 1.25;
constexpr double smallest_words = 8;
constexpr std::size_t longest_text = 4000;  // bytes: no picture has room for more

// A control character has no picture, and an SVG file cannot hold one.
std::string printable(std::string_view text) {
  return harness::one_line(harness::as_utf8(text.substr(0, longest_text)));
}

// About so many bytes from the two ends, in whole characters.
std::string shortened(const std::string& text, std::size_t bytes) {
  const auto boundary = [&](std::size_t place) {
    while ((text[place] & 0xc0) == 0x80) {
      ++place;
    }
    return place;
  };
  return text.substr(0, boundary(bytes / 2)) + "…" + text.substr(boundary(text.size() - bytes / 2));
}

std::vector<std::string> wrapped(std::string_view text, const Type& type, double width) {
  std::vector<std::string> lines;
  const double space = type.width(" ");
  for (const std::string_view paragraph : harness::split(text.substr(0, longest_text), "\r\n")) {
    double used = width;
    const std::vector<std::string_view> parts = harness::split(paragraph, " \t");
    for (auto part = parts.begin(); part != parts.end(); ++part) {
      std::string word = printable(*part);
      if (word.starts_with('(') && word.ends_with(',') && part + 1 != parts.end()) {
        word += " " + printable(*++part);  // a cell, such as (3, 4), stays on one line
      }
      used += space + type.width(word);
      if (used > width) {
        lines.push_back(word);
        used = type.width(word);
      } else {
        lines.back() += " " + word;
      }
    }
  }
  return lines;
}

std::vector<Box> legend_places(const Box& box, const std::vector<LegendKey>& keys, Type type) {
  std::vector<Box> places;
  Box place{box.x, box.y, 0, 1.6 * type.size};
  for (const LegendKey& key : keys) {
    place.width = std::min(type.width(printable(key.text)) + 1.4 * type.size, box.width);
    if (place.x > box.x && place.right() > box.right()) {
      place = {box.x, place.bottom(), place.width, place.height};
    }
    places.push_back(place);
    place.x += place.width + type.size;
  }
  return places;
}

}  // namespace

void draw_centred(Canvas& canvas, std::string_view text, Position centre, const Type& type) {
  canvas.text(text, centre + Position{-type.width(text) / 2, 0.36 * type.size}, type);
}

void draw_line(Canvas& canvas, const Box& box, std::string_view text, Type type, TextAlign align) {
  const std::string whole = printable(text);
  const double smallest = 0.75 * type.size;
  while (type.size - 1 >= smallest && type.width(whole) > box.width + 1) {
    type.size -= 1;
  }
  std::string shown = whole;
  for (std::size_t bytes = whole.size(); bytes > 0 && type.width(shown) > box.width + 1;) {
    bytes = bytes * 15 / 16;
    shown = shortened(whole, bytes);
  }
  const double indent = (box.width - type.width(shown)) * static_cast<int>(align) / 2;
  canvas.text(shown, {box.x + indent, box.centre().y + 0.36 * type.size}, type);
}

double wrapped_height(std::string_view text, const Type& type, double width) {
  return static_cast<double>(wrapped(text, type, width).size()) * line_pitch * type.size;
}

double draw_paragraph(Canvas& canvas, const Box& box, std::string_view text, Type type) {
  while (type.size > smallest_words && wrapped_height(text, type, box.width) > box.height + 1) {
    type.size -= 1;
  }
  Box row{box.x, box.y, box.width, line_pitch * type.size};
  for (const std::string& line : wrapped(text, type, box.width)) {
    if (row.centre().y < box.bottom()) {
      draw_line(canvas, row, line, type);
      row.y += row.height;
    }
  }
  return row.y - box.y;
}

void draw_outline(Canvas& canvas, const Box& box, Colour colour, double width, bool is_dotted) {
  const Position a{box.x, box.y};
  const Position b{box.right(), box.y};
  const Position c{box.right(), box.bottom()};
  const Position d{box.x, box.bottom()};
  canvas.lines(std::array{a, b, b, c, c, d, d, a}, colour, width,
               is_dotted ? LineStyle::dotted : LineStyle::square);
}

std::vector<Box> draw_legend(Canvas& canvas, const Box& box, const std::vector<LegendKey>& keys,
                             Type type) {
  std::vector<Box> places = legend_places(box, keys, type);
  while (!keys.empty() && type.size > smallest_words && places.back().bottom() > box.bottom() + 1) {
    type.size -= 1;
    places = legend_places(box, keys, type);
  }
  const double em = type.size;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Box swatch{places[i].x + 1, places[i].y + 0.35 * em, 0.9 * em, 0.9 * em};
    canvas.fill(swatch, keys[i].fill);
    if (keys[i].outline != 0) {
      draw_outline(canvas, swatch, keys[i].outline, em / 9, keys[i].is_dotted);
    }
    draw_line(canvas, places[i].without_left(1.4 * em), keys[i].text, type);
  }
  return places;
}

double round_step(double least) {
  constexpr std::array steps{1, 2, 5, 10, 20};
  const double power = std::pow(10, std::floor(std::log10(least)));
  return power * *std::ranges::lower_bound(steps, least / power);
}

}  // namespace mazebench::viewer
