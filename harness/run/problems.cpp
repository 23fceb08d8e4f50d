#include "harness/run/problems.hpp"

#include <algorithm>
#include <iterator>

#include "harness/run/parallel.hpp"
#include "harness/text/numbers.hpp"
#include "harness/workloads/random_pairs.hpp"

namespace mazebench::harness {

std::size_t cells_of(const Workload& workload) {
  const Origin& origin = workload.origin;
  return origin.size.cells() * (origin.source == Source::file ? 1 : origin.count);
}

void require_batch_fits(const Workload& workload) {
  constexpr std::size_t max_cells = std::size_t{1} << 31U;
  if (cells_of(workload) > max_cells) {
    throw InputError(
        "{}: timing holds all of a workload's mazes at once, at most {} cells; "
        "lower --count or --size, or use verify",
        workload.name, grouped(max_cells));
  }
}

std::size_t mazes_at_once(Size size) {
  constexpr std::size_t cells_in_a_chunk = std::size_t{1} << 22U;
  return std::clamp<std::size_t>(cells_in_a_chunk / size.cells(), 1, 4096);
}

std::vector<Problem> problems_of(const Workload& workload, Slice slice, int jobs) {
  std::vector<Problem> problems(slice.count);
  in_parallel(slice.count, workload.origin.source == Source::file ? 1 : jobs,
              [&](std::size_t i, std::size_t /*thread*/) {
                problems[i] = workload.problem(slice.first + i);
              });
  return problems;
}

std::vector<Problem> problems_of(const Workload& workload, int jobs) {
  return problems_of(workload, {0, workload.origin.count}, jobs);
}

std::size_t warm_up_count(const Workload& workload) {
  return std::min<std::size_t>((workload.origin.count + 7) / 8, 8);
}

std::vector<Problem> problems_to_time(const Workload& workload, int jobs) {
  std::vector<Problem> problems = problems_of(workload, jobs);
  Origin other = workload.origin;
  if (other.source != Source::family) {
    // A long search of a huge maze could cost far more than the workload's own problems do.
    const auto side = [](int cells) { return std::clamp(cells, min_family_side, 512); };
    other = {.name = "easy",
             .size = {side(other.size.width), side(other.size.height)},
             .generator = {.terrain = other.ground() == Ground::terrain}};
  }
  other.seed += std::uint64_t{1} << 63U;         // far from the workload's own seeds
  if (workload.origin.source == Source::file) {  // one maze, as preparing it may take long
    std::ranges::copy(random_pairs("the warm-up", generate(other).maze, 1, warm_up_count(workload)),
                      std::back_inserter(problems));
  }
  for (; problems.size() < workload.origin.count + warm_up_count(workload); ++other.seed) {
    problems.push_back(generate(other));
  }
  return problems;
}

}  // namespace mazebench::harness
