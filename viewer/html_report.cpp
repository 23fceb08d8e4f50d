// Results as one HTML page that needs no network and no script: the findings, the charts that
// carry them, the table, the machine and the method.
#include <fmt/ranges.h>

#include <set>

#include "harness/reports/outputs.hpp"
#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/quoting.hpp"
#include "harness/text/table.hpp"
#include "viewer/charts/chart_painter.hpp"
#include "viewer/export.hpp"

namespace mazebench::viewer {
namespace {

using harness::xml_text;

// Each chart is drawn twice, since a wide one would be unreadable on a phone.
constexpr std::string_view report_style = R"(
body { font: 17px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff; max-width: 60rem;
       margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1, h2 { line-height: 1.2; }
h2 { margin-top: 2.5rem; }
li { margin: .5rem 0; }
a { color: #0b5cad; }
figure { margin: 2.5rem 0; break-inside: avoid; }
svg { width: 100%; height: auto; }
.narrow { display: none; }
@media (max-width: 42rem) { .wide { display: none; } .narrow { display: block; } }
.note { color: #59626d; font-size: .9rem; margin: .3rem 0; }
.failed { color: #b3261e; font-weight: bold; }
.table { overflow-x: auto; margin-bottom: 1rem; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums;
        white-space: nowrap; }
th, td { padding: .15rem .6rem; text-align: right; }
.left { text-align: left; }
th, .first td { border-top: 1px solid #d0d4da; }
)";

std::string paragraph(std::string_view text, std::string_view kind = "") {
  return fmt::format("<p class=\"{}\">{}</p>\n", kind, xml_text(text));
}

// Its finding and notes are the page's own text, which wraps.
std::string drawing(Chart chart, std::string_view kind, QSize size, double em) {
  chart.finding.clear();
  chart.notes.clear();
  const std::string svg = encode(figure_of(chart, size, em), FigureFormat::svg);
  const std::size_t body = svg.find("<g ");
  return fmt::format("<svg class=\"{}\" role=\"img\" aria-label=\"{}\" viewBox=\"0 0 {} {}\">\n{}",
                     kind, xml_text(chart.title), size.width(), size.height(), svg.substr(body));
}

// A note stands under the first chart that has it.
std::string figure(const Chart& chart, std::size_t number, std::set<std::string>& noted) {
  std::string notes;
  for (std::size_t i = chart.runs.size(); i < chart.notes.size(); ++i) {
    notes += noted.insert(chart.notes[i]).second ? paragraph(chart.notes[i], "note") : "";
  }
  return fmt::format("<figure id=\"chart-{}\">\n{}{}<figcaption>\n{}{}</figcaption>\n</figure>\n",
                     number, drawing(chart, "wide", {960, 500}, 16),
                     drawing(chart, "narrow", {430, 480}, 13), paragraph(chart.finding), notes);
}

std::string table_section(const harness::Page& page) {
  const harness::Table& table = page.table;
  const auto cell = [&](std::string_view tag, std::size_t column, std::string_view text) {
    const bool is_left = table.columns[column].align == harness::Align::left;
    return fmt::format("<{0}{1}>{2}</{0}>", tag, is_left ? " class=\"left\"" : "", xml_text(text));
  };
  std::string html = "<div class=\"table\"><table>\n<tr>";
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    html += cell("th", column, table.columns[column].heading);
  }
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const bool is_first = i == 0 || table.rows[i].front() != table.rows[i - 1].front();
    html += is_first ? "</tr>\n<tr class=\"first\">" : "</tr>\n<tr>";
    for (std::size_t column = 0; column < table.rows[i].size(); ++column) {
      html += cell("td", column, table.rows[i][column]);
    }
  }
  html += "</tr>\n</table></div>\n";
  for (const std::string& note : page.notes) {
    html += paragraph(note, "note");
  }
  return html;
}

std::string method_section(const harness::Results& results) {
  std::string html;
  for (const harness::Machine& machine : results.machines) {
    html += paragraph("Timed on " + to_text(machine) + ".");
  }
  html += paragraph(
      "Every answer was replayed against the rules, and held to a best path whose proof is itself "
      "checked. A solver with a wrong answer on a workload gets no figures for it.");
  std::set<harness::Method> methods;
  for (const harness::WorkloadResult& workload : results.workloads) {
    for (const harness::Row& row : workload.rows) {
      if (row.timing && methods.insert(row.timing->method).second) {
        html += paragraph(to_text(row.timing->method));
      }
    }
  }
  return html + paragraph("The findings claim no difference that lies within the spreads.");
}

}  // namespace

std::vector<Chart> key_charts(const std::vector<NamedResults>& runs) {
  const ChartChoice first = first_choice(runs);
  std::vector<Chart> charts;
  for (const Measure measure :
       {Measure::time, Measure::cost, Measure::expanded, Measure::scanned, Measure::per_expansion,
        Measure::spread, Measure::by_length, Measure::memory}) {
    charts.push_back(make_chart(runs, {measure, ChartKind::groups, first.subject}));
  }
  const std::vector<Chart> lines = make_charts(runs, first.measure, ChartKind::lines);
  charts.insert(charts.end(), lines.begin(), lines.begin() + (lines.empty() ? 0 : 1));
  for (const std::string& subject : subjects(runs, ChartKind::groups)) {
    if (subject.starts_with("files") && subject != first.subject) {
      charts.push_back(make_chart(runs, {first.measure, ChartKind::groups, subject}));
      break;
    }
  }
  std::erase_if(charts, [](const Chart& chart) { return !chart.has_values(); });
  return charts;
}

std::string html_report(const std::vector<NamedResults>& runs) {
  std::string summaries;
  std::string sections;
  for (const auto& [name, results] : runs) {
    const std::string prefix = runs.size() > 1 ? name + ": " : "";
    summaries += paragraph(prefix + harness::verification_summary(results),
                           results.count(harness::Status::failed) > 0 ? "failed" : "");
    sections += fmt::format("<h2>{0}All the figures</h2>\n{1}<h2>{0}Machine and method</h2>\n{2}",
                            xml_text(prefix), table_section(harness::overview(results)),
                            method_section(results));
  }
  std::string findings;
  std::string figures;
  std::set<std::string> noted;
  for (std::size_t number = 0; const Chart& chart : key_charts(runs)) {
    findings += fmt::format("<li><a href=\"#chart-{}\">{}</a>: {}</li>\n", ++number,
                            xml_text(chart.title), xml_text(chart.finding));
    figures += figure(chart, number, noted);
  }
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>mazebench: {0}</title>\n<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{2}"
      "<h2>Findings</h2>\n<ul>\n{3}</ul>\n<h2>Charts</h2>\n{4}{5}</body>\n</html>\n<!-- {6} -->\n",
      xml_text(fmt::to_string(fmt::join(solvers_of(runs), ", "))), report_style, summaries,
      findings, figures, sections, harness::export_marker);
}

}  // namespace mazebench::viewer
