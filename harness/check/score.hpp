// A score is the sum of a few named parts. Each is a share of the rubric's points, so that a
// student can add it up from the report.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/check/check.hpp"

namespace mazebench::harness {

struct ScorePart {
  std::string_view name;  // its key in the rubric: "legal", "best", "search" or "flawless"
  int points = 0;
  std::string basis{};  // what earns them: "7 of 10 groups in which every answer is legal"
  int earned = 0;
};

struct Score {
  std::vector<ScorePart> parts{};

  int total() const { return sum_of(&ScorePart::earned); }
  int out_of() const { return sum_of(&ScorePart::points); }
  int sum_of(int ScorePart::* column) const;
};

// The parts that every score has under these options, with nothing earned.
Score zero_score(const CheckOptions& options);

// None if the result is held for review.
std::optional<Score> score_of(const CheckResult& result, const CheckOptions& options);

}  // namespace mazebench::harness
