#include "harness/gates/worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <map>

#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
#include "harness/run/batch.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/run/verify_workload.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/terminal.hpp"
#include "harness/workloads/plan.hpp"

namespace mazebench::harness {
namespace {

class Server {
 public:
  // The replies get standard output to themselves: what a solver prints goes to standard error.
  Server(const Registry& registry, std::string_view program)
      : registry_(&registry), program_(program), replies_(take_standard_output()) {
    send(fmt::format("{}\n", worker_greeting));
  }

  void answer(const Field& request) {
    const std::string verb = request["do"].text();
    if (verb == "verify") {
      send(dump({{"results", verify(request)}}, -1));
    } else if (verb == "load") {
      load(request);
      send("{}\n");
    } else if (verb == "time") {
      send(dump({{"cpu_ns", time(request)}}, -1));
    } else {
      request["do"].fail("verify, load or time");
    }
  }

 private:
  void send(std::string_view line) {
    fmt::print(replies_, "{}", line);
    std::fflush(replies_);
    last_sent_ = std::chrono::steady_clock::now();
  }

  // Making a problem is the sign of life, so that only a single search can seem to hang.
  Workload open(const Field& request) {
    const Rules rules = read_rules(request["rules"]);
    Workload workload =
        open_workload(read_origin(request["origin"]), {rules.moves, rules.corners, rules.cost});
    workload.problem = [this, make = workload.problem](std::size_t i) {
      if (std::chrono::steady_clock::now() - last_sent_ > std::chrono::milliseconds(100)) {
        send("{\"working\": true}\n");
      }
      return make(i);
    };
    return workload;
  }

  Json verify(const Field& request) {
    const Workload workload = open(request);
    const std::vector<Field> asked = request["solvers"].items(0);
    std::vector<std::string> names;
    for (const Field& field : asked) {
      const Solver* const solver = registry_->find(field.text());
      if (field.text() == "all" || (solver != nullptr && solver->accepts(workload.rules))) {
        names.push_back(field.text());
      }
    }
    if (names.empty() && !asked.empty()) {
      return nullptr;
    }
    const WorkloadResult result = verify_workload(
        workload, choose_solvers(*registry_, names, workload.rules), request["no_skip"].is_true(),
        [](double /*done*/, std::string_view /*what*/) {}, program_);
    return Json::parse(to_json({{}, {result}}));
  }

  void load(const Field& request) {
    const Workload workload = open(request);
    batches_.clear();
    problems_ = all_problems(workload);
    for (const Field& name : request["solvers"].items(1)) {
      batches_.try_emplace(name.text(), registry_->at(name.text()), problems_, workload.rules);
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

  const Registry* registry_;
  std::string program_;
  std::FILE* replies_;
  std::chrono::steady_clock::time_point last_sent_;
  std::vector<Problem> problems_;
  std::map<std::string, Batch> batches_;
};

}  // namespace

void serve(const Registry& registry, std::string_view program) {
  Server server(registry, program);
  for (std::string line; std::getline(std::cin, line);) {
    const nlohmann::json request = parse_json(line);
    server.answer(Field(request, "request"));
  }
}

}  // namespace mazebench::harness
