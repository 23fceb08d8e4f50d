#include <algorithm>
#include <random>

#include "harness/cli/check_flags.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/output.hpp"
#include "harness/grade/archive.hpp"
#include "harness/grade/handout.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// The teacher's file, with each maze once, by its path from the folder.
std::string settings_text(CheckOptions options, const std::filesystem::path& folder) {
  std::vector<std::string> mazes;
  for (const std::string& maze : options.problems.files) {
    const std::string path =
        std::filesystem::exists(maze)
            ? proximate(std::filesystem::absolute(maze), absolute(folder)).generic_string()
            : maze;
    if (std::ranges::count(mazes, path) == 0) {
      mazes.push_back(path);
    }
  }
  options.problems.files = mazes;
  return assignment_yaml(options);
}

}  // namespace

Outcome assignment_command(Arguments& arguments, const Registry& /*registry*/) {
  std::string language_name;
  std::string linux_program;
  CheckFlags flags;
  bool force = false;
  arguments.positionals("FOLDER", "Where the assignment's files go; then mazes to add", 1,
                        Arguments::unlimited);
  arguments.option("--language", names_in(languages(), "|"), "That of the starter; required",
                   language_name);
  flags.add_to(arguments);
  arguments.option("--linux-program", "FILE",
                   "For Gradescope: mazebench from the linux-x86_64 download, if this is another",
                   linux_program);
  add_force_flag(arguments, force);
  const std::vector<std::string> given = arguments.parse();
  if (language_name.empty()) {
    throw InputError("expected --language, with one of {}", names_in(languages()));
  }
  const Language language = look_up(languages(), "language", language_name);
  const std::filesystem::path folder = given.front();
  const std::string settings = (folder / "assignment.yml").string();
  const std::string handout = (folder / "handout.zip").string();
  const std::string autograder = (folder / "autograder.zip").string();

  // An earlier file gives the defaults, so that the zips follow the teacher's edits.
  CheckOptions earlier;
  const bool has_settings = replaces_file(settings);
  if (has_settings) {
    read_assignment(settings, earlier);
  } else {
    std::random_device random;
    earlier.set("seed", fmt::to_string(std::uniform_int_distribution<std::uint64_t>()(random)));
    // The defaults are written down, so that no later version changes the marks.
    earlier.set("total-time", fmt::to_string(default_total_time.count()));
    earlier.set("timeout", fmt::to_string(earlier.timeout.count()));
    earlier.set("count", fmt::to_string(earlier.problems.count));
    earlier.set("memory", fmt::to_string(earlier.memory_mb));
    earlier.set("moves", word(earlier.rules.moves));
  }
  const CheckOptions options = flags.over(earlier, std::span(given).subspan(1));
  make_groups(options.problems, options.rules);  // so that a bad maze or group is refused now
  const std::string text = settings_text(options, folder);
  const bool keeps_settings = has_settings && text == settings_text(earlier, folder);
  if (has_settings && !keeps_settings && !force) {
    throw InputError("{}: the flags differ from this file; edit it, or give --force to rewrite it",
                     settings);
  }
  const std::string program = program_for_gradescope(linux_program);
  if (program.empty() && replaces_file(autograder)) {
    throw InputError("{}: this would be out of date; give --linux-program, or delete it",
                     autograder);
  }
  require_outputs({{settings}, {handout, false, is_export}, {autograder, false, is_export}},
                  options.problems.files, force);

  write_file(handout, handout_zip(options, language, own_name_of(folder)));
  if (!keeps_settings) {
    write_file(settings, text);
  }
  fmt::print(
      "{} {}. It holds the rubric and the secret seed; after an edit, run this again.\n"
      "Wrote {}, for the students.\n",
      keeps_settings ? "Kept" : "Wrote", one_line(settings), one_line(handout));
  if (program.empty()) {
    fmt::print(
        "Wrote no autograder.zip, as this program would not run on Gradescope. For that, give\n"
        "--linux-program, with mazebench from the linux-x86_64 download of this version.\n");
  } else {
    write_file(autograder, autograder_zip(options, language, program));
    fmt::print("Wrote {}, for Gradescope.\n", one_line(autograder));
  }
  fmt::print(
      "\nTo grade the class:\n  mazebench grade submissions.zip --assignment {} -o grades.csv "
      "--feedback feedback\n",
      path_word(settings));
  return Outcome::fine;
}

}  // namespace mazebench::harness
