// The gate on counts. It is exact: the clock plays no part in its verdict.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/text/names.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {

// From worst to best; those before `improved` fail the gate.
enum class Change : std::uint8_t {
  failed,
  missing,
  newly_skipped,
  worse,
  improved,
  added,
  tolerated,
  fewer_counts,
  cost_only,
  skipped,
  same
};

constexpr Words<Change, 11> words_of(Change /*tag*/) {
  return {{{Change::failed, "FAILED"},
           {Change::missing, "MISSING"},
           {Change::newly_skipped, "NEWLY SKIPPED"},
           {Change::worse, "WORSE"},
           {Change::improved, "improved"},
           {Change::added, "new"},
           {Change::tolerated, "within tolerance"},
           {Change::fewer_counts, "fewer counts"},
           {Change::cost_only, "cost only"},
           {Change::skipped, "skipped"},
           {Change::same, "same"}}};
}

struct RowChange {
  std::string workload;
  std::string solver;
  Change change = Change::same;
  std::vector<std::string> details{};
  double size = 0;            // the largest relative change, to rank rows of one kind
  bool has_counts = true;     // false where only the cost could be compared
  std::string time_advice{};  // empty unless both sides were timed

  bool fails() const { return change < Change::improved; }
};

// Worst first. Throws InputError where a workload's problems or rules differ, or no row ran.
std::vector<RowChange> compare(const Results& base, const Results& next, double tolerance_percent);

// What `compare` prints. Rows that did not change, and have no times to show, are counted rather
// than listed.
Page compare_report(const std::vector<RowChange>& rows, std::string_view base_path,
                    std::string_view next_path);

}  // namespace mazebench::harness
