#include "viewer/explore/colours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>

namespace mazebench::viewer {
namespace {

// From Paul Tol's palettes.
constexpr std::array<Colour, 8> spare{0xff332288, 0xff882255, 0xff999933, 0xffaa4499,
                                      0xffddcc77, 0xff225522, 0xffee8866, 0xff99aabb};

// FNV-1a, since std::hash differs between standard libraries.
std::uint32_t hash(std::string_view name) {
  std::uint32_t value = 2166136261U;
  for (const char letter : name) {
    value = (value ^ static_cast<unsigned char>(letter)) * 16777619U;
  }
  return value;
}

}  // namespace

Colour mixed(Colour from, Colour to, double share) {
  Colour colour = 0xff000000;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double level = std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share);
    colour |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return colour;
}

Colour terrain_colour(int weight) {
  return weight == 1 ? colours::paper : mixed(colours::paper, colours::earth, 0.3 + 0.07 * weight);
}

Colour solver_colour(const std::string& solver, std::vector<std::string> shown) {
  // From the palette of Okabe and Ito. It has no more colours, so the other solvers take spare
  // ones.
  static const std::map<std::string_view, Colour> fixed{
      {"lee-naive", 0xffd55e00}, {"lee-bfs", 0xff0072b2}, {"astar", 0xff009e73},
      {"dijkstra", 0xff56b4e9},  {"greedy", 0xffe69f00},  {"astar-manhattan", 0xffcc79a7},
      {"jps", 0xff3d3d3d}};
  if (fixed.contains(solver)) {
    return fixed.at(solver);
  }
  std::erase_if(shown,
                [&](const std::string& name) { return fixed.contains(name) || name >= solver; });
  std::ranges::sort(shown);
  shown.push_back(solver);
  if (shown.size() > spare.size()) {
    return 0xff000000 | (hash(solver) & 0xbfbfbfU);
  }
  std::array<bool, spare.size()> taken{};
  std::size_t choice = 0;
  for (const std::string& name : shown) {
    choice = hash(name) % spare.size();
    while (taken[choice]) {
      choice = (choice + 1) % spare.size();
    }
    taken[choice] = true;
  }
  return spare[choice];
}

}  // namespace mazebench::viewer
