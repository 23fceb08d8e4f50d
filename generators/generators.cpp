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

constexpr std::array table{
    Recipe{{"backtracker", "perfect; long winding corridors"}, backtracker, Masks::yes},
    Recipe{{"prim", "perfect; short corridors that radiate from one place"}, prim, Masks::yes},
    Recipe{{"kruskal", "perfect; many short dead ends"}, kruskal, Masks::yes},
    Recipe{{"wilson", "perfect; every maze is equally likely"}, wilson, Masks::yes},
    Recipe{{"aldous-broder", "perfect; like wilson, but slower"}, aldous_broder, Masks::yes},
    Recipe{{"hunt-and-kill", "perfect; winding, with few dead ends"}, hunt_and_kill, Masks::yes},
    Recipe{{"growing-tree", "perfect; between backtracker and prim"}, growing_tree, Masks::yes},
    Recipe{{"eller", "perfect; made one row at a time"}, eller},
    Recipe{{"division", "perfect; long straight walls"}, division},
    Recipe{{"binary-tree", "perfect; open along the top and the left"}, binary_tree},
    Recipe{{"sidewinder", "perfect; open along the top"}, sidewinder},
    Recipe{{"scatter", "open ground with random walls (--density)"}, scatter},
    Recipe{{"rooms", "rectangular rooms joined by corridors"}, rooms},
    Recipe{{"caves", "rounded caverns"}, caves},
};

bool is_share(double value) {
  return value >= 0 && value <= 1;
}

// The picture may be null.
Problem generate_within(const Maze* picture, std::string_view name, Size size, std::uint64_t seed,
                        const GeneratorOptions& options) {
  const Recipe& generator = look_up(table, "generator", name);
  require_size(size, min_generator_side, "generator", options);
  if (!is_share(options.braid) || !is_share(options.density.value_or(0))) {
    throw std::invalid_argument("density and braid are shares, from 0 to 1");
  }
  if (options.density && generator.draw != scatter) {
    throw std::invalid_argument("only the scatter generator takes a density");
  }
  if (picture != nullptr && generator.masks == Masks::no) {
    std::vector<Recipe> able(table.begin(), table.end());
    std::erase_if(able, [](const Recipe& each) { return each.masks == Masks::no; });
    throw std::invalid_argument(std::string(name) + " cannot follow a mask; choose from " +
                                names_in(able));
  }
  Random random(seed);
  Draft draft =
      picture != nullptr ? Draft::blank(size, fit_mask(*picture, size)) : Draft::blank(size);
  if (options.density) {
    scatter_at(*options.density, draft, random);
  } else {
    generator.draw(draft, random);
  }
  return finish(std::move(draft), random, options);
}

}  // namespace

std::vector<Described> generators() {
  return {table.begin(), table.end()};
}

Problem generate_maze(std::string_view generator, Size size, std::uint64_t seed,
                      const GeneratorOptions& options) {
  return generate_within(nullptr, generator, size, seed, options);
}

Problem generate_maze_within(const Maze& mask, std::string_view generator, Size size,
                             std::uint64_t seed, const GeneratorOptions& options) {
  return generate_within(&mask, generator, size, seed, options);
}

}  // namespace mazebench
