// The table of generators.
#include "generators/generators.hpp"

#include <array>
#include <stdexcept>

#include <utility>
#include "generators/catalogue.hpp"

namespace mazebench {
namespace {

using namespace generation;

struct Generator {
  std::string_view name;
  std::string_view summary;
  Draft (*draw)(Size, Random&, const GeneratorOptions&);
};

constexpr std::array table{
    Generator{"backtracker", "perfect; long winding corridors", backtracker},
    Generator{"prim", "perfect; short corridors that radiate from one place", prim},
    Generator{"kruskal", "perfect; many short dead ends", kruskal},
    Generator{"wilson", "perfect; every maze is equally likely", wilson},
    Generator{"eller", "perfect; made one row at a time", eller},
    Generator{"division", "perfect; long straight walls", division},
    Generator{"scatter", "open ground with random walls (--density)", scatter},
    Generator{"rooms", "rectangular rooms joined by corridors", rooms},
    Generator{"caves", "rounded caverns", caves},
};

bool is_share(double value) {
  return value >= 0 && value <= 1;
}

}  // namespace

std::vector<Described> generators() {
  return describe(table);
}

Problem generate_maze(std::string_view generator, Size size, std::uint64_t seed,
                      const GeneratorOptions& options) {
  const auto draw = look_up(table, "generator", generator).draw;
  require_size(size, min_generator_side, "generator", options);
  if (!is_share(options.braid) || !is_share(options.density.value_or(0))) {
    throw std::invalid_argument("density and braid are shares, from 0 to 1");
  }
  if (options.density && draw != scatter) {
    throw std::invalid_argument("only the scatter generator takes a density");
  }
  Random random(seed);
  Draft draft = draw(size, random, options);
  if (options.braid > 0) {
    braid(draft.maze, options.braid, random);
  }
  return finish(std::move(draft), random, options);
}

}  // namespace mazebench
