// The parts of a results file that have a value for each problem. Each is a set of columns.
#pragma once

#include <string>
#include <vector>

#include "harness/results/results.hpp"
#include "harness/text/json.hpp"
#include "harness/text/json_field.hpp"

namespace mazebench::harness {

Json json_of(const std::vector<ProblemFacts>& problems);
Json details_json(const Row& row);

std::vector<ProblemFacts> read_problems(const Field& field, std::size_t count);
// Into a row that has its timing already, if it has one.
void read_details(const Field& field, std::size_t count, Row& row);

// As `dump`, but with each of those columns on one line.
std::string dump_results(const Json& root);

}  // namespace mazebench::harness
