// The files that `generate` writes: their formats, their names and their contents.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "harness/system/machine.hpp"
#include "harness/workloads/origin.hpp"

namespace mazebench::harness {

struct MazeFormat {
  std::string_view name;
  std::string_view ending;  // of a name that is made up
};

// `tiles` is the default, and so turns to rows of digits under a header where there is terrain.
inline constexpr auto maze_formats = std::to_array<MazeFormat>({{"tiles", ".txt"},
                                                                {"ascii", "-ascii.txt"},
                                                                {"movingai", ".map"},
                                                                {"svg", ".svg"},
                                                                {"png", ".png"},
                                                                {"html", ".html"}});

struct GenerateRequest {
  Origin origin{.size = {31, 21}};
  bool has_seed = false;
  std::string mask{};  // the path of the picture whose shape the mazes have, if any
  std::string format{};
  bool solution = false;
  std::optional<std::string> title{};
  bool stats = false;
  int jobs = usable_cores();
  std::string output = "-";
  bool is_in_folder = false;
  bool force = false;
};

// A name holds each option that is not at its default, so that different mazes never share one.
// Seeds are padded to one length, so that the names sort in order.
std::filesystem::path path_of(const GenerateRequest& request, std::uint64_t seed);

// The command that makes this one maze again.
std::string command_of(const GenerateRequest& request, std::uint64_t seed);

std::string content_of(const GenerateRequest& request, const Problem& problem, std::uint64_t seed);

// A Moving AI map gets its scenario beside it. Only names that are made up are still to be checked.
void save_maze(const GenerateRequest& request, const std::filesystem::path& path,
               const Problem& problem, std::string_view content);

}  // namespace mazebench::harness
