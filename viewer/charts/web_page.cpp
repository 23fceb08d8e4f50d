#include "viewer/charts/web_page.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "harness/reports/reports.hpp"
#include "harness/reports/summary.hpp"
#include "harness/text/table.hpp"
#include "harness/text/xml.hpp"
#include "viewer/charts/chart_painter.hpp"
#include "viewer/charts/comparison.hpp"

namespace mazebench::viewer {
namespace {

using harness::xml_text;

// Each chart is drawn twice, since a wide one would be unreadable on a phone.
constexpr std::string_view page_style = R"(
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

// The family whose problems take the longest, or the most expansions, as it grows.
std::optional<std::string> hardest_family(const std::vector<Run>& runs, Measure measure) {
  std::optional<std::string> hardest;
  double most = 0;
  for (const std::string& family : subjects(runs, Shape::lines)) {
    const Chart chart = make_chart(runs, {measure, Shape::lines, family});
    for (const Series& series : chart.series) {
      if (chart.places.size() > 1 && series.data.back().value > most) {
        most = *series.data.back().value;
        hardest = family;
      }
    }
  }
  return hardest;
}

bool has_dearer_paths(const Chart& chart) {
  return std::ranges::any_of(chart.solvers,
                             [&](const std::string& solver) { return chart.dearest(solver) > 1; });
}

std::string paragraph(std::string_view text, std::string_view kind = "") {
  return fmt::format("<p{}>{}</p>\n", kind.empty() ? "" : fmt::format(" class=\"{}\"", kind),
                     xml_text(text));
}

// Its sentences and notes are the page's own text, which wraps.
std::string drawing(Chart chart, std::string_view kind, QSize size, double em) {
  chart.takeaways.clear();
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
                     drawing(chart, "narrow", {430, 480}, 13),
                     paragraph(fmt::to_string(fmt::join(chart.takeaways, " "))), notes);
}

// Each chart's first sentence, and its second unless that has been said.
std::string findings_list(const std::vector<Chart>& charts) {
  std::vector<std::string> said;
  std::string items;
  for (std::size_t i = 0; i < charts.size(); ++i) {
    std::string text;
    for (const std::string& sentence : charts[i].takeaways) {
      if (text.empty() || std::ranges::count(said, sentence) == 0) {
        text += " " + said.emplace_back(sentence);
      }
    }
    if (!text.empty()) {
      items += fmt::format("<li><a href=\"#chart-{}\">{}</a>:{}</li>\n", i + 1,
                           xml_text(charts[i].title), xml_text(text));
    }
  }
  return "<ul>\n" + items + "</ul>\n";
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
  return html + paragraph(methods.empty() ? "Nothing was timed."
                                          : "The findings are computed from these figures. They "
                                            "claim no difference that lies within the spreads.");
}

}  // namespace

std::vector<Chart> key_charts(const std::vector<Run>& runs) {
  constexpr std::size_t fewest = 4;
  constexpr std::size_t most = 10;
  const Question first = first_question(runs);
  std::vector<Chart> charts;
  const auto offer = [&](Measure measure, Shape shape, const std::string& subject) {
    Chart chart = make_chart(runs, {measure, shape, subject, first.baseline});
    if (chart.has_values() && charts.size() < most &&
        std::ranges::count(charts, chart.title, &Chart::title) == 0) {
      charts.push_back(std::move(chart));
    }
  };
  offer(Measure::time, Shape::bars, first.subject);
  // What paths cost comes before any other praise of a solver that is fast.
  if (has_dearer_paths(make_chart(runs, first))) {
    offer(Measure::cost, Shape::bars, first.subject);
  }
  offer(Measure::expanded, Shape::bars, first.subject);
  offer(Measure::per_expansion, Shape::bars, first.subject);
  const std::optional<std::string> family = hardest_family(runs, first.measure);
  if (family) {
    offer(first.measure, Shape::lines, *family);
  }
  offer(Measure::spread, Shape::bars, first.subject);
  offer(Measure::by_length, family ? Shape::lines : Shape::bars, family.value_or(first.subject));
  offer(Measure::memory, Shape::bars, first.subject);
  // Files come last among the subjects, so they are here if there are any.
  const std::vector<std::string> sizes = subjects(runs, Shape::bars);
  if (!sizes.empty()) {
    offer(first.measure, Shape::bars, sizes.back());
  }
  for (const Measure measure : {Measure::scanned, Measure::speed_up, Measure::cost}) {
    if (charts.size() < fewest) {
      offer(measure, Shape::bars, first.subject);
    }
  }
  return charts;
}

std::string web_page(const std::vector<Run>& runs) {
  const std::string title = xml_text(listed(solvers_of(runs)));
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>mazebench: {0}</title>\n<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n",
      title, page_style);
  const auto prefix = [&](const Run& run) { return runs.size() > 1 ? run.name + ": " : ""; };
  for (const Run& run : runs) {
    html += paragraph(prefix(run) + harness::verification_summary(run.results),
                      run.results.count(harness::Status::failed) > 0 ? "failed" : "");
  }
  const std::vector<Chart> charts = key_charts(runs);
  html += "<h2>Findings</h2>\n" + findings_list(charts) + "<h2>Charts</h2>\n";
  std::set<std::string> noted;
  for (std::size_t i = 0; i < charts.size(); ++i) {
    html += figure(charts[i], i + 1, noted);
  }
  for (const Run& run : runs) {
    html += fmt::format("<h2>{0}All the figures</h2>\n{1}<h2>{0}Machine and method</h2>\n{2}",
                        xml_text(prefix(run)), table_section(harness::overview(run.results)),
                        method_section(run.results));
  }
  return html + "</body>\n</html>\n";
}

}  // namespace mazebench::viewer
