// The viewer's colours, as 0xAARRGGBB. They can be told apart with any common colour blindness.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace mazebench::viewer {

using Colour = std::uint32_t;

namespace colours {
inline constexpr Colour paper = 0xffffffff;
inline constexpr Colour ink = 0xff1c2128;
inline constexpr Colour faint_ink = 0xff59626d;
inline constexpr Colour rule = 0xffe1e4e8;
inline constexpr Colour alarm = 0xffb3261e;

// Wall, open, closed and free are even steps of lightness, which a projector keeps too.
inline constexpr Colour wall = 0xff262320;
inline constexpr Colour open = 0xff3a8fe8;
inline constexpr Colour closed = 0xffb4c8e4;
inline constexpr Colour open_from_goal = 0xffe8699a;
inline constexpr Colour closed_from_goal = 0xfff6cddc;
inline constexpr Colour met = 0xff5fd0a8;
inline constexpr Colour earth = 0xffb9873c;
inline constexpr Colour path = 0xffffc933;
inline constexpr Colour path_line = 0xfff08c00;
inline constexpr Colour start = 0xff00875f;
inline constexpr Colour goal = 0xffc2185b;
inline constexpr Colour current = 0xffe8590c;
inline constexpr Colour named = 0xff7b1fa2;
inline constexpr Colour swept = 0x2cff6a2b;
}  // namespace colours

// So much of the way from one colour to the other, from 0 to 1.
inline Colour mixed(Colour from, Colour to, double share) {
  Colour colour = 0xff000000;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double level = std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share);
    colour |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return colour;
}

// Of a free cell of that weight.
inline Colour terrain_colour(int weight) {
  return weight == 1 ? colours::paper : mixed(colours::paper, colours::earth, 0.3 + 0.07 * weight);
}

// The commonest solvers have the palette of Okabe and Ito. Any other gets one of Paul Tol's colours
// from its name, or the next that is not taken.
inline Colour solver_colour(std::string_view solver, const std::vector<Colour>& taken = {}) {
  static const std::map<std::string_view, Colour> fixed{
      {"lee-naive", 0xffd55e00}, {"lee-bfs", 0xff0072b2}, {"astar", 0xff009e73},
      {"dijkstra", 0xff56b4e9},  {"greedy", 0xffe69f00},  {"astar-manhattan", 0xffcc79a7},
      {"jps", 0xff3d3d3d}};
  if (fixed.contains(solver)) {
    return fixed.at(solver);
  }
  std::uint32_t hash = 2166136261U;  // FNV-1a, since std::hash differs between standard libraries
  for (const char letter : solver) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  }
  std::array<Colour, 8> spare{0xff332288, 0xff882255, 0xff999933, 0xffaa4499,
                              0xffddcc77, 0xff225522, 0xffee8866, 0xff99aabb};
  std::ranges::rotate(spare, spare.begin() + hash % spare.size());
  const auto is_free = [&](Colour colour) { return std::ranges::count(taken, colour) == 0; };
  return std::ranges::any_of(spare, is_free) ? *std::ranges::find_if(spare, is_free)
                                             : 0xff000000 | (hash & 0xbfbfbfU);
}

}  // namespace mazebench::viewer
