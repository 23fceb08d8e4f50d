#include "harness/check/score.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazebench::harness {

int ScorePart::earned() const {
  return of == 0 ? 0 : static_cast<int>(static_cast<std::size_t>(points) * passed / of);
}

std::string ScorePart::text() const {
  return fmt::format("{} of {} {}", passed, of, counted);
}

int Score::total() const {
  int sum = 0;
  for (const ScorePart& part : parts) {
    sum += part.earned();
  }
  return sum;
}

int Score::out_of() const {
  int sum = 0;
  for (const ScorePart& part : parts) {
    sum += part.points;
  }
  return sum;
}

Score zero_score(const CheckOptions& options) {
  Score score{{{.name = "legal", .points = options.rubric.legal, .counted = "groups"},
               {.name = "best", .points = options.rubric.best, .counted = "groups"}}};
  if (options.expected) {
    score.parts.push_back(
        {.name = "search", .points = options.rubric.search, .counted = "problems"});
  }
  return score;
}

std::optional<Score> score_of(const CheckResult& result, const CheckOptions& options) {
  if (result.review) {
    return std::nullopt;
  }
  Score score = zero_score(options);
  for (ScorePart& part : score.parts) {
    part.of = result.groups.size();
    part.passed =
        static_cast<std::size_t>(std::ranges::count_if(result.groups, &GroupResult::has_passed));
  }
  return score;
}

std::string score_text(const Score& score) {
  std::string text = fmt::format("Score: {} of {}\n", score.total(), score.out_of());
  for (const ScorePart& part : score.parts) {
    text += fmt::format("  {:<8}{:>3} of {:<4}{}\n", part.name, part.earned(), part.points,
                        part.text());
  }
  return text;
}

}  // namespace mazebench::harness
