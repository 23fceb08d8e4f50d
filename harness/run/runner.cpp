#include "harness/run/runner.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <new>
#include <type_traits>
#include <utility>

#include "harness/results/results.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/message.hpp"
#include "harness/text/quoting.hpp"
#include "harness/verify/checked_answer.hpp"

namespace mazebench::harness {
namespace {

enum class Job : std::uint8_t { answers, usage, time };

// A reply ends in one of these. After any but the first, the rest of it is a message.
constexpr char job_done = 'd';
constexpr char solver_failed = 's';
constexpr char solver_hung = 'h';
constexpr char bad_input = 'i';

// The shared number changes with each call to the solver, and says which call it is.
constexpr std::uint64_t call_after(std::uint64_t last, std::size_t problem, SolverCall call) {
  return ((last >> 32U) + 1) << 32U | problem << 1U | static_cast<std::uint64_t>(call);
}
constexpr std::size_t problem_of(std::uint64_t call) {
  return (call & 0xffff'ffffU) >> 1U;
}
constexpr bool is_preparing(std::uint64_t call) {
  return static_cast<SolverCall>(call & 1U) == SolverCall::preparing;
}

std::string do_job(TimedInstance& instance, Message request) {
  Message reply;
  const auto job = request.take<Job>();
  const auto slice = request.take<Slice>();
  if (job == Job::answers) {
    for (std::size_t i = 0; i < slice.count; ++i) {
      const Answer answer = instance.answer(slice.first + i);
      reply.put(answer.path);
      for (const CountField& field : count_fields) {
        const std::optional<std::uint64_t>& count = answer.counts.*field.member;
        reply.put(count.has_value()).put(count.value_or(0));
      }
    }
  } else if (job == Job::usage) {
    const SolverUsage usage = instance.usage(slice, request.take<bool>());
    reply.put(usage.memory_bytes).put(usage.warm_up_seconds);
    reply.put(usage.uses_threads).put(usage.is_program).put(usage.is_round_trip);
  } else {
    const Turn turn = instance.time(slice, request.take<bool>());
    reply.put(turn.totals).put(turn.searches);
  }
  return std::move(reply.bytes);
}

// For a catch block: the reply that says what was thrown.
std::string failure() {
  try {
    const NoAnswer none = caught_from_solver();
    std::string what = none.what();
    constexpr std::ptrdiff_t lines_shown = 6;
    const std::vector<std::string_view> lines = last_lines(none.errors, lines_shown);
    if (!lines.empty()) {
      what += fmt::format(" (its standard error ends: {:.600})",
                          one_line(fmt::to_string(fmt::join(lines, " | "))));
    }
    return what + (none.verdict == Verdict::timeout ? solver_hung : solver_failed);
  } catch (const std::bad_alloc&) {
    return std::string("ran out of memory") + solver_failed;
  } catch (const InputError& error) {
    return std::string(error.what()) + bad_input;
  }
}

Fork::Serve server(const Solver& solver, std::span<const Problem> problems, Rules rules,
                   const std::function<void()>& before_call) {
  return [&solver, problems, rules, before_call, instance = std::shared_ptr<TimedInstance>()](
             std::string_view request, Fork::SharedNumber& last_call) mutable {
    try {
      if (!instance) {
        instance = std::make_shared<TimedInstance>(
            solver, problems, rules,
            [&last_call, before_call](std::size_t problem, SolverCall kind) {
              before_call();
              last_call.store(call_after(last_call, problem, kind), std::memory_order_relaxed);
            });
      }
      return do_job(*instance, {std::string(request)}) + job_done;
    } catch (...) {
      instance = nullptr;  // first, as it may hold all the memory that there is
      return failure();
    }
  };
}

}  // namespace

Seconds default_timeout(Size size) {
  return std::chrono::seconds(10 + size.cells() / 4000);
}

Isolation isolation_for(std::optional<Seconds> timeout, bool in_process) {
  return {timeout, in_process || !can_fork() || has_other_threads()};
}

Runner::Runner(const Solver& solver, std::span<const Problem> problems, Rules rules,
               Isolation isolation, std::function<void()> waiting)
    : solver_(&solver), problems_(problems), isolation_(isolation), waiting_(std::move(waiting)) {
  if (isolation.in_process) {
    serve_ = server(solver, problems, rules, [this] {
      try {
        waiting_();
      } catch (...) {
        given_up_ = std::current_exception();  // so that it is not taken for the solver's
        throw;
      }
    });
  } else {
    fork_.emplace(server(solver, problems, rules, [] {}));
  }
}

std::string Runner::ask_fork(const std::string& request) {
  std::uint64_t last_call = fork_->shared_number();
  Deadline last_look = Deadline::clock::now();
  Seconds silence{};
  std::optional<std::string> reply = fork_->ask(request, [&] {
    waiting_();
    // A long gap means that this process was stopped too, as by Ctrl-Z.
    const Deadline now = Deadline::clock::now();
    silence += std::min<Seconds>(now - std::exchange(last_look, now), Seconds(1));
    if (const std::uint64_t last = std::exchange(last_call, fork_->shared_number());
        last != last_call) {
      silence = {};
    }
    const Seconds limit =
        isolation_.timeout.value_or(default_timeout(problems_[problem_of(last_call)].maze->size()) *
                                    (is_preparing(last_call) ? 10 : 1));
    if (silence > limit + isolation_.grace && (isolation_.timeout || !solver_->scans_every_cell)) {
      throw SolverFailed(
          problem_of(last_call),
          fmt::format("was still {} after {} s (see --timeout)",
                      is_preparing(last_call) ? "preparing" : "searching", limit.count()),
          true);
    }
  });
  if (!reply) {
    const Exit exit = fork_->exit();
    throw SolverFailed(problem_of(fork_->shared_number()),
                       exit.text() + (exit.signal == 9 ? ", as happens when memory runs out" : ""));
  }
  return std::move(*reply);
}

std::string Runner::ask(const std::string& request) {
  std::string reply = fork_ ? ask_fork(request) : serve_(request, last_call_);
  const char outcome = reply.back();
  reply.pop_back();
  if (given_up_) {
    std::rethrow_exception(given_up_);
  }
  if (outcome != job_done) {
    stop_if_interrupted();
  }
  if (outcome == solver_failed || outcome == solver_hung) {
    throw SolverFailed(problem_of(fork_ ? fork_->shared_number() : last_call_.load()), reply,
                       outcome == solver_hung);
  }
  if (outcome == bad_input) {
    throw InputError("{}", reply);
  }
  return reply;
}

std::vector<Answer> Runner::answers(Slice slice) {
  Message reply{ask(Message().put(Job::answers).put(slice).bytes)};
  std::vector<Answer> answers(slice.count);
  for (Answer& answer : answers) {
    answer.path = reply.take<Path>();
    for (const CountField& field : count_fields) {
      const bool is_known = reply.take<bool>();
      const auto count = reply.take<std::uint64_t>();
      answer.counts.*field.member = is_known ? std::optional(count) : std::nullopt;
    }
  }
  return answers;
}

SolverUsage Runner::usage(Slice slice) {
  const bool measures_memory = fork_ || !can_fork();
  Message reply{ask(Message().put(Job::usage).put(slice).put(measures_memory).bytes)};
  return {reply.take<std::uint64_t>(), reply.take<double>(), reply.take<bool>(), reply.take<bool>(),
          reply.take<bool>()};
}

Turn Runner::time(Slice slice, bool by_round_trip) {
  Message reply{ask(Message().put(Job::time).put(slice).put(by_round_trip).bytes)};
  return {reply.take<TurnTotals>(), reply.take<std::vector<TimedSearch>>()};
}

}  // namespace mazebench::harness
