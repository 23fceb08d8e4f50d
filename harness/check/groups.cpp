#include "harness/check/groups.hpp"

#include <fmt/format.h>
#include <mazebench/generate.hpp>

#include <algorithm>
#include <array>

#include "generators/catalogue.hpp"
#include "generators/random.hpp"
#include "harness/check/edge_cases.hpp"
#include "harness/check/random_grids.hpp"
#include "harness/text/notation.hpp"
#include "harness/verify/checked_answer.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {
namespace {

std::vector<NamedProblem> from_families(const GroupChoice& choice, Rules /*rules*/) {
  std::vector<NamedProblem> problems;
  for (const Size size : {Size{9, 9}, Size{16, 16}, Size{21, 33}, Size{64, 48}}) {
    for (const Described& family : families()) {
      problems.push_back({fmt::format("{}/{}", family.name, to_text(size)),
                          generate_family(family.name, size, choice.seed)});
    }
  }
  return problems;
}

std::vector<NamedProblem> scattered(const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems;
  problems.reserve(choice.count);
  for (std::size_t i = 1; i <= choice.count; ++i) {
    problems.push_back({fmt::format("grid {}", i), scattered_grid(random, std::nullopt, rules)});
  }
  return problems;
}

// The same query again, the way back, and then others, some of which may have no path.
std::vector<NamedProblem> repeats(const GroupChoice& choice, Rules rules) {
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems;
  for (const Size size : {Size{3, 3}, Size{5, 4}, Size{6, 8}, Size{12, 12}, Size{20, 16}}) {
    const Problem first = scattered_grid(random, size, rules);
    const auto any_free_cell = [&] {
      Cell cell{-1, -1};
      while (!first.maze->is_free(cell)) {
        cell = {random.below(size.width), random.below(size.height)};
      }
      return cell;
    };
    std::vector queries{first, first, Problem{first.maze, first.goal, first.start}};
    while (queries.size() < 10) {
      queries.push_back({first.maze, any_free_cell(), any_free_cell()});
    }
    for (std::size_t i = 0; i < queries.size(); ++i) {
      problems.push_back(
          {fmt::format("query {} of a {}x{} maze", i + 1, size.width, size.height), queries[i]});
    }
  }
  return problems;
}

std::vector<NamedProblem> weighted(const GroupChoice& choice, Rules rules) {
  constexpr int grids = 60;
  generation::Random random(choice.seed);
  std::vector<NamedProblem> problems = edge_cases::terrain();
  for (int i = 0; i < grids; ++i) {
    const Size size{4 + i / 4 + random.below(4), 4 + i / 4 + random.below(4)};
    problems.push_back({fmt::format("weighted grid {}", i + 1),
                        scattered_grid(random, size, rules, Ground::terrain)});
  }
  for (const Described& family : families()) {
    problems.push_back(
        {fmt::format("{}/32 with terrain", family.name),
         generate_family_with(family.name, {32, 32}, choice.seed, {.terrain = true})});
  }
  return problems;
}

std::vector<NamedProblem> from_files(const GroupChoice& choice, Rules rules) {
  std::vector<NamedProblem> problems;
  for (const std::string& path : choice.files) {
    Origin origin{.source = Source::file, .name = path, .seed = choice.seed};
    origin.file.terrain = choice.ground == Ground::terrain;
    const Workload workload = open_workload(origin, RulesChoice::of(rules));
    const std::size_t count = workload.origin.count;
    for (std::size_t i = 0; i < count; ++i) {
      problems.push_back(
          {count == 1 ? path : fmt::format("{}, problem {}", path, i + 1), workload.problem(i)});
    }
  }
  return problems;
}

struct GroupMaker {
  std::string_view name;
  std::vector<NamedProblem> (*make)(const GroupChoice&, Rules);
};

template <std::vector<NamedProblem> (*make)()>
std::vector<NamedProblem> fixed(const GroupChoice& /*choice*/, Rules /*rules*/) {
  return make();
}

constexpr std::array group_makers{
    GroupMaker{"start-is-goal", fixed<edge_cases::start_is_goal>},
    GroupMaker{"shapes", fixed<edge_cases::shapes>},
    GroupMaker{"borders", fixed<edge_cases::borders>},
    GroupMaker{"corners", fixed<edge_cases::corners>},
    GroupMaker{"sealed", fixed<edge_cases::sealed>},
    GroupMaker{"repeats", repeats},
    GroupMaker{"families", from_families},
    GroupMaker{"scattered", scattered},
    GroupMaker{"near-ties", fixed<edge_cases::near_ties>},
    GroupMaker{"long-paths", fixed<edge_cases::long_paths>},
    GroupMaker{"terrain", weighted},
    GroupMaker{"files", from_files},
};

// What a group cannot run without; empty if it can.
std::string_view lacks(const GroupMaker& maker, const GroupChoice& choice) {
  if (maker.name == "files" && choice.files.empty()) {
    return "a FILE";
  }
  if (maker.name == "terrain" && choice.ground == Ground::plain) {
    return "--terrain";
  }
  return maker.name == "repeats" && !choice.repeats ? "--program" : "";
}

}  // namespace

std::vector<Group> make_groups(const GroupChoice& choice, Rules rules) {
  for (const std::string& name : choice.only) {
    if (const std::string_view lack = lacks(look_up(group_makers, "group", name), choice);
        !lack.empty()) {
      throw InputError("the group '{}' needs {}", name, lack);
    }
  }
  std::vector<Group> groups;
  for (const GroupMaker& maker : group_makers) {
    // Files that were given always run.
    const bool is_chosen = choice.only.empty() || maker.name == "files" ||
                           std::ranges::count(choice.only, maker.name) > 0;
    if (is_chosen && lacks(maker, choice).empty()) {
      groups.push_back({std::string(maker.name), maker.make(choice, rules)});
    }
  }
  return groups;
}

std::vector<Problem> probes(Rules rules, Ground ground) {
  generation::Random random(1);
  std::vector<Problem> problems{edge_cases::ring(100), edge_cases::few_moves_or_cheap_ones()};
  for (int i = 0; i < 48; ++i) {
    const int side = 3 + i / 3;
    const Size size{side + (i % 3 == 1 ? 3 : 0), side + (i % 3 == 2 ? 3 : 0)};
    problems.push_back(scattered_grid(random, size, rules, i % 2 == 0 ? ground : Ground::plain));
  }
  for (const NamedProblem& trap : edge_cases::traps()) {
    if (!best_path(trap.problem, rules, Promise::any).empty()) {
      problems.push_back(trap.problem);
    }
  }
  std::ranges::stable_sort(problems, {},
                           [](const Problem& each) { return each.maze->size().cells(); });
  return problems;
}

std::vector<std::string> group_names() {
  std::vector<std::string> names;
  for (const GroupMaker& maker : group_makers) {
    if (lacks(maker, {}).empty()) {
      names.emplace_back(maker.name);
    }
  }
  return names;
}

}  // namespace mazebench::harness
