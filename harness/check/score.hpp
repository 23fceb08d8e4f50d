// A score is the sum of a few named parts. Each is a share of the rubric's points, so that a
// student can add it up from the report.
#pragma once

#include <cstddef>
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
  std::size_t passed = 0;
  std::size_t of = 1;

  int earned() const {
    return of == 0 ? points : static_cast<int>(static_cast<std::size_t>(points) * passed / of);
  }
};

struct Score {
  std::vector<ScorePart> parts{};

  int total() const;
  int out_of() const;
};

// The parts that every score has under these options, with nothing earned.
Score zero_score(const CheckOptions& options);

// None if the result is held for review.
std::optional<Score> score_of(const CheckResult& result, const CheckOptions& options);

// A line for each part, and one for the sum.
std::string score_text(const Score& score);

}  // namespace mazebench::harness
