#include "harness/gates/worker.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <map>
#include <mutex>

#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimedSearch, elapsed_ns, cost, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TurnTotals, elapsed_ns, processor_ns, prepare_ns, mazes,
                                   length_ns, start_ns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Turn, totals, searches)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SolverUsage, memory_bytes, warm_up_seconds, uses_threads,
                                   is_program, is_round_trip)

namespace {

constexpr std::size_t longest_line = std::size_t{1} << 30U;

std::string greeting() {
  return fmt::format("mazebench worker, protocol {}", worker_protocol);
}

Json description_of(const Workload& workload) {
  return {{"name", workload.name},
          {"origin", json_of(workload.origin)},
          {"rules", json_of(workload.rules)}};
}

Workload open_described(const Field& field) {
  Workload workload =
      open_workload(read_origin(field["origin"]), RulesChoice::of(read_rules(field["rules"])));
  workload.name = field["name"].text();
  return workload;
}

class WorkerServer {
 public:
  explicit WorkerServer(const Registry& registry) : registry_(&registry) {}

  void send(std::string_view line) {
    fmt::print(replies_, "{}\n", line);
    std::fflush(replies_);
    last_sent_ = Deadline::clock::now();
  }

  nlohmann::json answer(const Field& request) {
    const std::string verb = request["do"].text();
    if (verb == "work") {
      work(request);
      return {};
    }
    if (verb == "verify" || verb == "start") {
      settings_.isolation.timeout = Seconds(request["timeout"].number(1e9));
      return verb == "verify" ? verify(request) : start(request);
    }
    if (!host_ || (verb != "usage" && verb != "time")) {
      request["do"].fail("verify, work or start; or, after start, usage or time");
    }
    const Slice slice{request["first"].whole<std::size_t>(),
                      request["count"].whole<std::size_t>(1)};
    try {
      return verb == "usage" ? nlohmann::json(host_->usage(slice))
                             : nlohmann::json(host_->time(slice, request["round_trip"].is_true()));
    } catch (const SolverFailed& failure) {
      return {{"failed", failure.what()}, {"problem", failure.problem}};
    }
  }

 private:
  void show_life() {
    const std::scoped_lock lock(sending_);
    if (Deadline::clock::now() - last_sent_ > std::chrono::milliseconds(100)) {
      send(R"({"working":true})");
    }
  }

  const Workload& open(const Field& field) {
    const auto [place, is_new] = workloads_.try_emplace(field["name"].text());
    Workload& workload = place->second;
    if (is_new) {
      workload = open_described(field);
      workload.problem = [this, make = workload.problem](std::size_t i) {
        show_life();
        return make(i);
      };
    }
    return workload;
  }

  nlohmann::json verify(const Field& request) {
    const Workload& workload = open(request["workload"]);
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
      return "";
    }
    const Plan plan{.no_skip = request["no_skip"].is_true(), .program = request["program"].text()};
    return to_json(
        {{},
         {verify_workload(workload, choose_solvers(*registry_, names, workload.rules, ground), plan,
                          settings_,
                          [&](double /*done*/, std::string_view /*what*/) { show_life(); })}});
  }

  nlohmann::json start(const Field& request) {
    std::vector<const Workload*> workloads;
    for (const Field& field : request["workloads"].items(1)) {
      workloads.push_back(&open(field));
    }
    if (!host_) {
      host_.emplace(*registry_, settings_, [this] { show_life(); });
    }
    host_->start(request["solver"].text(), workloads);
    return {};
  }

  // It reads no clock, so that its instructions are the same each time.
  void work(const Field& request) const {
    const Workload workload = open_described(request["workload"]);
    const std::vector<Problem> problems = problems_of(workload, 1);
    const auto extent = static_cast<Extent>(request["extent"].whole(0, 2));
    SolverInstance instance(registry_->at(request["solver"].text()), workload.rules);
    for (const Problem& problem : problems) {
      if (extent >= Extent::preparing && !instance.has_prepared(problem)) {
        instance.clear();
        instance.prepare(problem);
      }
      if (extent == Extent::searching) {
        instance.search(problem.start, problem.goal);
      }
    }
  }

  const Registry* registry_;
  std::FILE* replies_ = take_standard_output();  // what a solver prints must not spoil them
  RunSettings settings_{.isolation = isolation_for({}, false)};
  std::mutex sending_;
  Deadline last_sent_;
  std::map<std::string, Workload> workloads_;
  std::optional<LocalHost> host_;
};

Command worker_command_line(Command launcher, const std::string& program) {
  launcher.insert(launcher.end(), {program, "worker", "--protocol", std::string(worker_protocol)});
  return launcher;
}

}  // namespace

