#include "viewer/charts/chart.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "harness/reports/summary.hpp"
#include "harness/results/merge.hpp"
#include "harness/text/notation.hpp"
#include "viewer/charts/finding.hpp"

namespace mazebench::viewer {
namespace {

using namespace harness;
using Workloads = std::vector<const WorkloadResult*>;

constexpr std::string_view files = "files";
constexpr std::size_t files_in_a_chart = 6;

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::find(list, item) == list.end()) {
    list.push_back(item);
  }
}

std::string size_text(Size size) {
  return fmt::format("{}×{}", size.width, size.height);
}

Workloads workloads_of(const std::vector<NamedResults>& runs) {
  Workloads all;
  for (const NamedResults& run : runs) {
    for (const WorkloadResult& workload : run.results.workloads) {
      all.push_back(&workload);
    }
  }
  return all;
}

// Each workload's subject. Files have sizes of their own: they share charts of groups, and lie on
// no line.
std::map<std::string, std::string> subject_of_each(const Workloads& all, ChartKind kind) {
  std::map<std::string, std::string> subjects;
  std::vector<std::string> names;
  for (const WorkloadResult* workload : all) {
    const Origin& origin = workload->origin;
    if (origin.source != Source::file) {
      subjects.emplace(workload->name,
                       kind == ChartKind::groups ? size_text(origin.size) : origin.name);
    } else if (kind == ChartKind::groups && subjects.emplace(workload->name, files).second) {
      names.push_back(workload->name);
    }
  }
  for (std::size_t i = 0; i < names.size() && names.size() > files_in_a_chart; ++i) {
    subjects[names[i]] = fmt::format("{} {}", files, i / files_in_a_chart + 1);
  }
  return subjects;
}

