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

inline constexpr Colour wall = 0xff33302e;
inline constexpr Colour closed = 0xffd2d5da;
inline constexpr Colour open = 0xff1a46b8;
inline constexpr Colour path = 0xffffc933;
inline constexpr Colour path_line = 0xfff08c00;
inline constexpr Colour start = 0xff00875f;
inline constexpr Colour goal = 0xffc2185b;
inline constexpr Colour current = 0xffe8590c;
inline constexpr Colour swept = 0x48ff6a2b;
}  // namespace colours

// A built-in solver always has the same colour. Any other gets one from its name, and keeps it
// unless another solver of `shown` has a claim to the same.
Colour solver_colour(const std::string& solver, std::vector<std::string> shown = {});

}  // namespace mazebench::viewer
