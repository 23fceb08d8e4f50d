// The explorer's canvas, which hands each call to a `Painter` of painter.ts.
#pragma once

#include <emscripten/val.h>

#include <string>
#include <utility>

#include "viewer/explore/canvas.hpp"

namespace mazebench::viewer {

class BrowserCanvas : public Canvas {
 public:
  explicit BrowserCanvas(emscripten::val painter) : painter_(std::move(painter)) {}

  void fill(const Box& box, Colour colour) override {
    painter_.call<void>("fill", box.x, box.y, box.width, box.height, colour);
  }
  void lines(std::span<const Position> ends, Colour colour, double width,
             LineStyle style) override {
    painter_.call<void>("lines", coordinates(ends), colour, width, style == LineStyle::round,
                        style == LineStyle::dotted);
  }
  void triangles(std::span<const Position> corners, Colour colour) override {
    painter_.call<void>("triangles", coordinates(corners), colour);
  }
  void text(std::string_view text, Position at, const Type& type) override {
    painter_.call<void>("text", std::string(text), at.x, at.y, type.size, type.bold, type.colour);
  }
  void image(const Box& box, Size size, std::span<const Colour> pixels, bool is_smooth) override {
    painter_.call<void>("image", emscripten::typed_memory_view(pixels.size(), pixels.data()),
                        size.width, box.x, box.y, box.width, box.height, is_smooth);
  }
  void clip(const std::optional<Box>& box) override {
    box ? painter_.call<void>("clip", box->x, box->y, box->width, box->height)
        : painter_.call<void>("unclip");
  }

 private:
  // x and y by turns, without a copy.
  static emscripten::memory_view<double> coordinates(std::span<const Position> positions) {
    static_assert(sizeof(Position) == 2 * sizeof(double));
    return emscripten::typed_memory_view(2 * positions.size(),
                                         positions.empty() ? nullptr : &positions.front().x);
  }

  emscripten::val painter_;
};

}  // namespace mazebench::viewer
