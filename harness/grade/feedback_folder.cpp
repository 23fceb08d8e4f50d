#include "harness/grade/feedback_folder.hpp"

#include <algorithm>
#include <cctype>
#include <regex>
#include <set>
#include <utility>

#include "harness/system/disk.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

bool is_feedback(std::string_view content) {
  static const std::regex heading(R"(.*: (\d+ of \d+|held for review|not run)\n\n)");
  return std::regex_search(std::string(content.substr(0, 1000)), heading,
                           std::regex_constants::match_continuous);
}

}  // namespace

FeedbackFolder::FeedbackFolder(std::filesystem::path folder, const std::filesystem::path& input,
                               const std::vector<StudentGrade>& rows)
    : folder_(std::move(folder)),
      last_line_(fmt::format("\nGraded by mazebench from {}.\n", one_line(own_name_of(input)))) {
  std::set<std::string> taken;  // in lower case, as some file systems have them
  for (const auto& [student, grade] : rows) {
    std::string stem = (student.name + (student.id.empty() ? "" : "_" + student.id)).substr(0, 200);
    std::ranges::replace_if(
        stem,
        [](unsigned char letter) {
          return letter < ' ' || std::string_view("/\\:*?\"<>|").find(static_cast<char>(letter)) !=
                                     std::string_view::npos;
        },
        '_');
    std::string lower = stem;
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) {
      return static_cast<char>(std::tolower(letter));
    });
    std::string suffix;
    for (int number = 2; !taken.insert(lower + suffix).second; ++number) {
      suffix = fmt::format("-{}", number);
    }
    stems_.push_back(stem + suffix);
  }
}

std::vector<OutputFile> FeedbackFolder::outputs() const {
  std::vector<OutputFile> outputs;
  for (const std::string& stem : stems_) {
    const std::string page = (folder_ / (stem + ".txt")).string();
    outputs.push_back({.path = page, .is_ours = is_feedback});
    outputs.push_back(
        {.path = (folder_ / (stem + ".maze")).string(),
         .is_ours = [page](std::string_view /*maze*/) { return replaces_file(page); }});
  }
  return outputs;
}

void FeedbackFolder::remove_earlier() const {
  for (const StoredFile& file : files_in_folder(folder_, false)) {
    if (file.read && file.path.ends_with(".txt") && file.path.find('/') == std::string::npos) {
      const std::string stem = file.path.substr(0, file.path.size() - 4);
      if (std::ranges::count(stems_, stem) > 0 || file.read().ends_with(last_line_)) {
        std::filesystem::remove(folder_ / (stem + ".maze"));
        std::filesystem::remove(file.on_disk);
      }
    }
  }
}

void FeedbackFolder::write(std::size_t row, const StudentGrade& graded) const {
  const std::string maze_file = stems_[row] + ".maze";
  const std::string& maze = graded.grade.maze;
  const std::string hint = fmt::format(
      "\nTo see the first failure, open {} in mazebench.html, or in mazebench-viewer.\n",
      maze_file);
  write_file(folder_ / (stems_[row] + ".txt"),
             feedback_text(graded) + (maze.empty() ? "" : hint) + last_line_);
  if (!maze.empty()) {
    write_file(folder_ / maze_file, maze);
  }
}

}  // namespace mazebench::harness
