// One instance of a solver at work on a list of problems: what happens inside a Runner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "harness/verify/panel.hpp"

namespace mazebench::harness {

// So many problems of the list, from `first` on, round and round.
struct Slice {
  std::size_t first = 0;
  std::size_t count = 1;
};

enum class Clock : std::uint8_t { wall, processor };

struct TimeRequest {
  Slice slice;
  Clock clock = Clock::wall;
  // First searches, off the clock, between neighbours of the first problem's ends. That grows the
  // solver's buffers as the problem would, and gives it no answer to remember.
  bool warm_up = false;
  bool twice = false;  // asks each problem twice running
};

// One timed search.
struct Sample {
  std::size_t problem = 0;
  double search_ns = 0;
  std::optional<double> prepare_ns{};  // if the maze had to be prepared first
  std::size_t cells = 0;               // on the path
  double cost = 0;
  bool is_round_trip = false;
};

struct Pass {
  std::vector<Sample> samples;
  double lost_ns = 0;  // for which other processes had the core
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
  // The most that the solver holds while it answers every problem. Only for a new Fork.
  std::optional<std::uint64_t> memory_bytes();

 private:
  std::optional<double> prepare(std::size_t problem, Clock clock);

  Contestant contestant_;
  std::span<const Problem> problems_;
  Rules rules_;
  std::function<void(std::size_t problem, Stage stage)> begin_;
};

}  // namespace mazebench::harness
