#include <mazebench/generate.hpp>

#include <algorithm>

#include "algorithms/astar_variants.hpp"
#include "algorithms/look_up.hpp"
#include "harness/cli/commands.hpp"
#include "harness/files/built_in.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/programs/greeting.hpp"
#include "harness/text/names.hpp"
#include "harness/text/notation.hpp"
#include "harness/text/table.hpp"

namespace mazebench::harness {
namespace {

std::string promise_text(const Solver& solver) {
  const auto is_kept_with = [&](Moves moves) {
    return std::ranges::all_of(rules_accepted_by(solver), [&](Rules rules) {
      return rules.moves != moves || solver.promise_holds(rules);
    });
  };
  std::string promise(word(solver.promise));
  if (!is_kept_with(Moves::four)) {
    return promise + "; any under some rules";
  }
  return is_kept_with(Moves::eight) ? promise : promise + "; any with 8 moves";
}

std::string list_of(const std::string& heading, const std::vector<Described>& entries) {
  Table table{{{heading, Align::left}, {"what it makes", Align::left}}};
  for (const Described& entry : entries) {
    table.rows.push_back({std::string(entry.name), std::string(entry.summary)});
  }
  return as_text({table});
}

}  // namespace

Outcome list_command(Arguments& arguments, const Registry& registry) {
  arguments.parse();
  Table solvers{{{"solvers", Align::left}, {"promise", Align::left}, {"what it is", Align::left}}};
  for (const Solver& solver : registry.solvers()) {
    solvers.rows.push_back({solver.name, promise_text(solver), solver.summary});
  }
  if (registry.find("astar:w=1") != nullptr) {
    solvers.rows.push_back({"astar:h=H:w=W", "within W if H is admissible",
                            "H: " + names_in(algorithms::heuristics) + "; W: 1 to 10"});
  }
  Table mazes{{{"presets", Align::left}, {"size", Align::left}}};
  for (const BuiltInFile& preset : presets()) {
    mazes.rows.push_back(
        {std::string(preset.name), to_text(parse_maze(preset.name, preset.text).maze->size())});
  }
  fmt::print("{}\n{}\n{}\n{}", as_text({solvers}), list_of("families", families()),
             list_of("generators", generators()), as_text({mazes}));
  return Outcome::fine;
}

}  // namespace mazebench::harness
