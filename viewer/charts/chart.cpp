#include "viewer/charts/chart.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "harness/reports/summary.hpp"
#include "harness/text/notation.hpp"
#include "viewer/charts/datum.hpp"
#include "viewer/charts/power_fit.hpp"
#include "viewer/charts/takeaways.hpp"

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

std::optional<double> fit_exponent(const std::vector<Place>& places,
                                   const std::vector<Datum>& data) {
  PowerFit fit;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (data[i].value) {
      fit.add(places[i].cells, *data[i].value);
    }
  }
  return fit.exponent();
}

std::string whiskers_text(Measure measure) {
  return measure == Measure::spread ? "the median problem; whiskers span all the problems"
                                    : "whiskers span the spread";
}

void add_titles(Chart& chart, const Workloads& shown) {
  const Question& question = chart.question;
  const bool is_speed_up = question.measure == Measure::speed_up;
  const bool is_dots = question.measure == Measure::by_length;
  const std::string what = std::string(about(question.measure).title) +
                           (is_speed_up ? " over " + question.baseline : "");
  chart.axis_title = fmt::format("{} (log scale)", about(question.measure).axis);
  if (question.shape == Shape::lines && !is_dots) {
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
    for (const Datum& datum : series.data) {
      if (is_dots) {
        add_once(parts, "a dot is a problem that has a path");
        continue;
      }
      if (datum.spread) {
        add_once(parts, whiskers_text(question.measure));
      }
      if (datum.dearer > 1 && question.shape == Shape::bars) {
        add_once(parts, "stripes mark dearer paths");
      }
    }
  }
  if (std::ranges::any_of(chart.series,
                          [](const Series& each) { return each.exponent.has_value(); })) {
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
  if (chart.question.shape == Shape::lines || chart.question.measure == Measure::by_length) {
    note_gaps(chart);
  }
  if (about(chart.question.measure).is_timed) {
    note_machines(chart, runs);
  }
  // Skips and failures of other workloads are on their own charts, and counted in the summary.
  for (const Run& run : runs) {
    Results part = run.results;
    std::erase_if(part.workloads, [&](const WorkloadResult& workload) {
      return std::ranges::count(chart.places, workload.name, &Place::workload) == 0;
    });
    for (WorkloadResult& workload : part.workloads) {
      std::erase_if(workload.rows, [&](const Row& row) {
        return std::ranges::count(chart.question.hidden, row.solver) > 0;
      });
      for (Row& row : workload.rows) {
        row.timing = about(chart.question.measure).is_timed ? row.timing : std::nullopt;
      }
    }
    for (const std::string& note : notes(part)) {
      add_once(chart.notes, note);
    }
  }
}

}  // namespace

bool Chart::has_values() const {
  return std::ranges::any_of(series, [](const Series& each) {
    return std::ranges::any_of(each.data,
                               [](const Datum& datum) { return datum.value.has_value(); });
  });
}

double Chart::dearest(const std::string& solver) const {
  double most = 1;
  for (const Series& each : series) {
    for (const Datum& datum : each.data) {
      most = std::max(most, each.solver == solver ? datum.dearer : 1);
    }
  }
  return most;
}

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
  question.baseline = baseline_solver(solvers_of(runs));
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
    const bool is_shown = std::ranges::count(question.hidden, solver) == 0;
    for (std::size_t run = 0; is_shown && run < runs.size(); ++run) {
      Series series{solver, run};
      for (const Place& place : chart.places) {
        series.data.push_back(read_datum(runs[run].results, place.workload, solver, question));
      }
      const bool may_grow =
          lines && question.measure != Measure::cost && question.measure != Measure::by_length;
      series.exponent = may_grow ? fit_exponent(chart.places, series.data) : std::nullopt;
      chart.series.push_back(std::move(series));
    }
  }
  add_titles(chart, shown);
  add_notes(chart, runs, shown);
  chart.takeaways = takeaways(chart, runs);
  return chart;
}

}  // namespace mazebench::viewer
