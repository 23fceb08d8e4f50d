// The folder of `--feedback`: NAME.txt for each student, and NAME.maze after a failure.
#pragma once

#include <algorithm>
#include <filesystem>
#include <regex>
#include <set>

#include "harness/grade/grade_report.hpp"
#include "harness/reports/outputs.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

inline bool is_feedback(std::string_view content) {
  static const std::regex heading(R"(^.*: (\d+ of \d+|held for review|not run)\n\n)");
  return std::regex_search(std::string(content.substr(0, 1000)), heading);
}

struct FeedbackFolder {
  std::filesystem::path folder;
  std::string last_line;             // of each page, which names the input that was graded
  std::vector<std::string> stems{};  // one for each row

  // Gives each row a name of its own, and returns the files of those names.
  std::vector<OutputFile> name_pages(const std::vector<StudentGrade>& rows) {
    const std::regex forbidden(R"([[:cntrl:]/\\:*?"<>|])");
    std::set<std::string> taken;  // in lower case, as some file systems have them
    std::vector<OutputFile> outputs;
    for (const auto& [student, grade] : rows) {
      const std::string name = student.name + (student.id.empty() ? "" : "_" + student.id);
      const std::string plain = std::regex_replace(name.substr(0, 200), forbidden, "_");
      std::string& stem = stems.emplace_back(plain);
      for (int number = 2; !taken.insert(lower_case(stem)).second; ++number) {
        stem = fmt::format("{}-{}", plain, number);
      }
      const std::string path = (folder / stem).string();
      const auto has_page = [=](std::string_view /*maze*/) { return replaces_file(path + ".txt"); };
      outputs.push_back({.path = path + ".txt", .is_ours = is_feedback});
      outputs.push_back({.path = path + ".maze", .is_ours = has_page});
    }
    return outputs;
  }

  // Removes these students' files, and all that came from an input of the same name.
  void remove_earlier() const {
    for (const StoredFile& file : files_in_folder(folder, false)) {
      if (file.read && file.path.ends_with(".txt") && file.path.find('/') == std::string::npos) {
        const std::string stem = file.path.substr(0, file.path.size() - 4);
        if (std::ranges::count(stems, stem) > 0 || file.read().ends_with(last_line)) {
          std::filesystem::remove(folder / (stem + ".maze"));
          std::filesystem::remove(file.on_disk);
        }
      }
    }
  }

  void write(std::size_t row, const StudentGrade& graded) const {
    const std::string maze_file = stems[row] + ".maze";
    const std::string hint = fmt::format(
        "\nTo see the first failure, open {} in mazebench.html, or in mazebench-viewer.\n",
        maze_file);
    write_file(folder / (stems[row] + ".txt"),
               feedback_text(graded) + (graded.grade.maze.empty() ? "" : hint) + last_line);
    if (!graded.grade.maze.empty()) {
      write_file(folder / maze_file, graded.grade.maze);
    }
  }
};

}  // namespace mazebench::harness
