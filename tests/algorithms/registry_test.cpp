// Names: those that a program registers, and those of A* with parameters.
#include <gmock/gmock.h>
#include <mazebench/generate.hpp>
#include <mazebench/solver.hpp>

#include <stdexcept>
#include <string>

#include "algorithms/astar_variants.hpp"
#include "harness/run/solver_choice.hpp"

namespace mazebench {
namespace {

using algorithms::AStarSettings;
using algorithms::Heuristic;
using testing::ElementsAre;
using testing::HasSubstr;

struct Idle {
  static int prepare(const Maze& /*maze*/, Rules /*rules*/) { return 0; }
  static Answer search(int /*prepared*/, Cell /*start*/, Cell /*goal*/) { return {}; }
};

std::vector<std::string> chosen(const Registry& registry, const std::vector<std::string>& names) {
  std::vector<std::string> found;
  for (const Solver* solver : harness::choose_solvers(registry, names, Rules{})) {
    found.push_back(solver->name);
  }
  return found;
}

TEST(Registry, RefusesNamesThatCouldNotBeSelected) {
  Registry registry = builtin_solvers();
  for (const char* name : {"", "all", "a,b"}) {
    EXPECT_THROW(registry.add<Idle>({name}), std::invalid_argument) << name;
  }
}

TEST(Registry, LetsAnyRegisteredNameTakeThePlaceOfABuiltInSolverOnce) {
  EXPECT_THAT(chosen(builtin_solvers(), {}), ElementsAre("lee-naive", "lee-bfs", "astar"));
  Registry registry = builtin_solvers();
  for (const char* name : {"dfs", "mine", "jps", "lee-bfs", "astar:w=2"}) {
    registry.add<Idle>({name, "own"});
    EXPECT_EQ(registry.at(name).summary, "own");
    EXPECT_THROW(registry.add<Idle>({name}), std::invalid_argument) << name;
  }
  EXPECT_THAT(chosen(registry, {}),
              ElementsAre("dfs", "mine", "jps", "lee-bfs", "astar:w=2", "astar"));
}

TEST(AStarVariants, AreFoundUnderTheNameThatWasTyped) {
  const Registry registry = builtin_solvers();
  EXPECT_THAT(chosen(registry, {"astar:w=2.50:h=zero", "astar:w=10", "astar:w=10"}),
              ElementsAre("astar:w=2.50:h=zero", "astar:w=10"));
  EXPECT_EQ(algorithms::astar_settings("astar:w=2.50:h=zero"),
            (AStarSettings{Heuristic::zero, 250}));
  EXPECT_EQ(algorithms::astar_name({Heuristic::zero, 250}), "astar:h=zero:w=2.5");
  EXPECT_EQ(algorithms::astar_name({.hundredths = 1000}), "astar:w=10");
  EXPECT_EQ(algorithms::astar_name({.hundredths = 105}), "astar:w=1.05");
  EXPECT_EQ(algorithms::astar_name({}), "astar");
  EXPECT_EQ(Registry().find("astar:w=2"), nullptr);
}

TEST(AStarVariants, NameWhatIsWrongWithTheirParameters) {
  const Registry registry = builtin_solvers();
  for (const auto& [name, cause] : {std::pair{"astar:h=euclid", "choose from zero, chebyshev"},
                                    {"astar:w=0.99", "from 1 to 10"},
                                    {"astar:w=10.01", "from 1 to 10"},
                                    {"astar:w=-2", "from 1 to 10"},
                                    {"astar:w=99999999999", "from 1 to 10"},
                                    {"astar:w=", "from 1 to 10"},
                                    {"astar:w=1.2.3", "from 1 to 10"},
                                    {"astar:w=1.001", "two decimals"},
                                    {"astar:", "takes h and w"},
                                    {"astar:x=1", "takes h and w"},
                                    {"astar:w=2:w=3", "once each"},
                                    {"dijkstra:w=2", "unknown solver"},
                                    {"jps:h=zero", "jps:h=landmarks"}}) {
    const auto look_up = [&registry, text = name] { registry.at(text); };
    EXPECT_THAT(look_up, testing::ThrowsMessage<std::invalid_argument>(HasSubstr(cause))) << name;
    EXPECT_EQ(registry.find(name), nullptr);
  }
}

struct FirstEstimate : Observer {
  void cell_opened(const Opening& opening, const Counts& /*counts*/) override {
    h = h.value_or(opening.h);
  }
  std::optional<double> h;
};

double estimate(const std::string& name, Cell apart, Rules rules) {
  FirstEstimate first;
  const Problem problem{std::make_shared<Maze>(Size{5, 5}), {0, 0}, apart};
  builtin_solvers().at(name).solve(problem, rules, &first);
  return first.h.value();
}

TEST(AStarVariants, EstimateAsTheirNamesSay) {
  constexpr Rules rules{Moves::eight, Corners::avoid, CostModel::ten_fourteen};
  EXPECT_EQ(estimate("astar:h=zero", {4, 3}, rules), 0);
  EXPECT_EQ(estimate("astar:h=chebyshev", {4, 3}, rules), 40);
  EXPECT_EQ(estimate("astar:h=euclidean", {4, 3}, rules), 50);
  EXPECT_EQ(estimate("astar:h=octile", {4, 3}, rules), 52);
  EXPECT_EQ(estimate("astar:h=manhattan", {4, 3}, rules), 70);
  EXPECT_EQ(estimate("astar:w=1.5", {4, 3}, rules), 78);
  EXPECT_EQ(estimate("astar:h=euclidean:w=1.1", {4, 3}, rules), 55);
  EXPECT_NEAR(estimate("astar:h=octile", {4, 3}, Rules{}), 5.2426, 1e-4);
}

TEST(AStarVariants, PromiseTheCheapestOrABoundExactlyWhereTheyNeverOverestimate) {
  const Registry registry = builtin_solvers();
  for (const Moves moves : {Moves::four, Moves::eight}) {
    for (const CostModel cost : {CostModel::unit, CostModel::ten_fourteen, CostModel::octile}) {
      const Rules rules{moves, Corners::avoid, cost};
      for (const auto& [word, heuristic] : algorithms::heuristics) {
        const std::string name = algorithms::astar_name({heuristic});
        const bool admissible = estimate(name, {4, 4}, rules) <= estimate("astar", {4, 4}, rules);
        EXPECT_EQ(algorithms::is_admissible(heuristic, rules), admissible) << name;
        EXPECT_EQ(registry.at(name).promise_on(Ground::terrain, rules),
                  admissible ? Promise::cheapest : Promise::any);
        EXPECT_EQ(registry.at(name + ":w=3").bound_on(Ground::terrain, rules),
                  admissible ? std::optional(3.0) : std::nullopt);
      }
    }
  }
}

TEST(AStarVariants, CountAsTheSolversThatTheyComeTo) {
  const Registry registry = builtin_solvers();
  const Problem problem = generate_family_with("easy", {48, 40}, 2, {.terrain = true});
  constexpr Rules rules{Moves::eight, Corners::cut, CostModel::octile};
  for (const auto& [variant, twin] : {std::pair{"astar:h=octile:w=1", "astar"},
                                      {"astar:h=zero", "dijkstra"},
                                      {"astar:h=manhattan", "astar-manhattan"}}) {
    EXPECT_EQ(registry.at(variant).solve(problem, rules).counts,
              registry.at(twin).solve(problem, rules).counts);
  }
}

TEST(AStarVariants, CrossTheWidestMazeStraightAtTheHighestWeight) {
  const Problem problem{std::make_shared<Maze>(Size{max_side, 3}), {0, 0}, {max_side - 1, 2}};
  const Answer answer = builtin_solvers()
                            .at("astar:w=10")
                            .solve(problem, {Moves::eight, Corners::avoid, CostModel::octile});
  EXPECT_EQ(answer.counts.expanded, max_side - 1);
}

}  // namespace
}  // namespace mazebench
