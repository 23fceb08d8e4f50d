// The folder of `--feedback`: NAME.txt for each student, and NAME.maze after a failure.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/grade/grade_report.hpp"
#include "harness/reports/outputs.hpp"

namespace mazebench::harness {

class FeedbackFolder {
 public:
  // Each page names the `input` that was graded.
  FeedbackFolder(std::filesystem::path folder, const std::filesystem::path& input,
                 const std::vector<StudentGrade>& rows);

  std::vector<OutputFile> outputs() const;
  // Removes these students' files, and all that came from an input of the same name.
  void remove_earlier() const;
  void write(std::size_t row, const StudentGrade& graded) const;

 private:
  std::filesystem::path folder_;
  std::string last_line_;
  std::vector<std::string> stems_;
};

}  // namespace mazebench::harness
