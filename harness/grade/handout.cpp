#include "harness/grade/handout.hpp"

#include <utility>

#include "harness/check/score.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/grade/archive.hpp"
#include "harness/reports/outputs.hpp"
#include "harness/reports/page.hpp"
#include "harness/system/confinement.hpp"
#include "harness/system/disk.hpp"
#include "harness/system/machine.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view instructions = R"(# {name}

Write the function `solve` in `{solver}`. It gets a maze, a start and a goal, and returns a path.
The comment at the top of that file says what the maze offers.

{options}

The *promise* says which path you must find. *Expected* names the algorithm, if you must use a certain one.
{heuristic}
## Check your work

Copy the program `mazebench`, from the download that your teacher gives you, into the folder that holds
this file. Run this there, with `./mazebench` for `mazebench`, or `.\mazebench` on Windows:

```sh
mazebench check --program . --assignment assignment.yml --view failure.txt
```

It shows your score and, after a mistake, a small maze on which your search goes wrong. Your teacher
runs the same check on other random mazes, so your score may differ a little. If it says `review`,
you get no score yet: do what its message asks before you hand in.
{page}
## Your score

| Part | Points | What counts |
| --- | --: | --- |
{parts}
If you hand in the starter unchanged, you get 0, whatever `check` shows.

## Hand in

Hand in `{solver}`, and any other source files that you wrote. Do not change `{runner}`: your
teacher uses a fresh copy of it.

Your solver has {timeout} seconds for each maze, and {total} seconds for all of them. It has {memory} MB of memory,
and {disk} MB for files in its own folder. It cannot read other files, use the network, or start other programs.
)";

constexpr std::string_view heuristic_rule = R"(
Your heuristic must be at least max(|dx|, |dy|) times the cost of a straight move, where dx and
dy lead from the cell to the goal. It must never be more than the true cost of the rest of the way.
)";

// Only a program that has this command, and this version, holds these bytes.
constexpr std::string_view autograder_signature =
    "The autograder of mazebench " MAZEBENCH_VERSION ".";

// It ends with a trial, so that a fault shows when the teacher uploads it.
constexpr std::string_view setup_script = R"sh(#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive
{install}
chmod +x mazebench
trial=$(mktemp -d)
./mazebench starter {language} "$trial" >/dev/null
./mazebench check --program "$trial" --group shapes
rm -r "$trial"
)sh";

constexpr std::string_view run_script = R"sh(#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it as root. The hand-in runs as the user nobody,
# who can read neither the seed nor the results.
cd "$(dirname "$0")" || exit
mkdir -p results
chmod 700 source results
user=()
((EUID != 0)) || user=(--user 65534)
source/mazebench grade submission --assignment source/assignment.yml "${user[@]}" \
  --format gradescope -o results/results.json
(($? < 2))
)sh";

std::string install_lines(std::string_view language) {
  const auto apt = [](std::string_view command, std::string_view package) {
    return fmt::format("command -v {} >/dev/null || {{ apt-get update && apt-get install -y {}; }}",
                       command, package);
  };
  if (language == "javascript") {  // that of Ubuntu 22.04 is too old
    return apt("curl", "curl") + R"(
node -e 'null ?? 0' 2>/dev/null ||
  curl -fsS https://nodejs.org/dist/v20.18.1/node-v20.18.1-linux-x64.tar.gz |
  tar -xz -C /usr/local --strip-components=1)";
  }
  if (language == "java") {
    return apt("javac", "default-jdk-headless");
  }
  return language == "python" ? apt("python3", "python3") : apt("g++", "g++");
}

