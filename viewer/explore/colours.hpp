// The viewer's colours, as 0xAARRGGBB. They can be told apart with any common colour blindness.
#pragma once

#include <cstdint>
#include <string>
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
Colour mixed(Colour from, Colour to, double share);

// Of a free cell of that weight.
Colour terrain_colour(int weight);

// The commonest solvers always have the same colours. Any other gets one from its name, and keeps
// it unless another solver of `shown` has a claim to the same.
Colour solver_colour(const std::string& solver, std::vector<std::string> shown = {});

}  // namespace mazebench::viewer
