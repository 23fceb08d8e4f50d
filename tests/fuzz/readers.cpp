// The libFuzzer targets, one for each reader; MAZEBENCH_FUZZ names the one to run. Any input must
// be refused with an InputError, or give a value that can be used, written out and read back.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>

#include <string>
#include "generators/catalogue.hpp"
#include "harness/files/formats.hpp"
#include "harness/files/pictures/image.hpp"
#include "harness/files/scenario.hpp"
#include "harness/reports/reports.hpp"

namespace mazebench::harness {
namespace {

void expect(bool holds, const char* promise) {
  if (!holds) {
    throw std::logic_error(promise);
  }
}

// The result, or nothing where the input is refused. Every other exception is a finding.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    expect(std::string_view(error.what()).starts_with("input:"), "an error names the file");
    return std::nullopt;
  }
}

void fuzz_maze(std::string_view input, const ReadOptions& options) {
  const auto file = unless_refused([&] { return parse_maze("input", input, options); });
  if (!file) {
    return;
  }
  for (const std::optional<Cell>& end : {file->start, file->goal}) {
    expect(!end || file->maze->is_free(*end), "start and goal are free cells");
  }
  // Without a goal, 0 and 1 are unclear as tiles; and a lone end has no symbol for its weight.
  if (file->start && file->goal) {
    const MazeFile saved = parse_maze("saved", write_maze(*file));
    expect(*saved.maze == *file->maze && saved.start == file->start && saved.goal == file->goal &&
               saved.header.rules == file->header.rules,
           "the maze survives being saved");
  }
  if (!file->maze->has_terrain()) {
    expect(*parse_maze("map", write_movingai_map(*file->maze)).maze == *file->maze,
           "the maze survives as a map");
  }
}

void fuzz_grid(std::string_view input) {
  fuzz_maze(input, {});
  fuzz_maze(input, {Cell{0, 0}, Cell{1, 0}, {"1"}});
  fuzz_maze(input, {"@", "2", {"#", "-1"}});
  fuzz_maze(input, {.terrain = true});
}

// With its checksums put right, so that a mutation reaches the decoder.
std::string mended(std::string png) {
  for (std::size_t chunk = 8; png.starts_with("\x89PNG") && chunk + 12 <= png.size();) {
    std::size_t length = 0;
    for (const unsigned char byte : png.substr(chunk, 4)) {
      length = (length << 8U) | byte;
    }
    if (chunk + length + 12 > png.size()) {
      break;
    }
    const std::uint32_t sum = png_checksum(png.substr(chunk + 4, length + 4));
    for (std::size_t i = 0; i < 4; ++i) {
      png[chunk + length + 8 + i] = static_cast<char>(sum >> (24 - (8 * i)));
    }
    chunk += length + 12;
  }
  return png;
}

void fuzz_picture(std::string_view input) {
  if (is_picture(input)) {
    fuzz_maze(input, {});
    fuzz_maze(mended(std::string(input)), {});
    fuzz_maze(mended(std::string(input)), {.start = Cell{0, 0}, .cell = 2});
  }
}

void fuzz_micromouse(std::string_view input) {
  if (is_micromouse({"input", input})) {
    fuzz_maze(input, {});
    fuzz_maze(input, {.start = Cell{3, 2}});
  }
}

void fuzz_movingai(std::string_view input) {
  if (is_movingai_map({"input", input})) {
    fuzz_maze(input, {});
  }
}

void fuzz_scenario(std::string_view input) {
  const Text text("input", input);
  const Maze map({4, 3});
  const auto fitting = unless_refused([&] {
    Scenario scenario = is_scenario(text) ? read_scenario(text) : Scenario{};
    require_fit("input", scenario, map);
    return scenario;
  });
  for (const Query& query : fitting.value_or(Scenario{}).queries) {
    expect(map.is_free(query.start) && map.is_free(query.goal) && query.length >= 0,
           "a query can be run");
  }
}

void fuzz_results(std::string_view input) {
  const auto results = unless_refused([&] { return parse_results("input", input); });
  if (!results) {
    return;
  }
  const std::string written = to_json(*results);
  expect(is_results(written) && to_json(parse_results("written", written)) == written,
         "the results survive being written");
  for (const Format<Results>& format : report_formats) {
    try {
      format.write(*results);
    } catch (const InputError&) {
      continue;  // a format may need what the file lacks, such as times
    }
  }
}

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
};

constexpr std::array targets{
    Target{"grid", fuzz_grid},
    Target{"picture", fuzz_picture},
    Target{"micromouse", fuzz_micromouse},
    Target{"movingai", fuzz_movingai},
    Target{"scenario", fuzz_scenario},
    Target{"results", fuzz_results},
};

}  // namespace
}  // namespace mazebench::harness

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("MAZEBENCH_FUZZ");
  static const auto target =
      mazebench::look_up(mazebench::harness::targets, "target", name != nullptr ? name : "");
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
