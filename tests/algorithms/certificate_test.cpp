// The check of a certificate, fed with true ones and with forgeries.
#include "harness/verify/certificate.hpp"

#include <algorithm>
#include <cmath>

#include "harness/verify/distance_field.hpp"
#include "harness/verify/replay.hpp"
#include "tests/algorithms/oracle.hpp"

namespace mazebench::tests {
namespace {

using namespace harness;

class Court {
 public:
  Court(Problem problem, Rules rules)
      : problem_(std::move(problem)), moves_(*problem_.maze, rules), lengths_(rules.cost) {}

  DistanceField distances() const {
    return DistanceSearch().distances(moves_, lengths_, problem_.start, problem_.goal);
  }
  DistanceField flood() const {
    return distances_from(moves_.index(problem_.start), moves_, lengths_);
  }
  Path path(const DistanceField& field) const {
    return path_to(moves_.index(problem_.goal), field, moves_, lengths_);
  }
  bool accepts(const Path& path, const DistanceField& field) const {
    return proves_shortest(path, field, problem_.start, problem_.goal, moves_, lengths_);
  }

 private:
  Problem problem_;
  LegalMoves moves_;
  StepLengths lengths_;
};

// The way over the top takes 6 moves, and the way below 8.
//   .....
//   S.#.G   with the cell at 2,0 walled up in `detoured`
//   ..#..
//   .....
class Forgery : public testing::Test {
 protected:
  static Problem with_walls(std::initializer_list<Cell> walls) {
    Maze maze({5, 4});
    for (const Cell wall : walls) {
      maze.set(wall, Tile::wall);
    }
    return {std::make_shared<Maze>(maze), {0, 1}, {4, 1}};
  }

  Court court{with_walls({{2, 1}, {2, 2}}), {}};
  DistanceField truth = court.flood();
  Path best = court.path(truth);
  Court detoured{with_walls({{2, 0}, {2, 1}, {2, 2}}), {}};
  Path longer = detoured.path(detoured.flood());
};

TEST_F(Forgery, IsToldApartFromATrueCertificate) {
  ASSERT_EQ(best.size(), 7U);
  ASSERT_EQ(longer.size(), 9U);
  EXPECT_TRUE(court.accepts(best, truth));
  EXPECT_TRUE(court.accepts(best, court.distances()));
}

TEST_F(Forgery, OfALongerPathIsRefusedWhateverBacksIt) {
  EXPECT_FALSE(court.accepts(longer, truth));
  EXPECT_FALSE(court.accepts(longer, detoured.flood()));
  for (const Distance everywhere : {Distance{0}, Distance{8}, unreached - 1, unreached}) {
    DistanceField field(truth.size(), everywhere);
    EXPECT_FALSE(court.accepts(longer, field)) << everywhere;
    field[5] = 0;
    EXPECT_FALSE(court.accepts(longer, field)) << everywhere;
  }
  DistanceField shifted = truth;
  std::ranges::for_each(shifted, [](Distance& distance) { distance += 2; });
  EXPECT_FALSE(court.accepts(longer, shifted));
}

TEST_F(Forgery, OfNoPathIsRefused) {
  const Court sealed(with_walls({{2, 0}, {2, 1}, {2, 2}, {2, 3}}), {});
  ASSERT_TRUE(sealed.accepts({}, sealed.flood()));
  EXPECT_FALSE(court.accepts({}, sealed.flood()));
  EXPECT_FALSE(court.accepts({}, truth));
  EXPECT_FALSE(court.accepts({}, DistanceField(truth.size(), 0)));
  EXPECT_FALSE(court.accepts({}, DistanceField(truth.size(), unreached)));
}

TEST_F(Forgery, OfAnIllegalPathIsRefused) {
  for (const Path& path : std::initializer_list<Path>{
           {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}},  // through the wall
           {{0, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 1}},  // diagonals
           {{0, 1}, {4, 1}},
           {{0, 1}, {0, 0}, {-1, 1}, {4, 1}},
           {{0, 1}, {5, 1}, {4, 1}},  // outside, with the index of a neighbour
           {best.begin() + 1, best.end()},
           {best.begin(), best.end() - 1},
       }) {
    EXPECT_FALSE(court.accepts(path, truth)) << path.size();
  }
}

TEST_F(Forgery, ForAMazeOfAnotherSizeIsRefused) {
  EXPECT_FALSE(court.accepts(best, {}));
  EXPECT_FALSE(court.accepts(best, {truth.begin(), truth.end() - 1}));
}

// The best forgery is the true certificate of a maze that is nearly the same.
TEST(Certificate, OfAHarderMazeIsAcceptedOnlyIfItsPathIsStillTheCheapest) {
  int refused = 0;
  expect_everywhere([&](const Problem& problem, Rules rules) {
    const Court court(problem, rules);
    const Path best = court.path(court.distances());
    RC_ASSERT(court.accepts(best, court.distances()));
    if (best.size() < 3) {
      return;
    }
    Maze harder = *problem.maze;
    const Cell blocked = best[pick(1, static_cast<int>(best.size()) - 1)];
    if (pick(0, 2) == 0) {
      harder.set(blocked, Tile::wall);
    } else {
      harder.set_weight(blocked, max_weight);
    }
    const Court forger({std::make_shared<Maze>(harder), problem.start, problem.goal}, rules);
    const Path path = forger.path(forger.distances());
    if (path.empty() ||
        length_of(*problem.maze, path, rules).cost.value() > true_cost(problem, rules) + rounding) {
      RC_ASSERT_FALSE(court.accepts(path, forger.distances()));
      RC_ASSERT_FALSE(court.accepts(path, forger.flood()));
      RC_ASSERT_FALSE(court.accepts(path, court.flood()));
      ++refused;
    }
  });
  EXPECT_GT(refused, 300);
}

TEST(Certificate, CoversOnlyTheCellsNearAShortPath) {
  const Problem problem{std::make_shared<Maze>(Size{300, 300}), {100, 100}, {110, 103}};
  const Court court(problem, {Moves::eight, Corners::avoid, CostModel::octile});
  const DistanceField field = court.distances();
  EXPECT_LT(std::ranges::count_if(field, [](Distance each) { return each != unreached; }), 150);
  EXPECT_TRUE(court.accepts(court.path(field), field));
}

TEST(DistanceField, HoldsTheCheapestCostOfEveryCell) {
  expect_everywhere([](const Problem& problem, Rules rules) {
    const std::vector<double> costs = true_costs(*problem.maze, problem.start, rules);
    const DistanceField field = Court(problem, rules).flood();
    const double unit =
        rules.cost == CostModel::octile ? static_cast<double>(StepLengths(rules.cost).straight) : 1;
    RC_ASSERT(std::ranges::equal(field, costs, [&](Distance distance, double cost) {
      return distance == unreached
                 ? cost == no_path
                 : std::abs(static_cast<double>(distance) / unit - cost) < rounding;
    }));
  });
}

}  // namespace
}  // namespace mazebench::tests
