// Seeded problems. One name, size and seed give the same problem on every platform.
#pragma once

#include <mazebench/maze.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace mazebench {

inline constexpr int min_family_side = 8;
inline constexpr int min_generator_side = 5;

struct Described {
  std::string_view name;
  std::string_view summary;
};

// A family is a kind of problem with measured properties; a generator is a bare algorithm.
std::vector<Described> families();
std::vector<Described> generators();

struct GeneratorOptions {
  std::optional<double> density{};  // `scatter` only: the share of cells that are walls
  double braid = 0;                 // the share of dead ends to open into loops
  bool terrain = false;             // patches of weights from 2 to 9, on the same walls
  bool doors = false;               // the ends lie in the outer wall, at the top and the bottom

  friend bool operator==(const GeneratorOptions&, const GeneratorOptions&) = default;
};

// All throw std::invalid_argument for an unknown name, or a size or an option out of range.
// A family takes no density or braid.
Problem generate_family(std::string_view family, Size size, std::uint64_t seed);
// Not an overload, so that `generate_family` can be passed as a function.
Problem generate_family_with(std::string_view family, Size size, std::uint64_t seed,
                             const GeneratorOptions& options);
Problem generate_maze(std::string_view generator, Size size, std::uint64_t seed,
                      const GeneratorOptions& options = {});
// A perfect maze in a shape: the wall cells of `mask`, stretched to `size`. It also throws for a
// shape that is not in one piece at that size, and for a generator that cannot follow a shape.
Problem generate_maze_within(const Maze& mask, std::string_view generator, Size size,
                             std::uint64_t seed, const GeneratorOptions& options = {});

}  // namespace mazebench
