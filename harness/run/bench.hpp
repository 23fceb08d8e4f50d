// One instance of a solver at work on a list of problems: what happens inside a Runner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "harness/run/problems.hpp"
#include "harness/verify/solver_set.hpp"

namespace mazebench::harness {

// A program is timed by its own word if that can be believed, and else by the round trip to it.
// `round_trip` is the wall clock, with no program's word taken.
enum class Clock : std::uint8_t { wall, processor, round_trip };

struct TimeRequest {
  Slice slice;
  Clock clock = Clock::wall;
  // First searches, off the clock, between neighbours of the first problem's ends. That grows the
  // solver's buffers as the problem would, and gives it no answer to remember.
  bool warm_up = false;
  bool twice = false;  // asks each problem twice running
  // Measures the most that the solver holds meanwhile. Only for the first request to a Fork.
  bool weigh = false;
  // So much of the heap is touched first. A new process would otherwise pay for each page that the
  // solver is the first to use, as for every answer that it stores.
  std::size_t heap_bytes = 0;
};

// One timed search.
struct Sample {
  std::size_t problem = 0;
  double search_ns = 0;
  std::optional<double> prepare_ns{};  // if the maze had to be prepared first
  std::size_t cells = 0;               // on the path
  double cost = 0;
  bool is_program = false;
  bool is_round_trip = false;
};

struct Pass {
  std::vector<Sample> samples;
  double lost_ns = 0;  // for which other processes had the core
  std::optional<std::uint64_t> memory_bytes{};
  double start_ns = 0;  // making the instance and warming it up, if this pass did so

  double search_ns() const;  // of all the samples
  double calls_ns() const;   // the same, with their preparation
  // Whether that was so for most of the samples.
  bool is_round_trip() const;
};

enum class Stage : std::uint8_t { preparing, searching };

// Whatever the solver throws comes out. The problems must outlive it.
class Bench {
 public:
  // `begin` is told of each call to the solver, just before it.
  Bench(const Solver& solver, std::span<const Problem> problems, Rules rules,
        std::function<void(std::size_t problem, Stage stage)> begin);

  Answer answer(std::size_t problem);
  Pass time(const TimeRequest& request);

 private:
  std::optional<double> prepare(std::size_t problem, Clock clock);
  void warm_up(std::size_t problem, Clock clock);

  SolverInstance instance_;
  std::span<const Problem> problems_;
  Rules rules_;
  double start_ns_ = 0;  // that no pass has told yet
  std::function<void(std::size_t problem, Stage stage)> begin_;
};

}  // namespace mazebench::harness
