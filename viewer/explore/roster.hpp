// The solvers that can be given a pane: those of a registry, and guests such as a student's
// program.
#pragma once

#include <mazebench/solver.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/programs/program.hpp"

namespace mazebench::viewer {

// Cheap to copy, so that a worker thread can have its own.
class Roster {
 public:
  explicit Roster(Registry registry)
      : registry_(std::make_shared<const Registry>(std::move(registry))) {}

  const Registry& registry() const { return *registry_; }

  // A guest is made when it first races, under that race's rules, and takes the place of any solver
  // of that name.
  void invite(const std::string& name, std::function<Solver(Rules)> make);
  // Returns its name. Nothing is started yet.
  std::string invite(const harness::Program& program);
  void dismiss(const std::string& name) { guests_.erase(name); }
  // Has each guest made again, so that a program that was edited is built and read afresh.
  void reload();
  bool is_guest(const std::string& name) const { return guests_.contains(name); }

  // The registry's, then the guests'.
  std::vector<std::string> names() const;
  // For a guest, it may start a program and throw what a solver may. Only one thread may call it.
  const Solver& solver(const std::string& name, Rules rules) const;

 private:
  struct Guest {
    std::function<Solver(Rules)> make;
    std::optional<Solver> made{};
  };

  std::shared_ptr<const Registry> registry_;
  std::map<std::string, std::shared_ptr<Guest>> guests_;
};

}  // namespace mazebench::viewer
