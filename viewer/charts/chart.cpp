#include "viewer/charts/chart.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "harness/reports/summary.hpp"
#include "harness/results/merge.hpp"
#include "harness/text/notation.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;

constexpr std::size_t files_in_a_chart = 6;

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::find(list, item) == list.end()) {
    list.push_back(item);
  }
}

std::string size_text(Size size) {
  return fmt::format("{}×{}", size.width, size.height);
}

struct Charted {
  const WorkloadResult* workload;
  std::string subject{};
};

// The workloads from small to large. Files come last, as they have sizes of their own: they share
// charts of groups, and lie on no line.
std::vector<Charted> charted_workloads(const std::vector<NamedResults>& runs, ChartKind kind) {
  std::vector<Charted> all;
  std::map<std::string, std::size_t> pages;  // of the files
  for (const NamedResults& run : runs) {
    for (const WorkloadResult& workload : run.results.workloads) {
      const Origin& origin = workload.origin;
      if (origin.source != Source::file) {
        all.push_back(
            {&workload, kind == ChartKind::groups ? size_text(origin.size) : origin.name});
      } else if (kind == ChartKind::groups) {
        pages.emplace(workload.name, pages.size() / files_in_a_chart + 1);
        all.push_back({&workload, "files"});
      }
    }
  }
  for (auto& [workload, subject] : all) {
    if (workload->origin.source == Source::file && pages.size() > files_in_a_chart) {
      subject += fmt::format(" {}", pages.at(workload->name));
    }
  }
  std::ranges::stable_sort(all, {}, [](const Charted& each) {
    const Origin& origin = each.workload->origin;
    return origin.source == Source::file ? SIZE_MAX : origin.size.cells();
  });
  return all;
}

// The slope of the least-squares line through the logarithms. It takes two different sizes.
std::optional<double> fit_exponent(const Chart& chart, const Series& series) {
  double covariance = 0;
  double variance = 0;
  for (std::size_t i = 0; i < series.data.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (series.data[i].value && series.data[j].value) {
        const double dx = std::log(chart.categories[i].cells / chart.categories[j].cells);
        covariance += dx * std::log(*series.data[i].value / *series.data[j].value);
        variance += dx * dx;
      }
    }
  }
  return variance > 0 ? std::optional(covariance / variance) : std::nullopt;
}

void add_series(Chart& chart, const std::vector<NamedResults>& runs, const std::string& solver) {
  const ChartChoice& choice = chart.choice;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    Series& series = chart.series.emplace_back(Series{solver, run, chart.solver_colours.back()});
    for (const Category& category : chart.categories) {
      series.data.push_back(read_datum(runs[run].results, category.workload, solver, choice.measure,
                                       choice.baseline));
      series.cost_ratio = std::max(series.cost_ratio, series.data.back().cost_ratio);
    }
    if (choice.draws(ChartKind::lines) && choice.measure != Measure::cost) {
      series.exponent = fit_exponent(chart, series);
    }
  }
}

void add_titles(Chart& chart, const std::vector<Charted>& shown) {
  const auto& [measure, kind, subject, baseline, hidden] = chart.choice;
  const std::string what = std::string(info_of(measure).title) +
                           (measure == Measure::speed_up ? " over " + baseline : "");
  const std::string mazes = subject.starts_with("files") ? "mazes from files" : subject + " mazes";
  chart.title =
      what + (chart.choice.draws(ChartKind::lines) ? ", as " + mazes + " grow" : ", on " + mazes);

  std::vector<std::string> parts{measure == Measure::speed_up ? "Higher is better"
                                                              : "Lower is better"};
  for (const Charted& each : shown) {
    add_once(parts, to_text(each.workload->rules));
  }
  parts.emplace_back(measure == Measure::by_length ? "a dot is a problem that has a path"
                                                   : info_of(measure).whiskers);
  for (const Series& series : chart.series) {
    add_once(parts, series.exponent ? "k is the fitted exponent: it grows as cellsᵏ" : "");
  }
  std::erase(parts, "");
  chart.subtitle = fmt::to_string(fmt::join(parts, "  ·  "));
}

void note_languages(Chart& chart) {
  std::vector<std::string> programs;
  std::vector<std::string> linked;
  for (const Series& series : chart.series) {
    add_once(std::ranges::any_of(series.data, &Datum::is_program) ? programs : linked,
             series.solver);
  }
  if (!linked.empty() && !programs.empty()) {
    chart.notes.push_back(fmt::format(
        "Their languages can differ: {} ran as a program, and the others are C++ inside "
        "mazebench. Only counts and costs compare the algorithms alone.",
        fmt::join(programs, ", ")));
  }
}

// A line has no place for a value that is missing, so it is named under the chart.
void note_gaps(Chart& chart) {
  for (const Series& series : chart.series) {
    std::vector<std::string> gaps;
    for (std::size_t i = 0; i < chart.categories.size(); ++i) {
      if (!series.data[i].value && series.data[i].label != "no path") {
        gaps.push_back(series.data[i].label + " at " + chart.categories[i].label);
      }
    }
    if (!gaps.empty()) {
      chart.notes.push_back(fmt::format("No point for {}{}: {}.", series.solver,
                                        chart.in_run(series.run), fmt::join(gaps, ", ")));
    }
  }
}

void note_machines(Chart& chart, const std::vector<NamedResults>& runs) {
  std::vector<std::string> machines;
  for (const NamedResults& run : runs) {
    for (const Machine& machine : run.results.machines) {
      add_once(machines, to_text(machine));
    }
  }
  if (machines.size() == 1) {  // without the host's name
    chart.notes.push_back("Timed on" + machines[0].substr(machines[0].find(": ") + 1) + ".");
  } else if (!machines.empty() && runs.size() > 1) {  // the notes of a single run say so themselves
    chart.notes.emplace_back("Timed on different machines, so the times do not compare.");
  }
}

