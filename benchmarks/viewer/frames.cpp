// Times a seek with the frame that follows it, and an edit, on 512×512 mazes in four panes that
// fill 1920×1080; and reports the most memory that the process held.
#include <sys/resource.h>

#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <algorithm>
#include <chrono>

#include "harness/text/names.hpp"
#include "viewer/explore/explorer.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

constexpr QSize screen(1920, 1080);
constexpr double em = 15;
constexpr int seeks = 40;

double milliseconds(const auto& work) {
  const auto begun = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - begun)
      .count();
}

Explorer explorer_of(std::string_view family, Size size, Rules rules) {
  Explorer explorer;
  explorer.panes() = {.width = screen.width(), .height = screen.height(), .em = em};
  explorer.open(
      {"", generate_family(family, size, 1), rules, {"lee-naive", "lee-bfs", "astar", "dijkstra"}});
  return explorer;
}

double time_frame(Explorer& explorer, QImage& image) {
  return milliseconds([&] {
    QPainter painter(&image);
    QtCanvas canvas(painter);
    explorer.paint(canvas);
  });
}

// A window has drawn its menus before any search, so it has loaded the fonts.
double load_fonts() {
  Explorer explorer = explorer_of("easy", {8, 8}, {});
  QImage image(screen, QImage::Format_RGB32);
  return time_frame(explorer, image);
}

void measure(std::string_view family, Rules rules) {
  Explorer explorer = explorer_of(family, {512, 512}, rules);
  const double recording = milliseconds([&] {
    while (const std::optional<SearchJob> job = explorer.next_job()) {
      explorer.finish(*job, record_search(*job));
    }
  });

  // Jumps back and forth over the searches, on both clocks.
  std::vector<double> times;
  QImage image(screen, QImage::Format_RGB32);
  Playback& playback = explorer.playback();
  for (const double zoom : {1.0, 3.0, 2.5, 1.5, 3.0, 2.0}) {
    explorer.panes().zoom(zoom);
    for (int i = 0; i <= seeks; ++i) {
      playback.set_unit(i % 2 == 0 ? TickUnit::expansions : TickUnit::scanned);
      playback.seek(playback.end() * (i * 17 % (seeks + 1)) / seeks);
      times.push_back(time_frame(explorer, image));
    }
  }
  std::ranges::sort(times);
  const double edit = milliseconds([&] { explorer.clear(); });
  fmt::print("{:<10}{:>6}{:>12.0f}{:>14.1f}{:>13.1f}{:>9.1f}\n", family, harness::word(rules.moves),
             recording, times[times.size() / 2], times.back(), edit);
}

}  // namespace
}  // namespace mazebench::viewer

int main(int argc, char** argv) {
  using namespace mazebench;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QGuiApplication application(argc, argv);
  fmt::print("The first frame, which loads the fonts: {:.0f} ms\n", viewer::load_fonts());
  fmt::print("Times in ms.\nfamily     moves   recording  median frame  worst frame     edit\n");
  for (const Described& family : families()) {
    viewer::measure(family.name, {});
    viewer::measure(family.name, {Moves::eight, Corners::avoid, CostModel::octile});
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("Peak memory: {} MB\n", usage.ru_maxrss / 1024);
}
