#include "harness/check/report.hpp"
#include "harness/files/check_input.hpp"
#include "harness/text/json.hpp"
#include "harness/text/names.hpp"

namespace mazebench::harness {
namespace {

Json json_of_path(const Path& path) {
  Json cells = Json::array();
  for (const Cell cell : path) {
    cells.push_back(json_of(cell));
  }
  return cells;
}

Json json_of_group(const GroupResult& group) {
  Json json{{"name", group.name},
            {"passed", !group.failure},
            {"verdict", word(group.failure ? group.failure->verdict : Verdict::ok)},
            {"problems", group.problems},
            {"problems_passed", group.passed}};
  if (group.failure) {
    json["problem"] = group.failed_problem;
    json["message"] = group.failure->what;
  }
  return json;
}

}  // namespace

std::string check_json(const OneShot& program, const CheckResult& result) {
  const std::optional<Counterexample>& example = result.counterexample;
  Json json{{"passed", !example},
            {"verdict", word(example ? example->trial.verdict : Verdict::ok)},
            {"rules", json_of(program.rules)},
            {"promise", word(program.promise)}};
  if (example) {
    const Trial& trial = example->trial;
    json["message"] = trial.what;
    json["cause"] = or_null(example->cause);
    json["input"] = write_check_input(trial.problem);
    json["path"] = trial.answered() ? json_of_path(trial.answer.path) : Json();
    json["best_path"] = json_of_path(trial.best);
    json["stderr"] = trial.errors;
    json["shrinking_runs"] = result.shrinking_runs;
  }
  for (const GroupResult& group : result.groups) {
    json["groups"].push_back(json_of_group(group));
  }
  return dump(json);
}

}  // namespace mazebench::harness
