#include "viewer/export.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "harness/text/names.hpp"
#include "viewer/charts/chart_painter.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

constexpr double em = 16;
constexpr QSize chart_size(1100, 640);

struct NamedPicture {
  std::string name;
  Picture picture;
};

// Names come from files, and must not lead out of the folder.
std::string file_name(std::string_view text) {
  static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]+");
  return qt(text).replace("×", "x").replace(unsafe, "-").left(50).toStdString();
}

std::vector<NamedPicture> pictures_of(const std::vector<Run>& runs) {
  const Question question = first_question(runs);
  const bool is_timed = question.measure == Measure::time;
  std::vector<NamedPicture> pictures;
  for (const auto& [measure, word] : words_of(Measure{})) {
    if (!is_timed && (measure == Measure::time || measure == Measure::speed_up)) {
      continue;
    }
    for (const Shape shape : {Shape::bars, Shape::lines}) {
      for (const std::string& subject : subjects(runs, shape)) {
        const Chart chart = make_chart(runs, {measure, shape, subject, question.baseline});
        if (shape == Shape::bars || chart.places.size() > 1) {
          pictures.push_back(
              {fmt::format("{}-{}", word, subject), {chart_size, [chart](QPainter& painter) {
                                                       paint_chart(painter, chart, chart_size, em);
                                                     }}});
        }
      }
    }
  }
  if (pictures.empty()) {
    throw harness::InputError("{}: there are no results in it to chart", runs.front().name);
  }
  return pictures;
}

std::vector<NamedPicture> pictures_of(const Scene& scene) {
  Recorder recorder;
  recorder.start(scene.problem, *scene.rules, scene.solvers);
  Panes panes{.name = scene.name, .point = scene.point};
  panes.playback.restart(recorder.finished_race());
  panes.playback.seek(panes.playback.end());

  // One row of panes, as tall as the maze needs.
  const Size maze = scene.problem.maze->size();
  const int pane = scene.solvers.size() > 2 ? 500 : 680;
  const QSize size(static_cast<int>(scene.solvers.size()) * (pane + 20) + 6,
                   std::clamp(pane * maze.height / maze.width, 60, pane) + 180);
  return {{std::filesystem::path(scene.name).stem().string(),
           {size, [panes, size](QPainter& painter) { panes.paint(painter, size, em); }}}};
}

}  // namespace

std::vector<std::filesystem::path> export_pictures(const Documents& documents,
                                                   const std::filesystem::path& folder,
                                                   Format format) {
  std::vector<std::filesystem::path> written;
  for (const auto& [name, picture] :
       std::visit([](const auto& each) { return pictures_of(each); }, documents)) {
    std::filesystem::path path;
    for (int copy = 1; path.empty() || std::ranges::count(written, path) > 0; ++copy) {
      path = folder / fmt::format("{}{}.{}", file_name(name),
                                  copy > 1 ? fmt::format("-{}", copy) : "", harness::word(format));
    }
    save_picture(picture, path.string(), format);
    written.push_back(path);
  }
  return written;
}

}  // namespace mazebench::viewer