// The part of the results that the chart shows. Other skips and failures are on their own charts.
Results charted_part(const Chart& chart, const Results& results) {
  Results part{results.machines, {}};
  for (const Category& category : chart.categories) {
    if (const WorkloadResult* const workload = results.find(category.workload)) {
      std::vector<Row>& rows = part.workloads.emplace_back(*workload).rows;
      std::erase_if(rows, [&](const Row& row) {
        return std::ranges::count(chart.choice.hidden, row.solver) > 0;
      });
      for (Row& row : rows) {
        row.timing = info_of(chart.choice.measure).is_timed ? row.timing : std::nullopt;
      }
    }
  }
  return part;
}

void add_notes(Chart& chart, const std::vector<NamedResults>& runs) {
  for (const auto& [name, results] : runs) {
    chart.runs.push_back(name);
    chart.notes.push_back((runs.size() > 1 ? name + ": " : "") + verification_summary(results));
    chart.failed.push_back(results.count(Status::failed) > 0);
  }
  note_languages(chart);
  for (const Category& category : chart.categories) {
    if (!category.is_comparable) {
      chart.notes.push_back(fmt::format("Not comparable on {}: the problems or the rules differ.",
                                        category.workload));
    }
  }
  if (!chart.choice.draws(ChartKind::groups)) {
    note_gaps(chart);
  }
  if (info_of(chart.choice.measure).is_timed) {
    note_machines(chart, runs);
  }
  for (const NamedResults& run : runs) {
    for (const std::string& note : notes(charted_part(chart, run.results))) {
      add_once(chart.notes, note);
    }
  }
}

}  // namespace

bool Chart::has_values() const {
  const auto has_value = [](const Datum& datum) { return datum.value.has_value(); };
  return std::ranges::any_of(
      series, [&](const Series& each) { return std::ranges::any_of(each.data, has_value); });
}

Colour Chart::shade(Colour colour, std::size_t run) const {
  const auto last = static_cast<double>(runs.size() - 1);
  return mixed(colour, colours::paper,
               0.8 * (last - static_cast<double>(run)) / std::max(last, 1.0));
}

std::vector<std::string> solvers_of(const std::vector<NamedResults>& runs) {
  std::vector<std::string> names;
  for (const Charted& each : charted_workloads(runs, ChartKind::groups)) {
    for (const Row& row : each.workload->rows) {
      add_once(names, row.solver);
    }
  }
  return names;
}

std::vector<std::string> subjects(const std::vector<NamedResults>& runs, ChartKind kind) {
  std::vector<std::string> names;
  for (const Charted& each : charted_workloads(runs, kind)) {
    add_once(names, each.subject);
  }
  return names;
}

ChartChoice first_choice(const std::vector<NamedResults>& runs) {
  const auto is_timed = [](const NamedResults& run) { return !run.results.machines.empty(); };
  ChartChoice choice{
      .measure = std::ranges::any_of(runs, is_timed) ? Measure::time : Measure::expanded,
      .baseline = baseline_solver(solvers_of(runs))};
  for (const std::string& subject : subjects(runs, ChartKind::groups)) {
    if (!subject.starts_with("files") || choice.subject.empty()) {
      choice.subject = subject;
    }
  }
  return choice;
}

Chart make_chart(const std::vector<NamedResults>& runs, const ChartChoice& choice) {
  std::vector<Charted> shown = charted_workloads(runs, choice.kind);
  std::erase_if(shown, [&](const Charted& each) { return each.subject != choice.subject; });
  Chart chart{.choice = choice, .solvers = solvers_of(runs)};
  for (const Charted& each : shown) {
    const WorkloadResult& workload = *each.workload;
    const Origin& origin = workload.origin;
    const std::string& name = origin.source == Source::file ? workload.name : origin.name;
    const auto is_alike = [&](const Charted& other) {
      return other.workload->name != workload.name || !difference(workload, *other.workload);
    };
    if (std::ranges::count(chart.categories, workload.name, &Category::workload) == 0) {
      chart.categories.push_back(
          {workload.name, choice.kind == ChartKind::lines ? size_text(origin.size) : name,
           static_cast<double>(origin.size.cells()), std::ranges::all_of(shown, is_alike)});
    }
  }
  for (const std::string& solver : chart.solvers) {
    chart.solver_colours.push_back(solver_colour(solver, chart.solver_colours));
    if (std::ranges::count(choice.hidden, solver) == 0) {
      add_series(chart, runs, solver);
    }
  }
  add_titles(chart, shown);
  add_notes(chart, runs);
  ChartChoice times = choice;  // a speed-up is a time seen another way
  times.measure = Measure::time;
  chart.finding =
      choice.measure == Measure::speed_up ? make_chart(runs, times).finding : finding_of(chart);
  return chart;
}

std::vector<Chart> make_charts(const std::vector<NamedResults>& runs, Measure measure,
                               ChartKind kind) {
  std::vector<Chart> charts;
  for (const std::string& subject : subjects(runs, kind)) {
    Chart chart = make_chart(runs, {measure, kind, subject, baseline_solver(solvers_of(runs))});
    if (kind == ChartKind::groups || chart.categories.size() > 1) {
      charts.push_back(std::move(chart));
    }
  }
  return charts;
}

}  // namespace mazebench::viewer
