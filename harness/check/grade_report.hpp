// A class's grades: for the teacher, for a gradebook, and for each student.
#pragma once

#include <string>
#include <vector>

#include "harness/check/grade.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {

Page grades_page(const std::vector<Grade>& grades, const CheckOptions& terms);
std::string grades_csv(const std::vector<Grade>& grades);

// `maze_file` is the name under which `grade.maze` goes to the student.
std::string feedback_text(const Grade& grade, const std::string& maze_file);

}  // namespace mazebench::harness
