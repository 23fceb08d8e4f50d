// The table of generators.
#include "generators/generators.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "generators/catalogue.hpp"

namespace mazebench {
namespace {

using namespace generation;

enum class Masks : bool { no, yes };

struct Generator {
  std::string_view name;
  std::string_view summary;
  MakeDraft* draw;
  Masks masks = Masks::no;
};

constexpr std::array table{
    Generator{"backtracker", "perfect; long winding corridors", backtracker, Masks::yes},
    Generator{"prim", "perfect; short corridors that radiate from one place", prim, Masks::yes},
    Generator{"kruskal", "perfect; many short dead ends", kruskal, Masks::yes},
    Generator{"wilson", "perfect; every maze is equally likely", wilson, Masks::yes},
    Generator{"aldous-broder", "perfect; like wilson, but slower", aldous_broder, Masks::yes},
    Generator{"hunt-and-kill", "perfect; winding, with few dead ends", hunt_and_kill, Masks::yes},
    Generator{"growing-tree", "perfect; between backtracker and prim", growing_tree, Masks::yes},
    Generator{"eller", "perfect; made one row at a time", eller},
    Generator{"division", "perfect; long straight walls", division},
    Generator{"binary-tree", "perfect; open along the top and the left", binary_tree},
    Generator{"sidewinder", "perfect; open along the top", sidewinder},
    Generator{"scatter", "open ground with random walls (--density)", scatter},
    Generator{"rooms", "rectangular rooms joined by corridors", rooms},
    Generator{"caves", "rounded caverns", caves},
};

bool is_share(double value) {
  return value >= 0 && value <= 1;
}

const Generator& checked_generator(std::string_view name, Size size,
                                   const GeneratorOptions& options) {
  const Generator& generator = look_up(table, "generator", name);
  require_size(size, min_generator_side, "generator", options);
  if (!is_share(options.braid) || !is_share(options.density.value_or(0))) {
    throw std::invalid_argument("density and braid are shares, from 0 to 1");
  }
  if (options.density && generator.draw != scatter) {
    throw std::invalid_argument("only the scatter generator takes a density");
  }
  return generator;
}

Problem fill(Region region, const Generator& generator, std::uint64_t seed,
             GeneratorOptions options) {
  Random random(seed);
  Draft draft = generator.draw(region, random, options);
  if (options.braid > 0) {
    braid(draft.maze, options.braid, random);
  }
  // The doors of a shape are in its own outline, which may be far from the edge of the maze.
  if (region.mask != nullptr && std::exchange(options.doors, false)) {
    draft.start = draft.start - down;
    draft.goal = draft.goal + down;
    draft.maze.set(draft.start, Tile::free);
    draft.maze.set(draft.goal, Tile::free);
  }
  return finish(std::move(draft), random, options);
}

}  // namespace

std::vector<Described> generators() {
  return describe(table);
}

Problem generate_maze(std::string_view generator, Size size, std::uint64_t seed,
                      const GeneratorOptions& options) {
  return fill({size}, checked_generator(generator, size, options), seed, options);
}

Problem generate_maze_within(const Maze& mask, std::string_view generator, Size size,
                             std::uint64_t seed, const GeneratorOptions& options) {
  const Generator& chosen = checked_generator(generator, size, options);
  if (chosen.masks == Masks::no) {
    std::vector<Generator> able(table.begin(), table.end());
    std::erase_if(able, [](const Generator& each) { return each.masks == Masks::no; });
    throw std::invalid_argument(std::string(generator) + " cannot follow a mask; choose from " +
                                names_in(able));
  }
  const Maze fitted = fit_mask(mask, size);
  return fill({size, &fitted}, chosen, seed, options);
}

}  // namespace mazebench
