#include "harness/workloads/idle_flags.hpp"

#include <fmt/format.h>

#include <array>

#include "algorithms/look_up.hpp"
#include "harness/system/terminal.hpp"

namespace mazebench::harness {

void tell_idle(const std::vector<std::string_view>& flags) {
  struct Reason {
    std::string_view name;
    std::string_view why;
  };
  static constexpr auto reasons = std::to_array<Reason>({
      {"--cell", "it is for pictures"},
      {"--corners", "with 4 moves there are no diagonals; give --moves 8"},
      {"--count", "a maze with a start and a goal is one problem"},
      {"--doors", "it is for generated mazes"},
      {"--map", "it is for scenarios"},
      {"--no-skip", "a solver that is named is never skipped"},
      {"--seed", "nothing here is drawn at random"},
      {"--size", "a file's maze has its own size"},
      {"--terrain", "no cell weighs more than 1"},
      {"--wall", "no maze has that symbol, or its format fixes the walls"},
  });
  for (const std::string_view flag : flags) {
    tell(fmt::format("{} has no effect: {}.", flag, look_up(reasons, "flag", flag).why));
  }
}

void add_idle_rules(std::vector<std::string_view>& flags, const RulesChoice& choice, Rules rules) {
  if (choice.corners && rules.moves == Moves::four) {
    flags.emplace_back("--corners");
  }
}

}  // namespace mazebench::harness
