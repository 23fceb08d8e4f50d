#include "harness/cli/check_flags.hpp"

#include "harness/workloads/idle_flags.hpp"

namespace mazebench::harness {

CheckFlags::CheckFlags(Arguments& arguments, Audience audience) {
  arguments.option("--assignment", "FILE", "Take the settings from there; flags override them",
                   [this](std::string_view path) { assignment_file_ = path; });
  for (const CheckSetting& setting : check_settings()) {
    if (audience == Audience::student && setting.name == "memory") {
      continue;
    }
    arguments.option(fmt::format("--{}", setting.name), std::string(setting.placeholder),
                     std::string(setting.help), [this, &setting](std::string_view text) {
                       Assignment unused;
                       setting.read(unused, text);  // so that a bad value is told with its flag
                       given_.emplace_back(&setting, text);
                     });
  }
  arguments.flag("--terrain", "Add mazes whose cells have weights, from 2 to 9", terrain_);
  arguments.list("--group", "A,B", "Run only these groups of problems",
                 [this](std::string_view name) { groups_.emplace_back(name); });
}

CheckOptions CheckFlags::options(const std::vector<std::string>& files,
                                 Assignment assignment) const {
  if (!assignment_file_.empty()) {
    read_assignment(assignment_file_, assignment);
  }
  for (const auto& [setting, text] : given_) {
    setting->read(assignment, text);
  }
  CheckOptions& options = assignment.options;
  options.rules = assignment.rules.resolve();
  std::vector<std::string_view> idle;
  add_idle_rules(idle, assignment.rules, options.rules);
  tell_idle(idle);

  GroupChoice& problems = options.problems;
  problems.files.insert(problems.files.end(), files.begin(), files.end());
  problems.only = groups_.empty() ? problems.only : groups_;
  problems.ground = terrain_ ? Ground::terrain : problems.ground;
  problems.repeats = options.contact != Contact::one_shot;
  if (options.contact == Contact::one_shot && options.expected) {
    throw InputError("--expect needs --program, since a program after -- shows only its paths");
  }
  return options;
}

}  // namespace mazebench::harness
