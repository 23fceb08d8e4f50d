#include <algorithm>
#include <array>

#include "harness/check/grade_report.hpp"
#include "harness/cli/check_flags.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using Grades = std::vector<Grade>;

struct GradesFormat {
  std::string_view name;
  std::string (*write)(const Grades&, const CheckOptions&);
};

constexpr std::array grades_formats{
    GradesFormat{"table",
                 [](const Grades& all, const CheckOptions& terms) {
                   return as_text(grades_page(all, terms));
                 }},
    GradesFormat{"csv",
                 [](const Grades& all, const CheckOptions& /*terms*/) { return grades_csv(all); }},
    GradesFormat{"markdown",
                 [](const Grades& all, const CheckOptions& terms) {
                   return as_markdown(grades_page(all, terms));
                 }},
};

void write_feedback(const std::filesystem::path& folder, const Grade& grade) {
  const std::string maze_file = grade.name + ".maze";
  write_file(folder / (grade.name + ".txt"), feedback_text(grade, maze_file));
  if (!grade.maze.empty()) {
    write_file(folder / maze_file, grade.maze);
  }
}

}  // namespace

Outcome grade_command(Arguments& arguments, const Registry& /*registry*/) {
  Output output;
  std::filesystem::path feedback;
  int jobs = usable_cores();
  arguments.positionals("FOLDER", "It holds a starter's folder for each student; then mazes to add",
                        1, Arguments::unlimited);
  const CheckFlags flags(arguments, Audience::teacher);
  add_output_flags(arguments, output, grades_formats, "Write the grades, as in -o grades.csv");
  arguments.option("--feedback", "FOLDER", "Write a page there for each student",
                   [&](std::string_view path) { feedback = path; });
  arguments.option("--jobs", "N", "Submissions at a time (default: one for each core)",
                   [&](std::string_view text) { jobs = parse_number(text, 1, 32); });
  const std::vector<std::string> given = arguments.parse();
  const CheckOptions terms = flags.options({given.begin() + 1, given.end()}).settled_for({});
  const GradesFormat format = choose_format(grades_formats, output.format, output.path);

  const std::vector<Submission> submissions = submissions_in(given.front(), feedback);
  std::vector<std::string> folders;
  std::vector<std::string> outputs{output.path};
  for (const Submission& submission : submissions) {
    folders.push_back(submission.folder.string());
    for (const char* const extension : {".txt", ".maze"}) {
      outputs.push_back(feedback.empty() ? ""
                                         : (feedback / (submission.name + extension)).string());
    }
  }
  std::vector<std::string> inputs = inputs_of({}, folders);
  inputs.insert(inputs.end(), given.begin(), given.end());
  require_writable_outputs(outputs, inputs);
  require_outputs({{output.path}}, inputs, output.force);

  const Grades grades = grade(submissions, terms, std::min(jobs, 32), ProgressBar().progress());
  write_then_print(
      [&] {
        if (output.path != "-") {
          write_file(output.path, format.write(grades, terms));
        }
        for (std::size_t i = 0; !feedback.empty() && i < grades.size(); ++i) {
          write_feedback(feedback, grades[i]);
        }
      },
      [&] {
        fmt::print("{}", (output.path == "-" ? format : grades_formats[0]).write(grades, terms));
      });
  return std::ranges::all_of(grades,
                             [](const Grade& each) { return each.verdict == word(Verdict::ok); })
             ? Outcome::fine
             : Outcome::finding;
}

}  // namespace mazebench::harness
