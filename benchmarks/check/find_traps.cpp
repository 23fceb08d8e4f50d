// Searches for small mazes that expose the subtle mutants, and prints a few that between them
// expose all that any did. They are the rows of harness/check/edge_cases.cpp.
//
// Usage: find-traps [MILLIONS-OF-TRIES]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generators/random.hpp"
#include "tests/check/mutants.hpp"

namespace {

using namespace mazebench;
using namespace mazebench::tests;
using generation::Random;

struct Grid {
  Maze maze;
  Cell start;
  Cell goal;
};

double cost_by(const Mutant& mutant, const Grid& grid) {
  const Path path = mutant.search(grid.maze, grid.start, grid.goal);
  std::int64_t diagonals = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    diagonals += path[i].x != path[i - 1].x && path[i].y != path[i - 1].y ? 1 : 0;
  }
  return cost_of(mutant.rules.cost, std::ssize(path) - 1 - diagonals, diagonals).value();
}

double best_cost(Rules rules, const Grid& grid) {
  return cost_by({rules, Bug::none, Guide::chebyshev}, grid);
}

bool exposes(const Grid& grid, const Mutant& mutant) {
  const double cost = cost_by(mutant, grid);
  return cost > 0 &&
         cost > cost_by({mutant.rules, Bug::none, mutant.guide, Tie::smaller_h}, grid) + 1e-9;
}

Cell any_cell(Random& random, Size size) {
  return {random.below(size.width), random.below(size.height)};
}

Grid random_grid(Random& random) {
  const Size size{4 + random.below(6), 4 + random.below(6)};
  Grid grid{Maze(size), any_cell(random, size), any_cell(random, size)};
  for (std::size_t i = size.cells() * (20 + random.below(25)) / 100; i > 0; --i) {
    grid.maze.set(any_cell(random, size), Tile::wall);
  }
  return grid;
}

// A maze that exposes one mutant is often near one that exposes another.
Grid near(Random& random, const Grid& known) {
  const Size size{std::min(known.maze.width() + random.below(2), 10),
                  std::min(known.maze.height() + random.below(2), 10)};
  const Cell shift{random.below(size.width - known.maze.width() + 1),
                   random.below(size.height - known.maze.height() + 1)};
  Grid grid{Maze(size), known.start + shift, known.goal + shift};
  for (int y = 0; y < known.maze.height(); ++y) {
    for (int x = 0; x < known.maze.width(); ++x) {
      grid.maze.set(Cell{x, y} + shift, known.maze.is_free({x, y}) ? Tile::free : Tile::wall);
    }
  }
  for (int i = random.below(5); i >= 0; --i) {
    const Cell cell = any_cell(random, size);
    grid.maze.set(cell, grid.maze.is_free(cell) ? Tile::wall : Tile::free);
  }
  grid.start = random.below(4) == 0 ? any_cell(random, size) : grid.start;
  grid.goal = random.below(4) == 0 ? any_cell(random, size) : grid.goal;
  return grid;
}

// One of the eight ways to turn or mirror it.
Grid image_of(const Grid& grid, unsigned way) {
  const Size size = grid.maze.size();
  const auto moved = [&](Cell cell) {
    const Cell mirrored{(way & 1U) != 0 ? size.width - 1 - cell.x : cell.x,
                        (way & 2U) != 0 ? size.height - 1 - cell.y : cell.y};
    return (way & 4U) != 0 ? Cell{mirrored.y, mirrored.x} : mirrored;
  };
  Grid image{Maze((way & 4U) != 0 ? Size{size.height, size.width} : size), moved(grid.start),
             moved(grid.goal)};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      image.maze.set(moved({x, y}), grid.maze.is_free({x, y}) ? Tile::free : Tile::wall);
    }
  }
  return image;
}

// Where all moves cost the same, a search with no heuristic first finds each cell by a best way;
// and any search first finds the goal by one, if its heuristic is exact beside the goal.
bool is_harmless(const Mutant& mutant) {
  const bool costs_alike = mutant.rules.cost == CostModel::unit;
  const bool is_exact_nearby = costs_alike || mutant.guide >= Guide::euclidean;
  return (costs_alike && mutant.guide == Guide::zero) ||
         (is_exact_nearby && mutant.bug == Bug::stops_on_sight);
}

std::vector<Grid> search(std::vector<Mutant> hidden, long tries) {
  Random random(1);
  std::vector<Grid> found;
  std::erase_if(hidden, is_harmless);
  for (long i = 0; i < tries && !hidden.empty(); ++i) {
    Grid grid = found.empty() || random.below(2) == 0
                    ? random_grid(random)
                    : near(random, found[random.below(static_cast<int>(found.size()))]);
    grid.maze.set(grid.start, Tile::free);
    grid.maze.set(grid.goal, Tile::free);
    if (exposes(grid, hidden[random.below(static_cast<int>(hidden.size()))])) {
      for (unsigned way = 0; way < 8; ++way) {
        const Grid& image = found.emplace_back(image_of(grid, way));
        std::erase_if(hidden, [&](const Mutant& mutant) { return exposes(image, mutant); });
      }
    }
  }
  return found;
}

std::set<std::size_t> exposed_by(const Grid& grid, const std::vector<Mutant>& mutants) {
  std::set<std::size_t> exposed;
  double best = 0;
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    if (i == 0 || mutants[i].rules != mutants[i - 1].rules) {
      best = best_cost(mutants[i].rules, grid);
    }
    if (!is_harmless(mutants[i]) && cost_by(mutants[i], grid) > best + 1e-9) {
      exposed.insert(i);
    }
  }
  return exposed;
}

std::string picture_of(const Grid& grid) {
  std::string picture;
  for (int y = 0; y < grid.maze.height(); ++y) {
    for (int x = 0; x < grid.maze.width(); ++x) {
      picture += grid.maze.is_free({x, y}) ? '.' : '#';
    }
    picture += ' ';
  }
  picture[grid.maze.index(grid.start) + grid.start.y] = 'S';
  picture[grid.maze.index(grid.goal) + grid.goal.y] = 'G';
  picture.pop_back();
  return picture;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Mutant> mutants;
  for (const Rules rules : mutants_rules()) {
    const std::vector<Mutant> more = subtle_mutants(rules);
    mutants.insert(mutants.end(), more.begin(), more.end());
  }
  const std::vector<Grid> found = search(mutants, 1'000'000 * (argc > 1 ? std::stol(argv[1]) : 3));

  std::vector<std::set<std::size_t>> exposed(found.size());
  std::ranges::transform(found, exposed.begin(),
                         [&](const Grid& grid) { return exposed_by(grid, mutants); });
  std::set<std::size_t> caught;
  while (!exposed.empty()) {
    const auto most =
        std::ranges::max_element(exposed, {}, [](const auto& each) { return each.size(); });
    const std::set<std::size_t> taken = std::exchange(*most, {});
    if (taken.empty()) {
      break;
    }
    std::printf("\"%s\",\n", picture_of(found[most - exposed.begin()]).c_str());
    caught.insert(taken.begin(), taken.end());
    for (std::set<std::size_t>& each : exposed) {
      std::erase_if(each, [&](std::size_t mutant) { return taken.contains(mutant); });
    }
  }
  std::printf("Of %zu mutants, %td are harmless, and %zu are exposed.\n", mutants.size(),
              std::ranges::count_if(mutants, is_harmless), caught.size());
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    if (!caught.contains(i) && !is_harmless(mutants[i])) {
      std::fprintf(stderr, "Not exposed, with %d moves: %s\n",
                   static_cast<int>(mutants[i].rules.moves), mutants[i].name().c_str());
    }
  }
}
