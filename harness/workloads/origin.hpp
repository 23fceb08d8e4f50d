// Where a workload's problems come from: enough to make them again.
#pragma once

#include <mazebench/generate.hpp>
#include <mazebench/maze.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "harness/files/maze_file.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

inline constexpr std::size_t max_count = 1'000'000;

inline std::size_t parse_count(std::string_view text) {
  return parse_number<std::size_t>(text, 1, max_count);
}

enum class Source : std::uint8_t { family, generator, file };

constexpr Words<Source, 3> words_of(Source /*tag*/) {
  return {{{Source::family, "family"}, {Source::generator, "generator"}, {Source::file, "file"}}};
}

struct Origin {
  Source source = Source::family;
  std::string name{};  // of the family or the generator, or the file's path as it was typed
  Size size{};
  std::uint64_t seed = 1;
  std::size_t count = 0;  // 0 asks for the default
  GeneratorOptions generator{};
  ReadOptions file{};
  std::string map{};  // for a scenario, if it was given

  // For a file, this is known once its workload is open.
  Ground ground() const;

  friend bool operator==(const Origin&, const Origin&) = default;
};

// The order of workloads in all results, so that merged parts come out as one run would:
// families, then generators, each from small to large; then files by name.
bool comes_before(const Origin& a, const Origin& b);

// The problem with the origin's own seed, for a family or a generator.
Problem generate(const Origin& origin);

// The flags that choose that problem, and the `generate` command that prints it.
std::string flags_to_generate(const Origin& origin);
std::string command_to_generate(const Origin& origin, std::string_view program = "mazebench");

}  // namespace mazebench::harness
