// One process of a program on the protocol, from its greeting to the end of its input.
#pragma once

#include <mazebench/solver.hpp>

#include "harness/programs/line_reader.hpp"
#include "harness/programs/starters.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// A call that throws NoAnswer or Stopped leaves the program in the middle of a reply, so the
// session is then of no more use.
class Session {
 public:
  // Throws InputError if the command cannot start.
  Session(const Launch& launch, Rules rules, Seconds timeout);

  // Reads the greeting. It comes first. The default patience is the timeout, from 3 to 10 s.
  const SolverInfo& greet(std::optional<Seconds> patience = {});
  // The maze must outlive the queries on it.
  void prepare(const Maze& maze);
  // With an observer, the program is asked to list its expansions.
  Answer query(Cell start, Cell goal, Observer* observer);
  // Ends the program's input, and gives it a moment to exit by itself.
  void close(Seconds patience = Seconds(0.1));

  Process& process() { return process_; }

 private:
  Process process_;
  LineReader reader_;
  Seconds timeout_;
  SolverInfo declared_;
  const Maze* maze_ = nullptr;
  std::optional<double> prepare_ns_;
};

// Whether a time that a program reports fits the round trip that held it. `lines` crossed the pipes
// in that time.
bool is_believable(double reported_ns, double round_trip_ns, std::size_t lines);

}  // namespace mazebench::harness
