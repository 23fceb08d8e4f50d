#include <algorithm>
#include <array>

#include "harness/cli/check_flags.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/output.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/grade/feedback_folder.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/numbers.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr auto grades_formats = std::to_array<Format<Gradebook>>({
    {"table", [](const Gradebook& book) { return as_text(grades_page(book)); }},
    {"csv", grades_csv},
    {"markdown", [](const Gradebook& book) { return as_markdown(grades_page(book)); }},
    {"canvas", canvas_csv},
    {"moodle", moodle_csv},
    {"gradescope", gradescope_json},
});

// Settles whether hand-ins are isolated. Only a flag can turn that off.
void settle_isolation(Confinement& confinement, bool is_unconfined, std::size_t hand_ins) {
  if (confinement.user && (hand_ins > 1 || !can_change_user())) {
    throw InputError("--user is for one hand-in alone, and needs root");
  }
  const std::string missing = is_unconfined ? "" : missing_isolation();
  if (!missing.empty() && !confinement.user) {
    throw InputError(
        "cannot confine the hand-ins: {}. With --unconfined they run anyway, and can read and "
        "change all that you can",
        missing);
  }
  confinement.is_isolated = !is_unconfined && missing.empty();
}

// The files that no output may replace. An earlier output in a hand-in's folder is not one.
std::vector<std::string> files_of(const std::vector<HandIn>& hand_ins) {
  std::vector<std::string> paths;
  for (const HandIn& hand_in : hand_ins) {
    for (const StoredFile& file : hand_in.files) {
      if (hand_ins.size() > 1 || format_named_by(file.path).empty()) {
        paths.push_back(file.on_disk);
      }
    }
  }
  return paths;
}

}  // namespace

Outcome grade_command(Arguments& arguments, const Registry& /*registry*/) {
  Output output;
  std::filesystem::path feedback;
  std::string title = "mazebench";
  GradingSettings settings{{}, {}, {}, std::min(usable_cores(), 32)};
  CheckFlags flags;
  bool is_unconfined = false;
  arguments.positionals("HAND-INS",
                        "A folder or a zip, of a class or of one hand-in; then mazes to add", 1,
                        Arguments::unlimited);
  flags.add_to(arguments);
  add_output_flags(arguments, output, grades_formats, "Write the grades, as in -o grades.csv");
  arguments.option("--feedback", "FOLDER", "Write a page there for each student", feedback);
  arguments.option("--title", "TEXT", "The assignment's name in Canvas (default mazebench)", title);
  arguments.option("--jobs", "N", "Hand-ins at a time (default: one for each core)",
                   [&](std::string_view text) { settings.jobs = parse_number(text, 1, 32); });
  arguments.flag("--unconfined", "Let hand-ins use your files, the network and other programs",
                 is_unconfined);
  arguments.option(
      "--user", "UID", "As root in a container, run one hand-in as this user",
      [&](std::string_view text) { settings.confinement.user = parse_number(text, 1, 1 << 30); });
  std::vector<std::string> inputs = arguments.parse();
  const std::filesystem::path input = inputs.front();
  const CheckOptions& options = settings.options =
      flags.over({.total_time = default_total_time}, std::span(inputs).subspan(1)).settled_for({});
  const Format<Gradebook> format = choose_format(grades_formats, output.format, output.path);
  settings.groups = make_groups(options.problems, options.rules);

  const ClassHandIns all = read_hand_ins(input, format.name == "gradescope", feedback);
  settle_isolation(settings.confinement, is_unconfined, all.hand_ins.size());
  settings.confinement.memory_mb = options.memory_mb;
  for (const std::filesystem::path& secret :
       {input, feedback, {flags.assignment_file}, std::filesystem::temp_directory_path()}) {
    if (!secret.empty()) {
      settings.confinement.secrets.push_back(weakly_canonical(absolute(secret)));
    }
  }

  Gradebook book{options, title, {}, all.left_out};
  std::vector<std::size_t> first_rows{0};  // of each hand-in, and then the end
  for (const HandIn& hand_in : all.hand_ins) {
    for (const Student& student : hand_in.students) {
      book.rows.push_back({student});
    }
    first_rows.push_back(book.rows.size());
  }
  if (format.name == "moodle" && std::ranges::none_of(book.rows, [](const StudentGrade& row) {
        return row.student.id_kind == IdKind::moodle;
      })) {
    throw InputError("--format moodle needs the numbers in the names of Moodle's own download");
  }

  FeedbackFolder pages{
      feedback, fmt::format("\nGraded by mazebench from {}.\n", one_line(own_name_of(input)))};
  auto outputs = feedback.empty() ? std::vector<OutputFile>{} : pages.name_pages(book.rows);
  outputs.push_back({output.path});
  inputs.push_back(flags.assignment_file);
  inputs.insert(inputs.end(), options.problems.files.begin(), options.problems.files.end());
  require_writable_outputs({output.path}, files_of(all.hand_ins));
  require_outputs(outputs, inputs, output.force);
  if (!feedback.empty()) {
    pages.remove_earlier();
  }

  const auto report = [&] {
    write_then_print(
        [&] { write_file(output.path, format.write(book)); },
        [&] { fmt::print("{}", output.path == "-" ? "" : as_text(grades_page(book))); });
    // No row or entry goes unmentioned because a format has no place for it.
    if (output.path == "-" && format.name != "table" && format.name != "markdown") {
      std::ranges::for_each(grades_page(book).notes, tell);
    }
  };
  const DeferredInterrupt deferred_interrupt;
  try {
    ProgressBar bar;
    double finished = 0;
    grade_all(all.hand_ins, settings, [&](std::size_t i, const Grade& grade) {
      for (std::size_t row = first_rows[i]; row < first_rows[i + 1]; ++row) {
        book.rows[row].grade = grade;
        if (!feedback.empty()) {
          pages.write(row, book.rows[row]);
        }
      }
      bar.show(++finished / static_cast<double>(all.hand_ins.size()), "grading");
    });
  } catch (...) {
    report();
    throw;
  }
  report();
  return std::ranges::all_of(book.rows,
                             [](const StudentGrade& row) { return row.grade.verdict == "ok"; })
             ? Outcome::fine
             : Outcome::finding;
}

}  // namespace mazebench::harness
