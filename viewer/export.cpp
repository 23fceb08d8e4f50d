#include "viewer/export.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"
#include "viewer/charts/chart_painter.hpp"
#include "viewer/charts/web_page.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/explore/saved_answer.hpp"
#include "viewer/paint/lettering.hpp"

namespace mazebench::viewer {
namespace {

constexpr double export_em = 16;
constexpr QSize chart_size(1100, 680);
constexpr QSize slide_size(1280, 720);
constexpr double slide_em = 20;

// Its content is made only once every path is known to be safe.
struct File {
  std::string name;
  std::function<std::string()> content;
};

// Names come from files, and must not lead out of the folder.
std::string file_name(std::string_view text) {
  static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]+");
  return qt(text).replace("×", "x").replace(unsafe, "-").left(50).toStdString();
}

std::vector<Chart> all_charts(const std::vector<Run>& runs, Measure measure) {
  std::vector<Chart> charts;
  for (const Shape shape : {Shape::bars, Shape::lines}) {
    for (const std::string& subject : subjects(runs, shape)) {
      Chart chart = make_chart(runs, {measure, shape, subject, first_question(runs).baseline});
      if (shape == Shape::bars || chart.places.size() > 1) {
        charts.push_back(std::move(chart));
      }
    }
  }
  return charts;
}

std::vector<File> files_of(const std::vector<Run>& runs, Format format) {
  if (format == Format::gif) {
    throw harness::InputError("--format gif is for a maze; charts are png, svg, pdf or html");
  }
  if (solvers_of(runs).empty()) {
    throw harness::InputError("{}: there are no results in it to chart", runs.front().name);
  }
  if (format == Format::html) {
    return {{"report", [&runs] { return web_page(runs); }}};
  }
  std::vector<File> files;
  for (const auto& [measure, word] : words_of(Measure{})) {
    const std::vector<Chart> charts = all_charts(runs, measure);
    // Results in which every row failed are still charted, by the measure that they open at.
    if (measure != first_question(runs).measure &&
        std::ranges::none_of(charts, &Chart::has_values)) {
      continue;
    }
    for (const Chart& chart : charts) {
      files.push_back({fmt::format("{}-{}", word, chart.question.subject), [chart, format] {
                         return encode(picture_of(chart, chart_size, export_em), format);
                       }});
    }
  }
  return files;
}

Picture finished_race(Scene scene, Roster roster, Format format) {
  if (scene.answer) {
    scene.solvers.insert(scene.solvers.begin(), invite_answer(roster, scene));
    scene.solvers.resize(std::min(scene.solvers.size(), most_panes));
  }
  Recorder recorder;
  recorder.start(scene.problem, *scene.rules, roster, scene.solvers);
  Panes panes{.name = scene.name, .caption = scene.caption};
  Race race = recorder.finished_race();
  for (const Lane& lane : race.lanes) {
    if (!lane.recording && !lane.fault.empty()) {
      harness::tell(fmt::format("{} gave no answer: {}", lane.solver, lane.fault));
    }
  }
  panes.playback.restart(std::move(race));
  panes.playback.set_clock(first_clock(roster.registry(), scene.solvers));
  panes.playback.seek(panes.playback.end());
  if (format == Format::gif) {
    return panes.picture(slide_size, slide_em);
  }
  // One row of panes, as tall as the maze needs.
  const Size maze = scene.problem.maze->size();
  const int pane = scene.solvers.size() > 2 ? 500 : 680;
  const int words = scene.caption.empty() ? 180 : 240;
  return panes.picture({static_cast<int>(scene.solvers.size()) * (pane + 35),
                        std::clamp(pane * maze.height / maze.width, 120, pane) + words},
                       export_em);
}

std::vector<File> files_of(const Scene& scene, const Roster& roster, Format format) {
  if (format == Format::html) {
    throw harness::InputError("--format html is for results; a maze is png, svg, pdf or gif");
  }
  return {{std::filesystem::path(scene.name).stem().string(), [&scene, &roster, format] {
             return encode(finished_race(scene, roster, format), format);
           }}};
}

}  // namespace

std::vector<std::string> export_files(const Documents& documents, const Roster& roster,
                                      const Export& how) {
  const Scene* const scene = std::get_if<Scene>(&documents);
  const std::vector<File> files = scene != nullptr
                                      ? files_of(*scene, roster, how.format)
                                      : files_of(std::get<std::vector<Run>>(documents), how.format);
  std::vector<std::string> paths;
  for (const File& file : files) {
    std::string path;
    for (int copy = 1; path.empty() || std::ranges::count(paths, path) > 0; ++copy) {
      path = (how.folder / fmt::format("{}{}.{}", file_name(file.name),
                                       copy > 1 ? fmt::format("-{}", copy) : "",
                                       harness::word(how.format)))
                 .string();
    }
    paths.push_back(path);
  }
  harness::require_writable_outputs(paths, how.inputs);
  for (std::size_t i = 0; i < files.size(); ++i) {
    harness::write_file(paths[i], files[i].content());
  }
  return paths;
}

}  // namespace mazebench::viewer
