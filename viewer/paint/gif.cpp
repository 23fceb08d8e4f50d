// The searches as an animated GIF. The one place that uses giflib.
#include <gif_lib.h>

#include <QHash>
#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "harness/reports/outputs.hpp"
#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {
namespace {

constexpr int palette_size = 256;
constexpr GifPixelType unchanged = palette_size - 1;  // the transparent one, which packs well

struct Frame {
  Panes panes;
  int tenths = 1;  // of a second

  QImage image() const { return to_image(figure_of(panes), 1); }
};

// The searches as they play at their normal speed, with a pause at each end.
std::vector<Frame> frames_of(Panes panes) {
  Playback& playback = panes.playback;
  if (playback.searches.is_pending()) {
    throw harness::InputError("the searches are still being recorded");
  }
  playback.seek(0);
  playback.set_speed(0);
  playback.toggle_play();
  std::vector<Frame> frames{{panes, 10}};
  while (playback.is_playing()) {
    playback.advance(0.1);
    panes.follow();
    if (playback.now() == frames.back().panes.playback.now()) {
      ++frames.back().tenths;
    } else {
      frames.push_back({panes, playback.is_playing() ? 1 : 40});
    }
  }
  return frames;
}

// The commonest colours of a few frames, among them the first and the last. That keeps every flat
// colour exact, and leaves the rest for the edges of letters.
QList<QRgb> palette_of(const std::vector<Frame>& frames) {
  constexpr std::size_t samples = 5;
  QHash<QRgb, std::size_t> counts;
  for (std::size_t i = 0; i <= samples; ++i) {
    const QImage image = frames[i * (frames.size() - 1) / samples].image();
    for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.bits()),
                                      image.sizeInBytes() / sizeof(QRgb))) {
      ++counts[pixel];
    }
  }
  QList<QRgb> palette = counts.keys();
  std::ranges::sort(palette, std::greater{},
                    [&](QRgb colour) { return std::pair(counts.value(colour), colour); });
  palette.resize(unchanged, palette.front());
  return palette;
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

// `before` is null for the first frame.
void put_frame(GifFileType* gif, const QImage& before, const QImage& indexed, int tenths) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, 10 * tenths, unchanged};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  require_gif_ok(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
  require_gif_ok(EGifPutImageDesc(gif, 0, 0, indexed.width(), indexed.height(), false, nullptr));
  for (int y = 0; y < indexed.height(); ++y) {
    std::vector<GifPixelType> line(indexed.scanLine(y), indexed.scanLine(y) + indexed.width());
    for (int x = 0; x < before.width(); ++x) {
      line[x] = line[x] == before.scanLine(y)[x] ? unchanged : line[x];
    }
    require_gif_ok(EGifPutLine(gif, line.data(), indexed.width()));
  }
}

}  // namespace

std::string to_gif(const Panes& panes) {
  const std::vector<Frame> frames = frames_of(panes);
  std::string content;
  const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
  };
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&content, append, nullptr));
  require_gif_ok(gif ? GIF_OK : GIF_ERROR);

  const QList<QRgb> palette = palette_of(frames);
  put_header(gif.get(), figure_of(panes).size, palette);
  QImage before;
  for (const Frame& frame : frames) {
    const QImage image = frame.image().convertToFormat(QImage::Format_Indexed8, palette);
    put_frame(gif.get(), before, image, frame.tenths);
    before = image;
  }
  gif.reset();  // which writes the end
  return content;
}

}  // namespace mazebench::viewer
