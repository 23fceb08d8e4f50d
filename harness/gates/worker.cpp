#include "harness/gates/worker.hpp"

#include <chrono>
#include <cstdio>
#include <iostream>
#include <map>
#include <mutex>

#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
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

using nlohmann::json;

constexpr std::size_t longest_reply = std::size_t{1} << 30U;

std::string greeting() {
  return fmt::format("mazebench worker, protocol {}", worker_protocol);
}

json description_of(const Workload& workload) {
  Workload copy{workload.name, workload.rules, workload.origin};
  Json description;
  definition_fields(Record(description), copy.name, copy.rules, copy.origin);
  return description;
}

Workload open_described(const json& description) {
  Workload asked;
  definition_fields(Record(description, "workload"), asked.name, asked.rules, asked.origin);
  Workload workload = open_workload(asked.origin, RulesChoice::of(asked.rules));
  workload.name = asked.name;
  return workload;
}

std::string line_of(const json& message) {
  return message.dump(-1, ' ', false, json::error_handler_t::replace);
}

class WorkerServer {
 public:
  explicit WorkerServer(const Registry& registry) : registry_(&registry) {}

  void send(std::string_view line) {
    fmt::print(replies_, "{}\n", line);
    std::fflush(replies_);
    last_sent_ = Deadline::clock::now();
  }

  json answer(const json& request) {
    const std::string verb = request.at("do");
    if (verb == "work") {
      work(open_described(request.at("workload")), request.at("solver"), request.at("extent"));
      return {};
    }
    if (!host_) {
      const Seconds timeout(request.at("timeout").get<double>());
      host_.emplace(
          *registry_,
          RunSettings{.isolation = isolation_for(timeout, false), .program = request.at("program")},
          [this] { show_life(); });
    }
    if (verb == "verify") {
      const WorkloadResult result =
          host_->verify(open(request.at("workload")), request.at("solvers"), request.at("no_skip"));
      return result.rows.empty() ? "" : to_json({{}, {result}});
    }
    if (verb == "start") {
      std::vector<const Workload*> workloads;
      for (const json& workload : request.at("workloads")) {
        workloads.push_back(&open(workload));
      }
      host_->start(request.at("solver"), workloads);
      return {};
    }
    const Slice slice{request.at("first"), request.at("count")};
    try {
      return verb == "usage" ? json(host_->usage(slice))
                             : json(host_->time(slice, request.at("round_trip")));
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

  const Workload& open(const json& description) {
    const auto [place, is_new] = workloads_.try_emplace(description.at("name"));
    Workload& workload = place->second;
    if (is_new) {
      workload = open_described(description);
      workload.problem = [this, make = workload.problem](std::size_t i) {
        show_life();
        return make(i);
      };
    }
    return workload;
  }

  // It reads no clock, so that its instructions are the same each time.
  void work(const Workload& workload, const std::string& solver, Extent extent) const {
    const std::vector<Problem> problems = problems_of(workload, 1);
    SolverInstance instance(registry_->at(solver), workload.rules);
    for (const Problem& problem : problems) {
      if (extent >= Extent::preparing) {
        instance.prepare(problem);
      }
      if (extent == Extent::searching) {
        instance.search(problem);
      }
    }
  }

  const Registry* registry_;
  std::FILE* replies_ = take_standard_output();  // what a solver prints must not spoil them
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
    server.send(line_of(server.answer(json::parse(line))));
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

template <class Reply>
Reply Worker::ask(json request) {
  request.update({{"program", program_}, {"timeout", timeout_.count()}});
  process_.send(line_of(request) + '\n');
  while (true) {
    waiting_();
    const Reading reading = process_.read_line(deadline_in(timeout_), longest_reply);
    if (reading.stop != Reading::Stop::line) {
      const std::string why = why_silent(reading.stop);
      if (reading.stop == Reading::Stop::exit && process_.exit()->code == 2) {
        throw InputError("{} refused its input: it {}", program_, why);
      }
      throw SolverFailed(request.value("first", std::size_t{0}),
                         fmt::format("stopped {}, which {}", program_, why));
    }
    try {
      const json reply = json::parse(reading.text);
      if (reply.contains("failed")) {
        throw SolverFailed(reply.at("problem"), reply.at("failed"));
      }
      if (!reply.contains("working")) {
        return reply.get<Reply>();
      }
    } catch (const json::exception& error) {
      throw InputError("{} broke the worker protocol: {:.200}", program_, error.what());
    }
  }
}

WorkloadResult Worker::verify(const Workload& workload, const std::vector<std::string>& solvers,
                              bool no_skip) {
  const auto results = ask<std::string>({{"do", "verify"},
                                         {"workload", description_of(workload)},
                                         {"solvers", solvers},
                                         {"no_skip", no_skip}});
  return results.empty() ? WorkloadResult{} : parse_results(program_, results).workloads.front();
}

void Worker::start(const std::string& solver, const std::vector<const Workload*>& workloads) {
  json request{{"do", "start"}, {"solver", solver}};
  for (const Workload* const workload : workloads) {
    request["workloads"].push_back(description_of(*workload));
  }
  ask<std::nullptr_t>(request);
}

SolverUsage Worker::usage(Slice slice) {
  return ask<SolverUsage>({{"do", "usage"}, {"first", slice.first}, {"count", slice.count}});
}

Turn Worker::time(Slice slice, bool by_round_trip) {
  return ask<Turn>({{"do", "time"},
                    {"first", slice.first},
                    {"count", slice.count},
                    {"round_trip", by_round_trip}});
}

void Worker::work_and_exit(const std::string& solver, const Workload& workload, Extent extent) {
  ask<std::nullptr_t>({{"do", "work"},
                       {"solver", solver},
                       {"workload", description_of(workload)},
                       {"extent", extent}});
  process_.end_input();
  process_.read_to_exit(deadline_in(timeout_), longest_reply);
}

}  // namespace mazebench::harness
