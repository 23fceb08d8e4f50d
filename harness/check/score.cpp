#include "harness/check/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace mazebench::harness {

int Score::sum_of(int ScorePart::* column) const {
  int sum = 0;
  for (const ScorePart& part : parts) {
    sum += part.*column;
  }
  return sum;
}

Score zero_score(const CheckOptions& options) {
  const Rubric& rubric = options.rubric;
  Score score{{{"legal", rubric.legal, "groups in which every answer is legal"},
               {"best", rubric.best, "groups in which every answer is right"},
               {"search", rubric.search, "paths found by a search like the expected one"},
               {"flawless", rubric.flawless, "all or nothing: no wrong answer and no wrong step"}}};
  if (!options.expected) {
    score.parts[1].points += rubric.search;
    score.parts.erase(score.parts.begin() + 2);
  }
  return score;
}

std::optional<Score> score_of(const CheckResult& result, const CheckOptions& options) {
  if (result.review) {
    return std::nullopt;
  }
  Score score = zero_score(options);
  const auto share = [](ScorePart& part, std::size_t passed, std::size_t of) {
    part.earned = of == 0 ? part.points : static_cast<int>(part.points * passed / of);
    part.basis = fmt::format("{} of {} {}", passed, of, part.basis);
  };
  const auto groups =
      std::span(result.groups).first(result.groups.size() - (options.expected ? 1 : 0));
  share(score.parts[0], std::ranges::count_if(groups, &GroupResult::is_legal), groups.size());
  share(score.parts[1], std::ranges::count_if(groups, &GroupResult::has_passed), groups.size());
  if (options.expected && !result.passed() && !result.behaviour.like.contains(*options.expected)) {
    score.parts[2].basis =
        result.behaviour.sentence.empty()
            ? "too little of the search was seen to name its algorithm"
            : fmt::format("the search does not behave like {}", word(*options.expected));
  } else if (options.expected) {
    share(score.parts[2], result.paths_found, result.paths_to_find);
  }
  score.parts.back().earned = result.passed() ? options.rubric.flawless : 0;
  return score;
}

}  // namespace mazebench::harness
