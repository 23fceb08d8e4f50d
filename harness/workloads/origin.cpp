#include "harness/workloads/origin.hpp"

#include <algorithm>
#include <tuple>

#include "harness/text/notation.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {

Ground Origin::ground() const {
  return file.terrain || generator.terrain ? Ground::terrain : Ground::plain;
}

bool comes_before(const Origin& a, const Origin& b) {
  const auto key = [](const Origin& origin) {
    const std::vector<Described> table =
        origin.source == Source::family ? families() : generators();
    const auto place =
        origin.source == Source::file
            ? 0
            : std::ranges::find(table, origin.name, &Described::name) - table.begin();
    return std::tuple(origin.source, place, origin.name, origin.size.cells(), origin.size.width);
  };
  return key(a) < key(b);
}

Problem generate(const Origin& origin) {
  return origin.source == Source::family
             ? generate_family_with(origin.name, origin.size, origin.seed, origin.generator)
             : generate_maze(origin.name, origin.size, origin.seed, origin.generator);
}

std::string flags_to_generate(const Origin& origin) {
  std::string command = fmt::format("--{} {} --size {} --seed {}", word(origin.source), origin.name,
                                    to_text(origin.size), origin.seed);
  if (origin.generator.density) {
    command += fmt::format(" --density {}", *origin.generator.density);
  }
  if (origin.generator.braid > 0) {
    command += fmt::format(" --braid {}", origin.generator.braid);
  }
  return command + (origin.generator.terrain ? " --terrain" : "") +
         (origin.generator.doors ? " --doors" : "");
}

std::string command_to_generate(const Origin& origin, std::string_view program) {
  return fmt::format("{} generate {}", shell_word(program), flags_to_generate(origin));
}

}  // namespace mazebench::harness