void serve_as_worker(const Registry& registry) {
  WorkerServer server(registry);
  server.send(greeting());
  for (std::string line; std::getline(std::cin, line);) {
    const nlohmann::json request = parse_json(line);
    server.send(server.answer(Field(request, "request"))
                    .dump(-1, ' ', false, Json::error_handler_t::replace));
  }
}

Worker::Worker(std::string program, Seconds timeout, std::function<void()> waiting,
               Command launcher)
    : program_(std::move(program)),
      timeout_(timeout),
      waiting_(std::move(waiting)),
      process_(worker_command_line(std::move(launcher), program_)) {
  const Reading reading = process_.read_line(deadline_in(timeout), 1000);
  if (reading.stop == Reading::Stop::line && reading.text == greeting()) {
    return;
  }
  if (process_.errors().find("speaks --protocol") != std::string::npos) {
    throw InputError(
        "{} was built with another version of mazebench than this ab; build both programs with the "
        "same one, and run ab from one of them",
        program_);
  }
  throw InputError("{} is not a mazebench program: it {}", program_,
                   reading.stop == Reading::Stop::line
                       ? fmt::format("printed '{:.80}'", reading.text)
                       : why_silent(reading.stop));
}

std::string Worker::why_silent(Reading::Stop stop) const {
  std::string cause = "flooded its output";
  if (stop == Reading::Stop::timeout) {
    cause = fmt::format("gave no answer in {} s (see --timeout)", timeout_.count());
  } else if (stop == Reading::Stop::exit) {
    cause = process_.exit()->text();
  }
  const std::string errors = process_.errors();
  if (const std::vector<std::string_view> lines = last_lines(errors, 1); !lines.empty()) {
    cause += fmt::format(", after '{:.300}'", lines.back());
  }
  return cause;
}

template <class Reply, class Request>
Reply Worker::ask(const Request& request) {
  process_.send(dump(request, -1));
  while (true) {
    waiting_();
    const Reading reading = process_.read_line(deadline_in(timeout_), longest_line);
    if (reading.stop != Reading::Stop::line) {
      const std::string what =
          fmt::format("stopped {}, which {}", program_, why_silent(reading.stop));
      if (reading.stop == Reading::Stop::exit && process_.exit()->code == 2) {
        throw InputError("{} refused its input: it {}", program_, why_silent(reading.stop));
      }
      throw SolverFailed(request.value("first", std::size_t{0}), what);
    }
    try {
      const nlohmann::json reply = nlohmann::json::parse(reading.text);
      if (reply.contains("failed")) {
        throw SolverFailed(reply.at("problem"), reply.at("failed"));
      }
      if (!reply.contains("working")) {
        return reply.get<Reply>();
      }
    } catch (const nlohmann::json::exception& error) {
      throw InputError("{} broke the worker protocol: {:.200}", program_, error.what());
    }
  }
}

WorkloadResult Worker::verify(const Workload& workload, const Plan& plan) {
  const auto results =
      ask<std::string>(Json{{"do", "verify"},
                            {"workload", description_of(workload)},
                            {"solvers", plan.solvers.empty() ? workload.solvers : plan.solvers},
                            {"no_skip", plan.no_skip},
                            {"program", plan.program},
                            {"timeout", timeout_.count()}});
  return results.empty() ? WorkloadResult{} : parse_results(program_, results).workloads.front();
}

void Worker::start(const std::string& solver, const std::vector<const Workload*>& workloads) {
  Json request{{"do", "start"}, {"solver", solver}, {"timeout", timeout_.count()}};
  for (const Workload* const workload : workloads) {
    request["workloads"].push_back(description_of(*workload));
  }
  ask<std::nullptr_t>(request);
}

SolverUsage Worker::usage(Slice slice) {
  return ask<SolverUsage>(Json{{"do", "usage"}, {"first", slice.first}, {"count", slice.count}});
}

Turn Worker::time(Slice slice, bool by_round_trip) {
  return ask<Turn>(Json{{"do", "time"},
                        {"first", slice.first},
                        {"count", slice.count},
                        {"round_trip", by_round_trip}});
}

void Worker::work_and_exit(const std::string& solver, const Workload& workload, Extent extent) {
  ask<std::nullptr_t>(Json{{"do", "work"},
                           {"solver", solver},
                           {"workload", description_of(workload)},
                           {"extent", extent}});
  process_.end_input();
  process_.read_to_exit(deadline_in(timeout_), longest_line);
}

}  // namespace mazebench::harness