void sort_by_size(Workloads& workloads) {
  std::ranges::stable_sort(workloads, {}, [](const WorkloadResult* workload) {
    const Origin& origin = workload->origin;
    return origin.source == Source::file ? SIZE_MAX : origin.size.cells();
  });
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

void add_titles(Chart& chart, const Workloads& shown) {
  const auto& [measure, kind, subject, baseline, hidden] = chart.choice;
  const std::string what = std::string(info_of(measure).title) +
                           (measure == Measure::speed_up ? " over " + baseline : "");
  const std::string mazes = subject.starts_with(files) ? "mazes from files" : subject + " mazes";
  const bool is_growth = kind == ChartKind::lines && measure != Measure::by_length;
  chart.title = what + (is_growth ? ", as " + mazes + " grow" : ", on " + mazes);

  std::vector<std::string> parts{measure == Measure::speed_up ? "Higher is better"
                                                              : "Lower is better"};
  for (const WorkloadResult* workload : shown) {
    add_once(parts, to_text(workload->rules));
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
  bool has_linked_solver = false;
  for (const Series& series : chart.series) {
    if (std::ranges::any_of(series.data, &Datum::is_program)) {
      add_once(programs, series.solver);
    } else {
      has_linked_solver = true;
    }
  }
  if (has_linked_solver && !programs.empty()) {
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
      const std::string run = chart.runs.size() > 1 ? " in " + chart.runs[series.run] : "";
      chart.notes.push_back(
          fmt::format("No point for {}{}: {}.", series.solver, run, fmt::join(gaps, ", ")));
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

void add_notes(Chart& chart, const std::vector<NamedResults>& runs) {
  for (const NamedResults& run : runs) {
    const std::string prefix = runs.size() > 1 ? run.name + ": " : "";
    chart.notes.push_back(prefix + verification_summary(run.results));
    chart.failed.push_back(run.results.count(Status::failed) > 0);
  }
  note_languages(chart);
  for (const Category& category : chart.categories) {
    if (!category.is_comparable) {
      chart.notes.push_back(fmt::format("Not comparable on {}: the problems or the rules differ.",
                                        category.workload));
    }
  }
  if (chart.choice.kind == ChartKind::lines || chart.choice.measure == Measure::by_length) {
    note_gaps(chart);
  }
  if (info_of(chart.choice.measure).is_timed) {
    note_machines(chart, runs);
  }
  // Skips and failures of other workloads are on their own charts, and counted in the summary.
  const auto is_charted = [&](const WorkloadResult& workload) {
    return std::ranges::count(chart.categories, workload.name, &Category::workload) > 0;
  };
  for (const NamedResults& run : runs) {
    Results part{run.results.machines, {}};
    std::ranges::copy_if(run.results.workloads, std::back_inserter(part.workloads), is_charted);
    for (WorkloadResult& workload : part.workloads) {
      std::erase_if(workload.rows, [&](const Row& row) {
        return std::ranges::count(chart.choice.hidden, row.solver) > 0;
      });
      for (Row& row : workload.rows) {
        row.timing = info_of(chart.choice.measure).is_timed ? row.timing : std::nullopt;
      }
    }
    for (const std::string& note : notes(part)) {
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

std::vector<std::string> solvers_of(const std::vector<NamedResults>& runs) {
  std::vector<std::string> names;
  for (const WorkloadResult* workload : workloads_of(runs)) {
    for (const Row& row : workload->rows) {
      add_once(names, row.solver);
    }
  }
  return names;
}

std::vector<std::string> subjects(const std::vector<NamedResults>& runs, ChartKind kind) {
  Workloads all = workloads_of(runs);
  const auto subject_of = subject_of_each(all, kind);
  if (kind == ChartKind::groups) {
    sort_by_size(all);
  }
  std::vector<std::string> names;
  for (const WorkloadResult* workload : all) {
    if (subject_of.contains(workload->name)) {
      add_once(names, subject_of.at(workload->name));
    }
  }
  return names;
}

ChartChoice first_choice(const std::vector<NamedResults>& runs) {
  ChartChoice choice{Measure::expanded};
  if (std::ranges::any_of(runs,
                          [](const NamedResults& run) { return !run.results.machines.empty(); })) {
    choice.measure = Measure::time;
  }
  for (const std::string& subject : subjects(runs, ChartKind::groups)) {
    if (!subject.starts_with(files) || choice.subject.empty()) {
      choice.subject = subject;
    }
  }
  choice.baseline = baseline_solver(solvers_of(runs));
  return choice;
}

Chart make_chart(const std::vector<NamedResults>& runs, const ChartChoice& choice) {
  const bool lines = choice.kind == ChartKind::lines;
  Workloads shown = workloads_of(runs);
  auto subject_of = subject_of_each(shown, choice.kind);
  std::erase_if(shown, [&](const WorkloadResult* workload) {
    return subject_of[workload->name] != choice.subject;
  });
  if (lines) {
    sort_by_size(shown);
  }

  Chart chart{.choice = choice, .solvers = solvers_of(runs)};
  for (const WorkloadResult* workload : shown) {
    const Origin& origin = workload->origin;
    const std::string& name = origin.source == Source::file ? workload->name : origin.name;
    if (std::ranges::count(chart.categories, workload->name, &Category::workload) == 0) {
      const auto is_alike = [&](const WorkloadResult* other) {
        return other->name != workload->name || !difference(*workload, *other);
      };
      chart.categories.push_back({workload->name, lines ? size_text(origin.size) : name,
                                  static_cast<double>(origin.size.cells()),
                                  std::ranges::all_of(shown, is_alike)});
    }
  }
  for (const NamedResults& run : runs) {
    chart.runs.push_back(run.name);
  }
  for (const std::string& solver : chart.solvers) {
    const bool is_shown = std::ranges::count(choice.hidden, solver) == 0;
    for (std::size_t run = 0; is_shown && run < runs.size(); ++run) {
      Series& series = chart.series.emplace_back(Series{solver, run});
      for (const Category& category : chart.categories) {
        series.data.push_back(read_datum(runs[run].results, category.workload, solver,
                                         choice.measure, choice.baseline));
        series.cost_ratio = std::max(series.cost_ratio, series.data.back().cost_ratio);
      }
      if (lines && choice.measure != Measure::cost && choice.measure != Measure::by_length) {
        series.exponent = fit_exponent(chart, series);
      }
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

}  // namespace mazebench::viewer
