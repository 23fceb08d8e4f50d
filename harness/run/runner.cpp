#include "harness/run/runner.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

#include "harness/system/interrupt.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// Both ends are one program, so values travel as their bytes.
class Message {
 public:
  explicit Message(std::string bytes = {}) : bytes_(std::move(bytes)) {}

  template <class Value>
  Message& put(const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }
  template <class Value>
  Message& put(const std::vector<Value>& values) {
    put(values.size());
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
    return *this;
  }

  template <class Value>
  Value take() {
    Value value{};
    std::memcpy(static_cast<void*>(&value), &bytes_[taken_], sizeof value);
    taken_ += sizeof value;
    return value;
  }
  template <class Value>
  std::vector<Value> take_list() {
    std::vector<Value> values(take<std::size_t>());
    std::ranges::generate(values, [&] { return take<Value>(); });
    return values;
  }

  std::string bytes() { return std::move(bytes_); }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

enum class Job : std::uint8_t { answers, time };

// A reply ends in one of these. After any but the first, the rest of it is a message.
constexpr char job_done = 'd';
constexpr char solver_failed = 's';
constexpr char solver_hung = 'h';
constexpr char bad_input = 'i';

// The pulse changes with each call to the solver, and says which it is.
constexpr std::uint64_t pulse_after(std::uint64_t last, std::size_t problem, Stage stage) {
  return ((last >> 32U) + 1) << 32U | problem << 1U | static_cast<std::uint64_t>(stage);
}
constexpr std::size_t problem_of(std::uint64_t pulse) {
  return (pulse & 0xffff'ffffU) >> 1U;
}
constexpr bool is_preparing(std::uint64_t pulse) {
  return static_cast<Stage>(pulse & 1U) == Stage::preparing;
}

std::string do_job(Bench& bench, Message request) {
  Message reply;
  if (request.take<Job>() == Job::answers) {
    const auto slice = request.take<Slice>();
    for (std::size_t i = 0; i < slice.count; ++i) {
      const Answer answer = bench.answer(slice.first + i);
      reply.put(answer.path).put(answer.counts);
    }
  } else {
    const Pass pass = bench.time(request.take<TimeRequest>());
    reply.put(pass.samples).put(pass.lost_ns).put(pass.memory_bytes).put(pass.start_ns);
  }
  return reply.bytes();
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
  return [&solver, problems, rules, before_call, bench = std::shared_ptr<Bench>()](
             std::string_view request, Fork::Pulse& pulse) mutable {
    try {
      if (!bench) {
        bench = std::make_shared<Bench>(
            solver, problems, rules, [&pulse, before_call](std::size_t problem, Stage stage) {
              before_call();
              pulse.store(pulse_after(pulse, problem, stage), std::memory_order_relaxed);
            });
      }
      return do_job(*bench, Message(std::string(request))) + job_done;
    } catch (...) {
      bench = nullptr;  // first, as it may hold all the memory that there is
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
  std::uint64_t pulse = fork_->pulse();
  Deadline last_look = Deadline::clock::now();
  Seconds silence{};
  std::optional<std::string> reply = fork_->ask(request, [&] {
    waiting_();
    // A long gap means that this process was stopped too, as by Ctrl-Z.
    const Deadline now = Deadline::clock::now();
    silence += std::min<Seconds>(now - std::exchange(last_look, now), Seconds(1));
    if (const std::uint64_t last = std::exchange(pulse, fork_->pulse()); last != pulse) {
      silence = {};
    }
    const Seconds limit =
        isolation_.timeout.value_or(default_timeout(problems_[problem_of(pulse)].maze->size()) *
                                    (is_preparing(pulse) ? 10 : 1));
    if (silence > limit + isolation_.grace && (isolation_.timeout || !solver_->scans_every_cell)) {
      throw SolverFailed(
          problem_of(pulse),
          fmt::format("was still {} after {} s (see --timeout)",
                      is_preparing(pulse) ? "preparing" : "searching", limit.count()),
          true);
    }
  });
  if (!reply) {
    const Exit exit = fork_->exit();
    throw SolverFailed(problem_of(fork_->pulse()),
                       exit.text() + (exit.signal == 9 ? ", as happens when memory runs out" : ""));
  }
  return std::move(*reply);
}

std::string Runner::ask(const std::string& request) {
  std::string reply = fork_ ? ask_fork(request) : serve_(request, pulse_);
  const char outcome = reply.back();
  reply.pop_back();
  if (given_up_) {
    std::rethrow_exception(given_up_);
  }
  if (outcome != job_done) {
    stop_if_interrupted();
  }
  if (outcome == solver_failed || outcome == solver_hung) {
    throw SolverFailed(problem_of(fork_ ? fork_->pulse() : pulse_.load()), reply,
                       outcome == solver_hung);
  }
  if (outcome == bad_input) {
    throw InputError("{}", reply);
  }
  return reply;
}

std::vector<Answer> Runner::answers(Slice slice) {
  Message reply(ask(Message().put(Job::answers).put(slice).bytes()));
  std::vector<Answer> answers(slice.count);
  for (Answer& answer : answers) {
    answer = {reply.take_list<Cell>(), reply.take<Counts>()};
  }
  return answers;
}

Pass Runner::time(TimeRequest request) {
  request.weigh = request.weigh && (fork_ || !can_fork());
  Message reply(ask(Message().put(Job::time).put(request).bytes()));
  return {reply.take_list<Sample>(), reply.take<double>(),
          reply.take<std::optional<std::uint64_t>>(), reply.take<double>()};
}

}  // namespace mazebench::harness
