// The five families, as recipes over the generators. Results files name problems by family, size
// and seed, so a recipe's output must never change.
#include <array>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include "generators/catalogue.hpp"
#include "generators/generators.hpp"

namespace mazebench {
namespace {

using namespace generation;

// Detours and traps grow with a maze, so above this many cells any draft is bad enough.
constexpr std::size_t large = std::size_t{1024} * 1024;

// Draws several times, and keeps the first draft with the highest score.
void worst_of(int draws, Draw* draw, auto score, Draft& worst, Random& random) {
  draw(worst, random);
  if (worst.maze.size().cells() > large) {
    return;
  }
  auto worst_score = score(worst);
  for (int i = 1; i < draws; ++i) {
    Draft draft = Draft::blank(worst.maze.size());
    draw(draft, random);
    if (const auto draft_score = score(draft); draft_score > worst_score) {
      worst = std::move(draft);
      worst_score = draft_score;
    }
  }
}

void medium(Draft& draft, Random& random) {
  backtracker(draft, random);
  braid(draft.maze, 0.6, random);
  bypass(draft, random);
}

void hard(Draft& draft, Random& random) {
  const auto length = [](const Draft& drawn) { return easiest_route(drawn).size(); };
  worst_of(2, backtracker, length, draft, random);
  for (int i = 0; i < 3; ++i) {
    bypass(draft, random);
  }
}

void dead_end(Draft& draft, Random& random) {
  worst_of(8, kruskal, greedy_effort, draft, random);
  bypass(draft, random);
}

void no_path(Draft& draft, Random& random) {
  medium(draft, random);
  // Walls the goal in, and leads the corridors that met there round it, so that the start still
  // reaches every other free cell.
  for (const Cell side : {right, down}) {
    draft.maze.set(draft.goal - side, Tile::wall);
    draft.carve(draft.goal - Cell{2, 2}, side);
  }
}

constexpr std::array recipes{
    Recipe{{"easy", "open ground with scattered obstacles"}, scatter},
    Recipe{{"medium", "corridors with many loops"}, medium},
    Recipe{{"hard", "long winding corridors with a few loops"}, hard},
    Recipe{{"dead-end", "the way that points at the goal is a trap"}, dead_end},
    Recipe{{"no-path", "the goal is sealed off"}, no_path},
};

}  // namespace

std::vector<Described> families() {
  return {recipes.begin(), recipes.end()};
}

Problem generate_family(std::string_view family, Size size, std::uint64_t seed) {
  return generate_family_with(family, size, seed, {});
}

Problem generate_family_with(std::string_view family, Size size, std::uint64_t seed,
                             const GeneratorOptions& options) {
  const Recipe& recipe = look_up(recipes, "family", family);
  require_size(size, min_family_side, "family", options);
  if (options.density || options.braid != 0) {
    throw std::invalid_argument("a family takes no density or braid");
  }
  Random random(seed);
  Draft draft = Draft::blank(size);
  recipe.draw(draft, random);
  return finish(std::move(draft), random, options);
}

}  // namespace mazebench
