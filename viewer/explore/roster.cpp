#include "viewer/explore/roster.hpp"

namespace mazebench::viewer {

void Roster::invite(const std::string& name, std::function<Solver(Rules)> make) {
  guests_[name] = std::make_shared<Guest>(Guest{std::move(make)});
}

std::string Roster::invite(const harness::Program& program) {
  static constexpr std::chrono::seconds timeout(20);
  std::string name = name_of(program, names());
  invite(name, [program](Rules rules) { return solver_of(program, rules, timeout); });
  return name;
}

void Roster::reload() {
  for (auto& [name, guest] : guests_) {
    guest = std::make_shared<Guest>(Guest{guest->make});
  }
}

std::vector<std::string> Roster::names() const {
  std::vector<std::string> all;
  for (const Solver& each : registry_->solvers()) {
    if (!is_guest(each.name)) {
      all.push_back(each.name);
    }
  }
  for (const auto& [name, guest] : guests_) {
    all.push_back(name);
  }
  return all;
}

const Solver& Roster::solver(const std::string& name, Rules rules) const {
  if (!is_guest(name)) {
    return registry_->at(name);
  }
  Guest& guest = *guests_.at(name);
  if (!guest.made) {
    guest.made = guest.make(rules);
  }
  return *guest.made;
}

}  // namespace mazebench::viewer
