// One process of a program on the protocol, from its greeting to the end of its input.
#pragma once

#include <mazebench/solver.hpp>

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "harness/programs/printed_path.hpp"
#include "harness/programs/starters.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// The observer has asked for the search to stop.
class Stopped : public std::exception {};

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
  void ask(std::string_view request, std::string_view last_line, Seconds patience);
  LineWords next_line(Observer* observer = nullptr);
  void reject_in_reply(LineWords words, PrintedPath& path);
  void receive(Observer* observer);
  std::string why_late();
  double waited_ns() const;

  Process process_;
  // The author of a starter never sees the protocol, so the messages for one name no line of it.
  bool is_starter_;
  Seconds timeout_;
  SolverInfo declared_;
  const Maze* maze_ = nullptr;
  std::optional<double> prepare_ns_;

  // Of the reply that is being read.
  std::string_view last_line_;
  Seconds patience_{};
  Deadline asked_;
  std::string received_;
  std::size_t taken_ = 0;  // of `received_`
  std::vector<std::string_view> words_;
};

// Whether a time that a program reports fits the round trip that held it. `lines` crossed the pipes
// in that time.
bool is_believable(double reported_ns, double round_trip_ns, std::size_t lines);

}  // namespace mazebench::harness
