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
Draft worst_of(int draws, auto draw, auto score) {
  Draft worst = draw();
  if (worst.maze.size().cells() > large) {
    return worst;
  }
  auto worst_score = score(worst);
  for (int i = 1; i < draws; ++i) {
    Draft draft = draw();
    if (const auto draft_score = score(draft); draft_score > worst_score) {
      worst = std::move(draft);
      worst_score = draft_score;
    }
  }
  return worst;
}

Draft easy(Size size, Random& random) {
  return scatter({size}, random, {.density = 0.2});
}

Draft medium(Size size, Random& random) {
  Draft draft = backtracker({size}, random, {});
  braid(draft.maze, 0.6, random);
  bypass(draft, random);
  return draft;
}

Draft hard(Size size, Random& random) {
  Draft draft = worst_of(
      2, [&] { return backtracker({size}, random, {}); },
      [](const Draft& drawn) { return easiest_route(drawn).size(); });
  for (int i = 0; i < 3; ++i) {
    bypass(draft, random);
  }
  return draft;
}

Draft dead_end(Size size, Random& random) {
  Draft draft = worst_of(8, [&] { return kruskal({size}, random, {}); }, greedy_effort);
  bypass(draft, random);
  return draft;
}

Draft no_path(Size size, Random& random) {
  Draft draft = medium(size, random);
  // Walls the goal in, and leads the corridors that met there round it, so that the start still
  // reaches every other free cell.
  const Cell inner = draft.goal - Cell{2, 2};
  for (const Cell side : {right, down}) {
    draft.maze.set(draft.goal - side, Tile::wall);
    carve(draft.maze, inner, side);
  }
  return draft;
}

struct Family {
  std::string_view name;
  std::string_view summary;
  Draft (*draw)(Size, Random&);
};

constexpr std::array recipes{
    Family{"easy", "open ground with scattered obstacles", easy},
    Family{"medium", "corridors with many loops", medium},
    Family{"hard", "long winding corridors with a few loops", hard},
    Family{"dead-end", "the way that points at the goal is a trap", dead_end},
    Family{"no-path", "the goal is sealed off", no_path},
};

}  // namespace

std::vector<Described> families() {
  return describe(recipes);
}

Problem generate_family(std::string_view family, Size size, std::uint64_t seed) {
  return generate_family_with(family, size, seed, {});
}

Problem generate_family_with(std::string_view family, Size size, std::uint64_t seed,
                             const GeneratorOptions& options) {
  const auto draw = look_up(recipes, "family", family).draw;
  require_size(size, min_family_side, "family", options);
  if (options.density || options.braid != 0) {
    throw std::invalid_argument("a family takes no density or braid");
  }
  Random random(seed);
  return finish(draw(size, random), random, options);
}

}  // namespace mazebench
