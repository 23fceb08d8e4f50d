#include "viewer/export.hpp"

#include <QPainter>
#include <QRegularExpression>
#include <algorithm>

#include "harness/reports/outputs.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"
#include "viewer/charts/chart_painter.hpp"
#include "viewer/charts/html_report.hpp"
#include "viewer/paint/qt_canvas.hpp"

namespace mazebench::viewer {
namespace {

constexpr double export_em = 16;
constexpr QSize chart_size(1100, 680);
constexpr double slide_em = 20;

// Its content is made only once every path is known to be safe.
struct ExportedFile {
  std::string name;
  std::function<std::string()> content;
};

// Names come from files, and must not lead out of the folder.
std::string file_name(std::string_view text) {
  static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]+");
  return qt(text).replace("×", "x").replace(unsafe, "-").left(50).toStdString();
}

std::vector<Chart> all_charts(const std::vector<NamedResults>& runs, Measure measure,
                              const std::string& baseline) {
  std::vector<Chart> charts;
  for (const ChartKind kind : {ChartKind::groups, ChartKind::lines}) {
    for (const std::string& subject : subjects(runs, kind)) {
      Chart chart = make_chart(runs, {measure, kind, subject, baseline});
      if (kind == ChartKind::groups || chart.categories.size() > 1) {
        charts.push_back(std::move(chart));
      }
    }
  }
  return charts;
}

std::vector<ExportedFile> files_of(const std::vector<NamedResults>& runs, FigureFormat format) {
  if (format == FigureFormat::gif) {
    throw harness::InputError("--format gif is for a maze; charts are png, svg, pdf or html");
  }
  if (solvers_of(runs).empty()) {
    throw harness::InputError("{}: there are no results in it to chart", runs.front().name);
  }
  if (format == FigureFormat::html) {
    return {{"report", [&runs] {
               return fmt::format("{}<!-- {} -->\n", html_report(runs), harness::export_marker);
             }}};
  }
  const ChartChoice first = first_choice(runs);
  std::vector<ExportedFile> files;
  for (const MeasureInfo& info : measures()) {
    const std::vector<Chart> charts = all_charts(runs, info.measure, first.baseline);
    // Results in which every row failed are still charted, by the measure that they open at.
    if (info.measure != first.measure && std::ranges::none_of(charts, &Chart::has_values)) {
      continue;
    }
    for (const Chart& chart : charts) {
      files.push_back({fmt::format("{}-{}", info.name, chart.choice.subject), [chart, format] {
                         return encode(figure_of(chart, chart_size, export_em), format);
                       }});
    }
  }
  return files;
}

// The searches as they play at their normal speed, with a pause at each end.
std::vector<AnimationFrame> animation_of(Panes panes) {
  constexpr std::chrono::milliseconds interval(100);
  Playback& playback = panes.playback;
  if (playback.searches.is_pending()) {
    throw harness::InputError("the searches are still being recorded");
  }
  std::vector<AnimationFrame> frames;
  const auto add_frame = [&](std::chrono::milliseconds duration) {
    panes.follow();
    frames.push_back({figure_of(panes), duration});
  };
  playback.seek(0);
  playback.set_speed(0);
  playback.toggle_play();
  add_frame(10 * interval);
  while (playback.is_playing()) {
    const Tick before = playback.now();
    playback.advance(std::chrono::duration<double>(interval).count());
    if (playback.now() == before) {
      frames.back().duration += interval;
    } else {
      add_frame(playback.is_playing() ? interval : 40 * interval);
    }
  }
  return frames;
}

Panes finished_panes(const Scene& scene, const FigureExport& options, harness::Outcome& outcome) {
  Explorer explorer(builtin_solvers());
  options.programs.define_in(explorer);
  explorer.open(scene);
  while (const std::optional<SearchJob> job = explorer.next_job()) {
    job->source(job->rules);  // throws for a program that cannot be started
    explorer.finish(*job, record_search(*job));
  }
  Panes panes = explorer.panes();
  for (const PaneSearch& pane : panes.playback.searches.panes) {
    if (!pane.recording && !pane.fault.empty()) {
      harness::tell(fmt::format("{} gave no answer: {}", pane.solver, pane.fault));
      outcome = harness::Outcome::finding;
    }
  }
  panes.playback.seek_end();
  if (options.format == FigureFormat::gif) {
    panes.em = slide_em;
  } else {  // one row of panes, as tall as the maze needs
    const auto count = static_cast<int>(explorer.solvers().size());
    panes.width = count * (count > 2 ? 535 : 715);
    panes.height = panes.height_for(count);
  }
  return panes;
}

std::vector<ExportedFile> files_of(const Scene& scene, const FigureExport& options,
                                   harness::Outcome& outcome) {
  if (options.format == FigureFormat::html) {
    throw harness::InputError("--format html is for results; a maze is png, svg, pdf or gif");
  }
  return {{std::filesystem::path(scene.name).stem().string(), [&] {
             return encode(figure_of(finished_panes(scene, options, outcome)), options.format);
           }}};
}

}  // namespace

Figure figure_of(const Panes& panes) {
  const auto paint = [panes](QPainter& painter) {
    QtCanvas canvas(painter);
    panes.paint(canvas);
  };
  return {QSizeF(panes.width, panes.height).toSize(), paint,
          [panes] { return animation_of(panes); }};
}

harness::Outcome export_files(const Documents& documents, const FigureExport& options) {
  harness::Outcome outcome = harness::Outcome::fine;
  const Scene* const scene = std::get_if<Scene>(&documents);
  const std::vector<ExportedFile> files =
      scene != nullptr ? files_of(*scene, options, outcome)
                       : files_of(std::get<std::vector<NamedResults>>(documents), options.format);
  std::vector<harness::OutputFile> outputs;
  for (const ExportedFile& file : files) {
    std::string path;
    for (int copy = 1;
         path.empty() || std::ranges::count(outputs, path, &harness::OutputFile::path) > 0;
         ++copy) {
      path = (options.folder / fmt::format("{}{}.{}", file_name(file.name),
                                           copy > 1 ? fmt::format("-{}", copy) : "",
                                           harness::word(options.format)))
                 .string();
    }
    outputs.push_back({path, false, harness::is_export});
  }
  harness::require_outputs(outputs, options.inputs, options.force);
  for (std::size_t i = 0; i < files.size(); ++i) {
    harness::write_file(outputs[i].path, files[i].content());
    fmt::print("{}\n", outputs[i].path);
  }
  return outcome;
}

}  // namespace mazebench::viewer
