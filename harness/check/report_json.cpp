#include "harness/check/report.hpp"
#include "harness/check/score.hpp"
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

Json json_of_group(const CheckResult& result, const GroupResult& group) {
  Json json{{"name", group.name},
            {"passed", group.has_passed()},
            {"verdict", result.verdict_of(group)},
            {"problems", group.problems},
            {"problems_passed", group.passed}};
  if (group.failure) {
    json["problem"] = group.failed_problem;
    json["message"] = group.failure->what;
  }
  return json;
}

Json json_of_failure(const Attempt& failure) {
  return {{"verdict", word(failure.verdict)},
          {"message", failure.what},
          {"cause", or_null(failure.cause)},
          {"input", write_check_input(failure.problem)},
          {"path", failure.answered() ? json_of_path(failure.answer.path) : Json()},
          {"best_path", json_of_path(failure.best)},
          {"stderr", failure.errors}};
}

}  // namespace

std::string check_json(const CheckOptions& options, const CheckResult& result) {
  Json json{{"passed", result.passed()},
            {"verdict", result.verdict()},
            {"rules", json_of(options.rules)},
            {"promise", word(options.promise.value())}};
  if (options.bound) {
    json["bound"] = *options.bound;
  }
  if (options.expected) {
    json["expected"] = word(*options.expected);
  }
  if (options.has_expansions()) {
    json["algorithm"] = result.behaviour.name;
  }
  json["review"] = or_null(result.review);
  json["note"] = or_null(result.note);
  const std::optional<Score> score = score_of(result, options);
  json["score"] = score ? Json(score->total()) : Json();
  for (const ScorePart& part : score ? score->parts : std::vector<ScorePart>{}) {
    json["parts"][std::string(part.name)] = {{"earned", part.earned()}, {"points", part.points}};
  }
  if (!result.counterexamples.empty()) {
    json.update(json_of_failure(result.counterexamples.front().attempt));
    json["shrinking_runs"] = result.shrinking_runs;
  }
  for (const Counterexample& each : result.counterexamples) {
    json["failures"].push_back(json_of_failure(each.attempt));
  }
  for (const GroupResult& group : result.groups) {
    json["groups"].push_back(json_of_group(result, group));
  }
  return dump(json);
}

}  // namespace mazebench::harness
