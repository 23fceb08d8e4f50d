#include "viewer/charts/chart.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "harness/reports/summary.hpp"
#include "harness/text/notation.hpp"
#include "viewer/charts/datum.hpp"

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

Workloads workloads_of(const std::vector<Run>& runs) {
  Workloads all;
  for (const Run& run : runs) {
    for (const WorkloadResult& workload : run.results.workloads) {
      all.push_back(&workload);
    }
  }
  return all;
}

// Each workload's subject. Files have sizes of their own: they share bar charts, and lie on no
// line.
std::map<std::string, std::string> subject_of_each(const Workloads& all, Shape shape) {
  std::map<std::string, std::string> subjects;
  std::vector<std::string> names;
  for (const WorkloadResult* workload : all) {
    const Origin& origin = workload->origin;
    if (origin.source != Source::file) {
      subjects.emplace(workload->name, shape == Shape::bars ? size_text(origin.size) : origin.name);
    } else if (shape == Shape::bars && subjects.emplace(workload->name, files).second) {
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

// Least squares on the logarithms. It takes two different sizes.
std::optional<double> fit_exponent(const std::vector<Place>& places,
                                   const std::vector<Datum>& data) {
  double n = 0;
  double x = 0;
  double y = 0;
  double xx = 0;
  double xy = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (data[i].value) {
      const double size = std::log(places[i].cells);
      const double value = std::log(*data[i].value);
      n += 1;
      x += size;
      y += value;
      xx += size * size;
      xy += size * value;
    }
  }
  const double variance = n * xx - x * x;
  return variance > 1e-9 ? std::optional((n * xy - x * y) / variance) : std::nullopt;
}

void add_titles(Chart& chart, const Workloads& shown) {
  const Question& question = chart.question;
  const bool is_speed_up = question.measure == Measure::speed_up;
  std::string what = fmt::format("Cells {}", word(question.measure));
  chart.axis_title = "cells for one problem";
  if (question.measure == Measure::time) {
    what = "Time to solve";
    chart.axis_title = "time for one problem";
  } else if (is_speed_up) {
    what = "Speed-up over " + question.baseline;
    chart.axis_title = "times as fast";
  }
  chart.axis_title += " (log scale)";
  if (question.shape == Shape::lines) {
    chart.title = fmt::format("{}, as {} mazes grow", what, question.subject);
  } else {
    chart.title = question.subject.starts_with(files)
                      ? what + ", on mazes from files"
                      : fmt::format("{}, on {} mazes", what, question.subject);
  }

  std::vector<std::string> parts{is_speed_up ? "Higher is better" : "Lower is better"};
  for (const WorkloadResult* workload : shown) {
    add_once(parts, to_text(workload->rules));
  }
  for (const Series& series : chart.series) {
    if (std::ranges::any_of(series.data,
                            [](const Datum& each) { return each.spread.has_value(); })) {
      add_once(parts, "whiskers span the repetitions");
    }
  }
  if (question.shape == Shape::lines) {
    parts.emplace_back("k is the fitted exponent: it grows as cellsᵏ");
  }
  chart.subtitle = fmt::to_string(fmt::join(parts, "  ·  "));
}

// A line has no place for a value that is missing, so it is named under the chart.
void note_gaps(Chart& chart) {
  std::vector<std::string> gaps;
  for (const Series& series : chart.series) {
    std::vector<std::string> places;
    for (std::size_t i = 0; i < chart.places.size(); ++i) {
      if (!series.data[i].value) {
        places.push_back(series.data[i].label + " at " + chart.places[i].label);
      }
    }
    if (!places.empty()) {
      const std::string run = chart.runs.size() > 1 ? " in " + chart.runs[series.run] : "";
      gaps.push_back(fmt::format("{}{}: {}", series.solver, run, fmt::join(places, ", ")));
    }
  }
  if (!gaps.empty()) {
    chart.notes.push_back(fmt::format("No point for {}.", fmt::join(gaps, "; ")));
  }
}

void note_machines(Chart& chart, const std::vector<Run>& runs) {
  std::vector<std::string> machines;
  std::string only;
  for (const Run& run : runs) {
    for (const Machine& machine : run.results.machines) {
      add_once(machines, to_text(machine));
      only = fmt::format("Timed on {}; {}, {}.", machine.processor, machine.compiler,
                         machine.build_type);
    }
  }
  if (machines.size() == 1) {
    chart.notes.push_back(only);
  } else if (!machines.empty() && runs.size() > 1) {  // the notes of a single run say so themselves
    chart.notes.push_back(
        fmt::format("Timed on different machines, so the times do not compare: {}.",
                    fmt::join(machines, "; ")));
  }
}

void add_notes(Chart& chart, const std::vector<Run>& runs, const Workloads& shown) {
  for (const Run& run : runs) {
    const std::string prefix = runs.size() > 1 ? run.name + ": " : "";
    chart.notes.push_back(prefix + verification_summary(run.results));
    chart.failed.push_back(run.results.count(Status::failed) > 0);
  }
  std::vector<std::string> unlike;
  for (const WorkloadResult* a : shown) {
    for (const WorkloadResult* b : shown) {
      if (a->name == b->name && (a->fingerprint != b->fingerprint || a->rules != b->rules)) {
        add_once(unlike, a->name);
      }
    }
  }
  if (!unlike.empty()) {
    chart.notes.push_back(fmt::format("Not comparable, as the problems or the rules differ: {}.",
                                      fmt::join(unlike, ", ")));
  }
  if (chart.question.shape == Shape::lines) {
    note_gaps(chart);
  }
  if (chart.question.measure == Measure::time || chart.question.measure == Measure::speed_up) {
    note_machines(chart, runs);
  }
  // Skips and failures of other workloads are on their own charts, and counted in the summary.
  for (const Run& run : runs) {
    Results part{run.results.machines, run.results.workloads};
    std::erase_if(part.workloads, [&](const WorkloadResult& workload) {
      return std::ranges::count(chart.places, workload.name, &Place::workload) == 0;
    });
    for (const std::string& note : notes(part)) {
      add_once(chart.notes, note);
    }
  }
}

}  // namespace

std::vector<std::string> solvers_of(const std::vector<Run>& runs) {
  std::vector<std::string> names;
  for (const WorkloadResult* workload : workloads_of(runs)) {
    for (const Row& row : workload->rows) {
      add_once(names, row.solver);
    }
  }
  return names;
}

std::vector<std::string> subjects(const std::vector<Run>& runs, Shape shape) {
  Workloads all = workloads_of(runs);
  const auto subject_of = subject_of_each(all, shape);
  if (shape == Shape::bars) {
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

Question first_question(const std::vector<Run>& runs) {
  Question question{Measure::expanded};
  if (std::ranges::any_of(runs, [](const Run& run) { return !run.results.machines.empty(); })) {
    question.measure = Measure::time;
  }
  for (const std::string& subject : subjects(runs, Shape::bars)) {
    if (!subject.starts_with(files) || question.subject.empty()) {
      question.subject = subject;
    }
  }
  const std::vector<std::string> solvers = solvers_of(runs);
  question.baseline = solvers.empty() ? "" : solvers.front();
  for (const std::string_view better : {"astar", "lee-naive"}) {
    if (std::ranges::count(solvers, better) > 0) {
      question.baseline = better;
    }
  }
  return question;
}

Chart make_chart(const std::vector<Run>& runs, const Question& question) {
  const bool lines = question.shape == Shape::lines;
  Workloads shown = workloads_of(runs);
  auto subject_of = subject_of_each(shown, question.shape);
  std::erase_if(shown, [&](const WorkloadResult* workload) {
    return subject_of[workload->name] != question.subject;
  });
  if (lines) {
    sort_by_size(shown);
  }

  Chart chart{.question = question, .solvers = solvers_of(runs)};
  for (const WorkloadResult* workload : shown) {
    const Origin& origin = workload->origin;
    const std::string& name = origin.source == Source::file ? workload->name : origin.name;
    if (std::ranges::find(chart.places, workload->name, &Place::workload) == chart.places.end()) {
      chart.places.push_back({workload->name, lines ? size_text(origin.size) : name,
                              static_cast<double>(origin.size.cells())});
    }
  }
  for (const Run& run : runs) {
    chart.runs.push_back(run.name);
  }
  for (const std::string& solver : chart.solvers) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      Series series{solver, run};
      for (const Place& place : chart.places) {
        series.data.push_back(read_datum(runs[run].results.find(place.workload), solver, question));
      }
      series.exponent = lines ? fit_exponent(chart.places, series.data) : std::nullopt;
      chart.series.push_back(std::move(series));
    }
  }
  add_titles(chart, shown);
  add_notes(chart, runs, shown);
  return chart;
}

}  // namespace mazebench::viewer
