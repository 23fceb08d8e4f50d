#include "harness/grade/grade_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "harness/text/json.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// As much of it as fits a table.
std::string gist(std::string_view cause) {
  constexpr std::size_t room = 36;
  const std::string_view first = cause.substr(0, std::min(cause.find(". "), cause.find(": ")));
  if (first.size() <= room) {
    return std::string(first);
  }
  return fmt::format("{}...", first.substr(0, first.rfind(' ', room - 3)));
}

std::string or_blank(fmt::format_string<const double&> format,
                     const std::optional<double>& number) {
  return number ? fmt::format(format, *number) : "";
}

std::string total_text(const Grade& grade) {
  return grade.score ? fmt::to_string(grade.score->total()) : "";
}

std::string csv_line(std::vector<std::string> cells) {
  std::ranges::transform(cells, cells.begin(),
                         [](const std::string& cell) { return csv_text(as_utf8(cell)); });
  return fmt::format("{}\n", fmt::join(cells, ","));
}

}  // namespace

Page grades_page(const Gradebook& book) {
  Page page{{{{"Student", Align::left},
              {"Score"},
              {"Verdict", Align::left},
              {"Algorithm", Align::left},
              {"Expansions"},
              {"Time"},
              {"Cause", Align::left}}}};
  page.notes.push_back(fmt::format(
      "{} {} of {} passed.", book.options.text(),
      std::ranges::count_if(book.rows, [](const auto& row) { return row.grade.verdict == "ok"; }),
      book.rows.size()));
  page.notes.push_back(
      fmt::format("Scores are out of {}. Expansions are a multiple of astar's. Time is for one "
                  "search of 64x64.",
                  zero_score(book.options).out_of()));
  // A fault of this machine's is told once, however many hand-ins it stopped.
  std::map<std::string, std::vector<std::string>> unscored;
  for (const auto& [student, grade] : book.rows) {
    const std::string name =
        student.id.empty() ? student.name : fmt::format("{} ({})", student.name, student.id);
    page.table.rows.push_back({name, total_text(grade), grade.verdict, grade.algorithm,
                               or_blank("{:.2f}", grade.expansions),
                               grade.time_ns ? duration_text(*grade.time_ns) : "",
                               gist(grade.cause)});
    if (!grade.score) {
      unscored[grade.cause].push_back(name);
    }
  }
  for (const auto& [cause, names] : unscored) {
    page.notes.push_back(fmt::format("No score for {}: {}{}", fmt::join(names, ", "), cause,
                                     cause.ends_with('.') ? "" : "."));
  }
  if (!book.left_out.empty()) {
    page.notes.push_back(
        fmt::format("Not part of any hand-in: {}", fmt::join(book.left_out, ", ")));
  }
  return page;
}

std::string grades_csv(const Gradebook& book) {
  const Score zero = zero_score(book.options);
  std::string text = "student,score,verdict,language,algorithm,expansions,time_ns,cause,id,";
  for (const ScorePart& part : zero.parts) {
    text += fmt::format("{},", part.name);
  }
  text += "limit,notes\n";
  for (const auto& [student, grade] : book.rows) {
    std::vector<std::string> cells{student.name,
                                   total_text(grade),
                                   grade.verdict,
                                   grade.language,
                                   grade.algorithm,
                                   or_blank("{:.3f}", grade.expansions),
                                   or_blank("{:.0f}", grade.time_ns),
                                   grade.cause,
                                   student.id};
    for (std::size_t i = 0; i < zero.parts.size(); ++i) {
      cells.push_back(grade.score ? fmt::to_string(grade.score->parts.at(i).earned) : "");
    }
    cells.push_back(grade.limit);
    cells.push_back(fmt::to_string(fmt::join(grade.notes, " ")));
    text += csv_line(cells);
  }
  return text;
}

std::string canvas_csv(const Gradebook& book) {
  std::string text =
      csv_line({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", book.title}) +
      fmt::format("Points Possible,,,,,{}\n", zero_score(book.options).out_of());
  for (const auto& [student, grade] : book.rows) {
    if (grade.score) {
      text += csv_line({student.name, student.id_kind == IdKind::canvas ? student.id : "",
                        student.id_kind == IdKind::institution ? student.id : "", "", "",
                        total_text(grade)});
    }
  }
  return text;
}

std::string moodle_csv(const Gradebook& book) {
  std::string text = "Identifier,Full name,Grade,Last modified (grade),Feedback comments\n";
  for (const StudentGrade& row : book.rows) {
    if (row.grade.score && row.student.id_kind == IdKind::moodle) {
      text += csv_line({"Participant " + row.student.id, row.student.name, total_text(row.grade),
                        "", fmt::format("<pre>{}</pre>", xml_text(feedback_text(row)))});
    }
  }
  return text;
}

std::string gradescope_json(const Gradebook& book) {
  const Grade& grade = book.rows.at(0).grade;
  Json tests = Json::array();
  for (const ScorePart& part : grade.score.value_or(Score{}).parts) {
    tests.push_back({{"name", part.name},
                     {"score", part.earned},
                     {"max_score", part.points},
                     {"output", grade.report.empty() ? grade.cause : part.basis},
                     {"visibility", "visible"}});
  }
  // Only a test's output keeps its columns, which a drawn maze needs.
  tests.push_back(
      {{"name", "feedback"}, {"output", feedback_text(book.rows[0])}, {"visibility", "visible"}});
  Json results{{"tests", tests}, {"extra_data", {{"verdict", grade.verdict}}}};
  // Without a score, Gradescope reports a failure of the autograder, and hides the feedback.
  if (grade.score) {
    results["score"] = grade.score->total();
  } else if (grade.verdict == "review") {
    results["score"] = 0;
    results["output"] =
        "This 0 is not a mark. Change what the feedback says, or ask your teacher to review the "
        "hand-in.";
  }
  return dump(results);
}

std::string feedback_text(const StudentGrade& row) {
  const Grade& grade = row.grade;
  const std::string unscored = grade.verdict == "review" ? "held for review" : "not run";
  std::string text =
      fmt::format("{}: {}\n\n", one_line(row.student.name),
                  grade.score ? fmt::format("{} of {}", grade.score->total(), grade.score->out_of())
                              : unscored);
  for (const std::string& note : grade.notes) {
    text += one_line(note) + "\n\n";
  }
  if (grade.report.empty() || !grade.limit.empty()) {
    text += fmt::format("Cause: {}.\n{}", one_line(grade.cause), grade.report.empty() ? "" : "\n");
  }
  return text + grade.report +
         or_blank(
             "\nOn scattered grids, it expands {:.2f} times as many cells as the built-in astar. "
             "This does not change the score.\n",
             grade.expansions);
}

}  // namespace mazebench::harness
