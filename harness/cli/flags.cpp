#include "harness/cli/flags.hpp"

#include <utility>

#include "harness/text/notation.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {

void add_rules_flags(Arguments& arguments, RulesChoice& rules) {
  for (const RuleSetting& setting : rule_settings) {
    arguments.option(fmt::format("--{}", setting.name), setting.values, setting.help,
                     [&](std::string_view text) { setting.read(rules, text); });
  }
}

void add_read_flags(Arguments& arguments, ReadOptions& options) {
  arguments.option("--start", "X,Y|SYMBOL", "The start, or what marks it in a grid",
                   [&](std::string_view text) { options.start = parse_end(text); });
  arguments.option("--goal", "X,Y|SYMBOL", "The goal, or what marks it in a grid",
                   [&](std::string_view text) { options.goal = parse_end(text); });
  arguments.repeated("--wall", "A,B", "The symbols or numbers that are walls; all else is free",
                     [&](std::string_view text) {
                       for (std::string& symbol : parse_symbols(text)) {
                         options.walls.push_back(std::move(symbol));
                       }
                     });
  arguments.option("--cell", "N", "For a picture: a cell is N pixels wide; 1 keeps the pixels",
                   [&](std::string_view text) { options.cell = parse_number(text, 1, max_side); });
  arguments.flag("--terrain", "Mazes have weights: a file's digits, or generated patches",
                 options.terrain);
}

void add_generator_flags(Arguments& arguments, GeneratorOptions& options) {
  arguments.option("--density", "P", "For scatter: the share of walls, 0 to 1 (default 0.2)",
                   [&](std::string_view text) { options.density = parse_number(text, 0.0, 1.0); });
  arguments.option("--braid", "P", "The share of dead ends to open into loops, 0 to 1",
                   [&](std::string_view text) { options.braid = parse_number(text, 0.0, 1.0); });
  arguments.flag("--doors", "Put the start and the goal in the outer wall", options.doors);
}

void add_jobs_flag(Arguments& arguments, int& jobs) {
  arguments.option("--jobs", "N", "The cores that generate and verify (default: all)",
                   [&](std::string_view text) { jobs = parse_number(text, 1, 1024); });
}

void add_program_flag(Arguments& arguments, std::vector<Program>& programs,
                      const std::string& use) {
  arguments.repeated(
      "--program", "[NAME=]COMMAND",
      "A solver in any language: a starter's folder, or a command. " + use,
      [&programs](std::string_view text) { programs.push_back(parse_program(text)); });
}

void add_solver_flags(Arguments& arguments, Plan& plan) {
  arguments.list("--solver", "A,B", "The solvers, or all; `list` names them",
                 [&](std::string_view name) { plan.solvers.emplace_back(name); });
  arguments.flag("--no-skip", "Run lee-naive however long it takes", plan.no_skip);
}

void add_plan_flags(Arguments& arguments, Plan& plan) {
  arguments.list("--family", "A,B", "Default: all five, unless files or generators are given",
                 [&](std::string_view name) { plan.families.emplace_back(name); });
  arguments.list("--generator", "A,B", "Bare generators; `list` names them",
                 [&](std::string_view name) { plan.generators.emplace_back(name); });
  arguments.list("--size", "S,WxH", "Default: 32,64,128,256",
                 [&plan, is_first = true](std::string_view text) mutable {
                   if (std::exchange(is_first, false)) {
                     plan.sizes.clear();
                   }
                   plan.sizes.push_back(parse_size(text));
                 });
  arguments.option("--seed", "N", "Problem i has the seed N + i (default 1)",
                   [&](std::string_view text) { plan.common.seed = parse_seed(text); });
  arguments.option("--count", "N", "The problems in each workload",
                   [&](std::string_view text) { plan.common.count = parse_count(text); });
  arguments.option("--map", "FILE", "The map of the scenarios", plan.common.map);
  add_generator_flags(arguments, plan.common.generator);
  add_read_flags(arguments, plan.common.file);
  add_rules_flags(arguments, plan.rules);
  add_solver_flags(arguments, plan);
  arguments.record_given(plan.given);
}

}  // namespace mazebench::harness
