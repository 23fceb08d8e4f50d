#include "viewer/export.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <filesystem>
#include <map>

#include "harness/reports/outputs.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/terminal.hpp"
#include "viewer/charts/chart_painter.hpp"

namespace mazebench::viewer {
namespace {

// Its content is made only once every path is known to be safe.
struct ExportedFile {
  std::string name;
  std::function<std::string()> content;
};

std::vector<ExportedFile> files_of(const std::vector<NamedResults>& runs, FigureFormat format) {
  if (format == FigureFormat::gif) {
    throw harness::InputError("--format gif is for a maze; charts are png, svg, pdf or html");
  }
  if (solvers_of(runs).empty()) {
    throw harness::InputError("{}: there are no results in it to chart", runs.front().name);
  }
  if (format == FigureFormat::html) {
    return {{"report", [&runs] { return html_report(runs); }}};
  }
  std::vector<ExportedFile> files;
  for (const MeasureInfo& info : measures()) {
    for (const ChartKind kind : {ChartKind::groups, ChartKind::lines}) {
      const std::vector<Chart> charts = make_charts(runs, info.measure, kind);
      // Results in which every row failed are still charted, by the measure that they open at.
      if (info.measure != first_choice(runs).measure &&
          std::ranges::none_of(charts, &Chart::has_values)) {
        continue;
      }
      for (const Chart& chart : charts) {
        files.push_back({fmt::format("{}-{}", info.name, chart.choice.subject),
                         [=] { return encode(figure_of(chart, {1100, 680}, 16), format); }});
      }
    }
  }
  return files;
}

std::vector<ExportedFile> files_of(const Scene& scene, FigureFormat format,
                                   const Programs& programs, harness::Outcome& outcome) {
  if (format == FigureFormat::html) {
    throw harness::InputError("--format html is for results; a maze is png, svg, pdf or gif");
  }
  const auto content = [&, format] {
    Explorer explorer;
    programs.define_in(explorer);
    explorer.open(scene);
    while (const std::optional<SearchJob> job = explorer.next_job()) {
      job->source(job->rules);  // throws for a program that cannot be started
      explorer.finish(*job, record_search(*job));
    }
    Panes& panes = explorer.panes();
    for (const PaneSearch& pane : panes.playback.searches.panes) {
      // A saved answer is there to be shown as wrong.
      if (!pane.fault.empty() && pane.solver != answer_name(scene)) {
        harness::tell(fmt::format("{} failed: {}", pane.solver, pane.fault));
        outcome = harness::Outcome::finding;
      }
    }
    panes.playback.seek_end();
    if (format == FigureFormat::gif) {
      panes.em = 20;  // for a slide
    } else {          // one row of panes, as tall as the maze needs
      const auto count = static_cast<int>(explorer.solvers().size());
      panes.width = count * (count > 2 ? 535 : 715);
      panes.height = panes.height_for(count);
    }
    return encode(figure_of(panes), format);
  };
  return {{std::filesystem::path(scene.name).stem().string(), content}};
}

}  // namespace

harness::Outcome export_files(const Documents& documents, const ExportOptions& options) {
  const FigureFormat format = options.format.value_or(FigureFormat::png);
  harness::Outcome outcome = harness::Outcome::fine;
  const std::vector<ExportedFile> files =
      documents.scene ? files_of(*documents.scene, format, options.programs, outcome)
                      : files_of(documents.runs, format);
  // Names come from files, and must neither lead out of the folder nor clash.
  static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]+");
  std::vector<harness::OutputFile> outputs;
  std::map<std::string, int> copies;
  for (const ExportedFile& file : files) {
    std::string name = qt(file.name).replace("×", "x").replace(unsafe, "-").left(50).toStdString();
    name += ++copies[name] > 1 ? fmt::format(".{}", copies[name]) : "";
    const auto path =
        std::filesystem::path(*options.folder) / fmt::format("{}.{}", name, harness::word(format));
    outputs.push_back({path.string(), false, harness::is_export});
  }
  harness::require_outputs(outputs, options.inputs, options.force);
  for (std::size_t i = 0; i < files.size(); ++i) {
    harness::write_file(outputs[i].path, files[i].content());
    fmt::print("{}\n", outputs[i].path);
  }
  return outcome;
}

}  // namespace mazebench::viewer
