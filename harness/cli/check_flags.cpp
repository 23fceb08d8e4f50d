#include "harness/cli/check_flags.hpp"

#include "harness/workloads/idle_flags.hpp"

namespace mazebench::harness {

void CheckFlags::add_to(Arguments& arguments, std::string_view unwanted) {
  arguments.option("--assignment", "FILE", "Take the settings from there; flags override them",
                   assignment_file);
  for (const CheckSetting& setting : check_settings()) {
    if (setting.name != unwanted) {
      arguments.option("--" + setting.name, setting.placeholder, setting.help,
                       [&](std::string_view text) { given.set(setting.name, text); });
    }
  }
  arguments.flag("--terrain", "Add mazes whose cells have weights, from 2 to 9", terrain);
  arguments.list("--group", "A,B", "Run only these groups of problems",
                 [this](std::string_view name) { given.problems.only.emplace_back(name); });
}

CheckOptions CheckFlags::over(CheckOptions options, std::span<const std::string> more_mazes) const {
  if (!assignment_file.empty()) {
    read_assignment(assignment_file, options);
  }
  for (const auto& [name, value] : given.typed) {
    options.set(name, value);
  }
  std::vector<std::string_view> idle;
  add_idle_rules(idle, options.chosen_rules, options.rules);
  tell_idle(idle);

  GroupChoice& problems = options.problems;
  problems.files.insert(problems.files.end(), more_mazes.begin(), more_mazes.end());
  problems.only = given.problems.only.empty() ? problems.only : given.problems.only;
  problems.ground = terrain ? Ground::terrain : problems.ground;
  return options;
}

}  // namespace mazebench::harness
