// A class's grades: for the teacher, for a gradebook, and for each student.
#pragma once

#include <string>
#include <vector>

#include "harness/grade/grade.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {

struct StudentGrade {
  Student student;
  Grade grade{};
};

struct Gradebook {
  CheckOptions options;
  std::string title;  // of the assignment
  std::vector<StudentGrade> rows{};
  std::vector<std::string> left_out{};
};

Page grades_page(const Gradebook& book);
std::string grades_csv(const Gradebook& book);
// For Canvas's gradebook, and Moodle's grading worksheet. A row without a score is left out, since
// an empty grade could erase one that the teacher gave.
std::string canvas_csv(const Gradebook& book);
std::string moodle_csv(const Gradebook& book);
// An autograder's results.json, for the first row.
std::string gradescope_json(const Gradebook& book);

// Its first line is "NAME: 73 of 100", "NAME: held for review" or "NAME: not run".
std::string feedback_text(const StudentGrade& row);

}  // namespace mazebench::harness
