// An animated GIF. The one place that uses giflib.
#include <gif_lib.h>

#include <QPainter>
#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <stdexcept>
#include <unordered_map>

#include "harness/reports/outputs.hpp"
#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {
namespace {

constexpr int palette_size = 256;
constexpr int unchanged = palette_size - 1;  // the transparent one, which packs well

QImage image_of(QSize size, const FilmFrame& frame) {
  QImage image(size, QImage::Format_RGB32);
  QPainter painter(&image);
  frame.paint(painter);
  painter.end();
  return image;
}

std::span<const QRgb> pixels_of(const QImage& image, int y) {
  return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
          static_cast<std::size_t>(image.width())};
}

// The commonest colours of a few frames, among them the first and the last. That keeps every flat
// colour exact, and leaves the rest for the edges of letters.
QList<QRgb> palette_of(QSize size, const std::vector<FilmFrame>& frames) {
  constexpr std::size_t samples = 5;
  std::unordered_map<QRgb, std::size_t> counts;
  for (std::size_t i = 0; i <= samples; ++i) {
    const QImage image = image_of(size, frames[i * (frames.size() - 1) / samples]);
    for (int y = 0; y < size.height(); ++y) {
      for (const QRgb pixel : pixels_of(image, y)) {
        ++counts[pixel];
      }
    }
  }
  QList<QRgb> palette;
  for (const auto& [colour, count] : counts) {
    palette.append(colour);
  }
  std::ranges::sort(palette, std::greater{},
                    [&](QRgb colour) { return std::pair(counts[colour], colour); });
  palette.resize(unchanged, palette.front());
  return palette;
}

// The box around the pixels that differ; never empty, since a frame must have one.
QRect changed_part(const QImage& before, const QImage& after) {
  if (before.isNull()) {
    return after.rect();
  }
  QRect box;
  for (int y = 0; y < after.height(); ++y) {
    const auto a = pixels_of(before, y);
    const auto b = pixels_of(after, y);
    const auto left = std::ranges::mismatch(a, b).in1;
    if (left != a.end()) {
      const auto right = std::mismatch(a.rbegin(), a.rend(), b.rbegin()).first.base();
      box |= QRect(static_cast<int>(left - a.begin()), y, static_cast<int>(right - left), 1);
    }
  }
  return box.isEmpty() ? QRect(0, 0, 1, 1) : box;
}

QImage indexed_change(const QImage& before, const QImage& after, const QRect& part,
                      const QList<QRgb>& palette) {
  QImage indexed = after.copy(part).convertToFormat(QImage::Format_Indexed8, palette);
  for (int y = 0; y < part.height() && !before.isNull(); ++y) {
    const QRgb* const a = &pixels_of(before, part.y() + y)[part.x()];
    const QRgb* const b = &pixels_of(after, part.y() + y)[part.x()];
    uchar* const line = indexed.scanLine(y);
    for (int x = 0, width = part.width(); x < width; ++x) {
      line[x] = a[x] == b[x] ? unchanged : line[x];
    }
  }
  return indexed;
}

void require_gif_ok(int status) {
  if (status != GIF_OK) {
    throw std::runtime_error("the GIF could not be made");
  }
}

void put_header(GifFileType* gif, QSize size, const QList<QRgb>& palette) {
  std::array<GifColorType, palette_size> table{};
  std::ranges::transform(palette, table.begin(), [](QRgb colour) {
    return GifColorType{static_cast<GifByteType>(qRed(colour)),
                        static_cast<GifByteType>(qGreen(colour)),
                        static_cast<GifByteType>(qBlue(colour))};
  });
  const ColorMapObject map{palette_size, 8, false, table.data()};
  EGifSetGifVersion(gif, true);
  require_gif_ok(EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, &map));
  constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
  require_gif_ok(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  require_gif_ok(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
  require_gif_ok(EGifPutExtensionBlock(gif, loop_for_ever.size(), loop_for_ever.data()));
  require_gif_ok(EGifPutExtensionTrailer(gif));
  require_gif_ok(EGifPutComment(gif, std::string(harness::export_marker).c_str()));
}

void put_frame(GifFileType* gif, QImage indexed, QPoint at, std::chrono::milliseconds duration) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10),
                                     unchanged};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  require_gif_ok(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
  require_gif_ok(
      EGifPutImageDesc(gif, at.x(), at.y(), indexed.width(), indexed.height(), false, nullptr));
  for (int y = 0; y < indexed.height(); ++y) {
    require_gif_ok(EGifPutLine(gif, indexed.scanLine(y), indexed.width()));
  }
}

}  // namespace

std::string to_gif(QSize size, const std::vector<FilmFrame>& frames) {
  std::string content;
  const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
  };
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&content, append, nullptr));
  require_gif_ok(gif ? GIF_OK : GIF_ERROR);

  const QList<QRgb> palette = palette_of(size, frames);
  put_header(gif.get(), size, palette);
  QImage before;
  for (const FilmFrame& frame : frames) {
    const QImage image = image_of(size, frame);
    const QRect part = changed_part(before, image);
    put_frame(gif.get(), indexed_change(before, image, part, palette), part.topLeft(),
              frame.duration);
    before = image;
  }
  gif.reset();  // which writes the end
  return content;
}

}  // namespace mazebench::viewer
