// The users' own solvers, each in a process, that the viewer has been given.
#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/programs/program.hpp"
#include "viewer/explore/explorer.hpp"

namespace mazebench::viewer {

struct Programs {
  std::vector<harness::Program> list{};
  std::optional<std::chrono::duration<double>> timeout{};

  // Gives it a name that no other solver has, unless it has its own; and returns that.
  std::string add(harness::Program program) {
    const Registry registry = builtin_solvers();
    std::vector<std::string> taken(registry.solvers().size());
    std::ranges::transform(registry.solvers(), taken.begin(), &Solver::name);
    for (const harness::Program& other : list) {
      taken.push_back(other.name);
    }
    program.name = name_of(program, taken);
    std::erase_if(list, [&](const harness::Program& other) { return other.name == program.name; });
    return list.emplace_back(program).name;
  }

  // Each is built when it next searches, and not again until this is called again. So one thread
  // must run all the explorer's jobs.
  void define_in(Explorer& explorer) const {
    for (const harness::Program& program : list) {
      const auto made = std::make_shared<std::optional<Solver>>();
      explorer.define_program(
          program.name,
          [made, program, limit = timeout.value_or(std::chrono::seconds(20))](Rules rules) {
            return *made ? **made : made->emplace(solver_of(program, rules, limit));
          });
    }
  }
};

}  // namespace mazebench::viewer
