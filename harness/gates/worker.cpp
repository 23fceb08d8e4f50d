#include "harness/gates/worker.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <limits>
#include <map>
#include <mutex>

#include "harness/files/maze_file.hpp"
#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
#include "harness/run/batch.hpp"
#include "harness/run/figures.hpp"
#include "harness/run/rounds.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/system/terminal.hpp"

namespace mazebench::harness {
namespace {

class Server {
 public:
  Server(const Registry& registry, const std::string& program, RunSettings settings,
         std::function<void()> working)
      : registry_(&registry),
        plan_{.program = program},
        settings_(std::move(settings)),
        working_(std::move(working)) {}

  Json answer(const Field& request) {
    const std::string verb = request["do"].text();
    if (verb == "verify") {
      Json reply{{"results", verify(request)}};
      if (request.has("fresh")) {
        reply["fresh"] = true;
      }
      return reply;
    }
    if (verb == "load" || verb == "hold") {
      load(request, verb == "load" ? request["solvers"].items(1) : std::vector<Field>());
      return Json::object();
    }
    if (verb == "time") {
      return {{"cpu_ns", time(request)}};
    }
    if (verb != "weigh" && verb != "sample") {
      request["do"].fail("verify, load, time, hold, weigh or sample");
    }
    if (problems_.empty()) {
      request["do"].fail("hold, before anything is measured");
    }
    const Solver& solver = registry_->at(request["solver"].text());
    try {
      return verb == "weigh" ? weigh(solver) : sample(solver, request);
    } catch (const SolverFailed& failure) {
      runner_.reset();
      Row row{solver.name};
      fail_timed_row(row, failure, workload_, problems_, plan_, settings_);
      return {{"failed", row.reason}};
    }
  }

 private:
  // Making a problem is a sign of life too.
  Workload open(const Field& request) {
    if (request.has("timeout")) {
      settings_.isolation.timeout = Seconds(request["timeout"].number(1e9));
    }
    Workload workload = open_workload(read_origin(request["origin"]),
                                      RulesChoice::of(read_rules(request["rules"])));
    workload.problem = [this, make = workload.problem](std::size_t i) {
      Problem problem = make(i);
      const std::scoped_lock lock(making_);
      working_();
      return problem;
    };
    return workload;
  }

  Json verify(const Field& request) {
    const Workload workload = open(request);
    const Ground ground = workload.origin.ground();
    const std::vector<Field> asked = request["solvers"].items(0);
    std::vector<std::string> names;
    for (const Field& field : asked) {
      const Solver* const solver = registry_->find(field.text());
      if (field.text() == "all" || (solver != nullptr && solver->runs_on(ground, workload.rules))) {
        names.push_back(field.text());
      }
    }
    if (names.empty() && !asked.empty()) {
      return nullptr;
    }
    plan_.no_skip = request["no_skip"].is_true();
    WorkloadResult result =
        verify_workload(workload, choose_solvers(*registry_, names, workload.rules, ground), plan_,
                        settings_, [&](double /*done*/, std::string_view /*what*/) { working_(); });
    result.problems.clear();  // a driver takes a line of only so many bytes
    for (Row& row : result.rows) {
      row.details.clear();
    }
    return Json::parse(to_json({{}, {result}}));
  }

  void load(const Field& request, const std::vector<Field>& solvers) {
    runner_.reset();
    batches_.clear();
    first_answers_.clear();
    workload_ = open(request);
    problems_.clear();
    for (const Field& made :
         request.has("problems") ? request["problems"].items(0) : std::vector<Field>()) {
      const std::string text = made.text();
      problems_.push_back(problem_of("a problem", parse_maze("a problem", text)));
    }
    if (problems_.empty()) {
      problems_ = problems_of(workload_, settings_.jobs);
    }
    for (const Field& name : solvers) {
      batches_.try_emplace(name.text(), registry_->at(name.text()), problems_, workload_.rules);
    }
  }

  std::int64_t time(const Field& request) const {
    const auto batch = batches_.find(request["solver"].text());
    if (batch == batches_.end()) {
      request["solver"].fail("one that was loaded");
    }
    const auto first = request["first"].whole<std::size_t>();
    const auto count = request["count"].whole<std::size_t>();
    const std::int64_t began = processor_ns();
    batch->second.search(first, count);
    return processor_ns() - began;
  }

  Runner& start(const Solver& solver) {
    runner_.reset();
    running_ = &solver;
    return runner_.emplace(solver, problems_, workload_.rules, settings_.isolation, working_);
  }

