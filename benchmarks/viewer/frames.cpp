// Times a seek with the frame that follows it, and an edit, on 512×512 mazes in four panes that
// fill 1920×1080; and reports the most memory that the process held.
#include <sys/resource.h>

#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <algorithm>
#include <chrono>

#include "harness/text/names.hpp"
#include "viewer/explore/editor.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/explore/scene.hpp"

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

// Jumps back and forth over the race, on both clocks.
void time_seeks(Panes& panes, std::vector<double>& times) {
  QImage image(screen, QImage::Format_RGB32);
  for (int i = 0; i <= seeks; ++i) {
    times.push_back(milliseconds([&] {
      panes.playback.set_clock(i % 2 == 0 ? Clock::expansions : Clock::scanned);
      panes.playback.seek(panes.playback.end() * (i * 17 % (seeks + 1)) / seeks);
      panes.follow(screen, em);
      QPainter painter(&image);
      panes.paint(painter, screen, em);
    }));
  }
}

// A window has drawn its menus before any race, so it has loaded the fonts.
double load_fonts() {
  Panes panes;
  Recorder recorder;
  recorder.start(generate_family("easy", {8, 8}, 1), {}, Roster(builtin_solvers()), {"astar"});
  panes.playback.restart(recorder.finished_race());
  QImage image(screen, QImage::Format_RGB32);
  QPainter painter(&image);
  return milliseconds([&] { panes.paint(painter, screen, em); });
}

void measure(std::string_view family, Rules rules) {
  const std::vector<std::string> solvers{"lee-naive", "lee-bfs", "astar", "dijkstra"};
  Editor editor(generate_family(family, {512, 512}, 1));
  const Roster roster(builtin_solvers());
  Recorder recorder;
  Panes panes;
  const double recording = milliseconds([&] {
    recorder.start(editor.problem(), rules, roster, solvers);
    panes.playback.restart(recorder.finished_race());
  });

  std::vector<double> times;
  const QRectF room = panes.layout(screen, em).front();
  for (const double zoom : {1.0, 3.0, 2.5, 1.5, 3.0, 2.0}) {
    for (Camera& camera : panes.cameras) {
      camera.zoom(zoom, room.center(), {512, 512}, room);
    }
    time_seeks(panes, times);
  }
  std::ranges::sort(times);

  // The second edit comes while the first is being searched.
  double edit = 0;
  for (const int x : {101, 201}) {
    edit = std::max(edit, milliseconds([&] {
                      editor.press(Tool::wall, {x, 101});
                      recorder.start(editor.problem(), rules, roster, solvers);
                      panes.playback.restart(recorder.race(std::chrono::milliseconds(8)));
                    }));
  }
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