// assignment.yml, and the mazes that it names.
FileContents settings_files(CheckOptions options) {
  FileContents files;
  const auto add = [&](const std::filesystem::path& file) {
    const std::string content = read_maze_text(file.string());  // for a ROS map, its picture
    const auto entry = files.emplace("mazes/" + file.filename().string(), content).first;
    if (entry->second != content) {
      throw InputError("two of the mazes are named {}; rename one", file.filename().string());
    }
    return entry->first;
  };
  for (std::string& maze : options.problems.files) {
    if (std::filesystem::exists(maze)) {  // or it is a preset
      Origin origin{.source = Source::file, .name = maze};
      origin.file.terrain = options.problems.ground == Ground::terrain;
      add(open_workload(origin, RulesChoice::of(options.rules)).maze_path);  // a scenario's map
      maze = add(maze);
    }
  }
  files["assignment.yml"] = assignment_yaml(options);
  return files;
}

// By its ELF header. A program that needs libraries has a segment that names their loader.
bool runs_on_gradescope(std::string_view program) {
  constexpr std::uint64_t x86_64 = 62;
  constexpr std::uint64_t loader_segment = 3;
  const auto field = [&](std::uint64_t at, std::size_t size) {  // the lowest byte comes first
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < size && at + i < program.size(); ++i) {
      number |= std::uint64_t{static_cast<unsigned char>(program[at + i])} << (8 * i);
    }
    return number;
  };
  for (std::uint64_t i = 0; i < field(56, 2); ++i) {
    if (field(field(32, 8) + (i * field(54, 2)), 4) == loader_segment) {
      return false;
    }
  }
  return program.starts_with("\177ELF\2") && field(18, 2) == x86_64 &&
         program.find(autograder_signature) != std::string_view::npos;
}

}  // namespace

std::string handout_zip(CheckOptions options, const Language& language, const std::string& name) {
  options.typed.erase("seed");
  FileContents files = settings_files(options);
  files[std::string(language.solver)] = language.empty_solver();
  files[std::string(language.runner)] = language.text_of(language.runner);
  std::string page = options.page;
  if (const std::optional<std::filesystem::path> installed = installed_page()) {
    files["mazebench.html"] = read_file(*installed);
    page = "`mazebench.html`";
  }
  std::string parts;
  for (const ScorePart& part : zero_score(options).parts) {
    parts += fmt::format("| {} | {} | {} |\n", part.name, part.points, part.basis);
  }
  using namespace fmt::literals;
  files["README.md"] = fmt::format(
      fmt::runtime(instructions), "name"_a = name, "solver"_a = language.solver,
      "runner"_a = language.runner, "options"_a = options.settled_for({}).text(), "parts"_a = parts,
      "page"_a = page.empty() ? ""
                              : fmt::format("\nTo watch a search that went wrong, open {} in a "
                                            "browser, and drop `failure.txt` on it.\n",
                                            page),
      "heuristic"_a = options.expected == Algorithm::astar ? heuristic_rule : "",
      "total"_a = options.total_time.value_or(default_total_time).count(),
      "timeout"_a = options.timeout.count(), "memory"_a = options.memory_mb,
      "disk"_a = most_folder_mb);
  return zip_of(files, export_marker, name + '/');
}

std::string program_for_gradescope(const std::string& named) {
  const std::filesystem::path path = named.empty() ? own_path() : std::filesystem::path(named);
  std::string program = path.empty() ? "" : read_file(path);
  if (!named.empty() && !runs_on_gradescope(program)) {
    throw InputError("{}: this is not the program in the linux-x86_64 download of mazebench {}",
                     named, MAZEBENCH_VERSION);
  }
  return runs_on_gradescope(program) ? program : "";
}

std::string autograder_zip(const CheckOptions& options, const Language& language,
                           std::string program) {
  FileContents files = settings_files(options);
  files["mazebench"] = std::move(program);
  files["run_autograder"] = run_script;
  files["setup.sh"] =
      fmt::format(fmt::runtime(setup_script), fmt::arg("install", install_lines(language.name)),
                  fmt::arg("language", language.name));
  return zip_of(files, fmt::format("{} {}", autograder_signature, export_marker));
}

}  // namespace mazebench::harness