  // A new instance's answers were verified. One that goes wrong later must not pass for fast.
  Pass checked(Pass pass) {
    const Promise promise =
        running_->promise_on(ground_of(*problems_.front().maze), workload_.rules);
    std::map<std::size_t, Verified>& firsts = first_answers_[running_];
    for (const Sample& sample : pass.samples) {
      const Verified own{promise, std::nullopt, sample.cells,
                         promise == Promise::cheapest ? sample.cost : 0};
      require_promise_kept(sample, firsts.try_emplace(sample.problem, own).first->second);
    }
    return pass;
  }

  Json weigh(const Solver& solver) {
    const std::optional<std::uint64_t> bytes =
        checked(start(solver).time({.slice = {0, problems_.size()}, .weigh = true})).memory_bytes;
    std::vector<Pass> again = soak(start(solver), Seconds(0.005), Clock::processor);
    Slice slice{0, 0};
    for (const Pass& pass : again) {
      slice.count = std::min(slice.count + checked(pass).samples.size() / 2, problems_.size());
    }
    // About as often as a round will: a cache may wait for a third request, and a busy machine can
    // stall the first few answers from memory.
    const Deadline enough = deadline_in(std::chrono::milliseconds(20));
    for (int pass = 0; pass < 3 || (pass < 30 && Deadline::clock::now() < enough); ++pass) {
      again.push_back(
          checked(runner_->time({.slice = slice, .clock = Clock::processor, .twice = true})));
    }
    // One slow pass proves nothing, so it must seem so at its best of several.
    std::vector<double> first_ns(problems_.size(), std::numeric_limits<double>::max());
    bool remembers = true;
    for (int pass = 0; pass < 4 && remembers; ++pass) {
      for (const Sample& sample :
           start(solver)
               .time({.slice = slice, .clock = Clock::processor, .warm_up = true})
               .samples) {
        first_ns[sample.problem] = std::min(first_ns[sample.problem], sample.search_ns);
      }
      remembers = seems_to_remember(first_ns, again);
    }
    Json reply{{"memory_bytes", or_null(bytes)}, {"remembers", remembers}};
    if (std::ranges::all_of(again, &Pass::is_round_trip)) {
      reply["round_trip"] = true;
    }
    return reply;
  }

  Json sample(const Solver& solver, const Field& request) {
    const bool anew = request["anew"].is_true() || !runner_ || running_ != &solver;
    const Slice slice{request["first"].whole<std::size_t>(),
                      request["count"].whole<std::size_t>(1, max_count)};
    Runner& runner = anew ? start(solver) : *runner_;
    std::int64_t total = 0;
    std::vector<std::int64_t> searches;
    std::vector<std::int64_t> prepares;
    const Clock clock = request.has("round_trip") ? Clock::round_trip : Clock::processor;
    const Pass pass = checked(runner.time({slice, clock, anew}));
    for (const Sample& each : pass.samples) {
      total += searches.emplace_back(std::llround(each.search_ns));
      if (each.prepare_ns) {
        prepares.push_back(std::llround(*each.prepare_ns));
      }
    }
    return {{"cpu_ns", total},
            {"search_ns", searches},
            {"prepare_ns", prepares},
            {"start_ns", std::llround(pass.start_ns)}};
  }

  const Registry* registry_;
  Plan plan_;
  RunSettings settings_;
  std::function<void()> working_;
  std::mutex making_;
  Workload workload_;
  std::vector<Problem> problems_;
  std::map<std::string, Batch> batches_;
  std::map<const Solver*, std::map<std::size_t, Verified>> first_answers_;
  const Solver* running_ = nullptr;
  std::optional<Runner> runner_;
};

}  // namespace

Replier make_worker(const Registry& registry, const std::string& program,
                    const RunSettings& settings, const std::function<void()>& working) {
  return [server = std::make_shared<Server>(registry, program, settings, working)](
             std::string_view line) {
    const nlohmann::json request = parse_json(line);
    return dump(server->answer(Field(request, "request")), -1);
  };
}

void serve(const Registry& registry, const std::string& program) {
  std::FILE* const replies = take_standard_output();  // what a solver prints must not spoil them
  std::chrono::steady_clock::time_point last_sent;
  const auto send = [&](std::string_view line) {
    fmt::print(replies, "{}", line);
    std::fflush(replies);
    last_sent = std::chrono::steady_clock::now();
  };
  const Replier reply =
      make_worker(registry, program, {.isolation = isolation_for({}, false)}, [&] {
        if (std::chrono::steady_clock::now() - last_sent > std::chrono::milliseconds(100)) {
          send("{\"working\": true}\n");
        }
      });
  send(fmt::format("{}\n", worker_greeting));
  for (std::string line; std::getline(std::cin, line);) {
    send(reply(line));
  }
}

}  // namespace mazebench::harness
