#include "harness/gates/worker_client.hpp"

#include <algorithm>

#include "harness/gates/worker.hpp"
#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

constexpr std::chrono::duration<double> greeting_timeout{10};

Json about(std::string_view verb, const Workload& workload,
           const std::vector<std::string>& solvers) {
  return {{"do", verb},
          {"origin", json_of(workload.origin)},
          {"rules", json_of(workload.rules)},
          {"solvers", solvers}};
}

}  // namespace

Worker::Worker(const std::string& program, std::chrono::duration<double> timeout)
    : program_(program),
      timeout_(timeout),
      process_({program, "worker", "--protocol", std::string(worker_protocol)}) {
  const std::string stranger =
      fmt::format("is not a mazebench that speaks worker protocol {}", worker_protocol);
  if (const std::string line = next_line(stranger, std::min(timeout, greeting_timeout));
      line != worker_greeting) {
    throw InputError("{} {}: it printed '{:.80}'", program, stranger, line);
  }
}

std::string Worker::next_line(std::string_view or_else, std::chrono::duration<double> timeout) {
  Reading reading = process_.read_line(deadline_in(timeout), std::size_t{1} << 24U);
  if (reading.stop == Reading::Stop::line) {
    return std::move(reading.text);
  }
  std::string cause = "flooded its output";
  if (reading.stop == Reading::Stop::timeout) {
    cause = fmt::format("gave no answer in {} s (see --timeout)", timeout.count());
  } else if (reading.stop == Reading::Stop::exit) {
    cause = process_.exit()->text();
  }
  const std::string errors = process_.errors();
  if (const std::vector<std::string_view> lines = split(errors, "\r\n"); !lines.empty()) {
    cause += fmt::format(", after '{:.300}'", lines.back());
  }
  throw InputError("{} {}: it {}", program_, or_else, cause);
}

template <class Request, class Read>
auto Worker::ask(const Request& request, Read read) {
  process_.send(dump(request, -1));
  while (true) {
    const std::string line = next_line("stopped working", timeout_);
    try {
      const nlohmann::json reply = parse_json(line);
      if (const Field field(reply, ""); !field.has("working")) {
        return read(reply, field);
      }
    } catch (const InputError& error) {
      throw InputError("{} broke the worker protocol: {}", program_, error.what());
    }
  }
}

std::optional<WorkloadResult> Worker::verify(const Workload& workload,
                                             const std::vector<std::string>& solvers,
                                             bool no_skip) {
  Json request = about("verify", workload, solvers);
  request["no_skip"] = no_skip;
  return ask(request,
             [](const nlohmann::json& reply, const Field& field) -> std::optional<WorkloadResult> {
               if (field["results"].is_null()) {
                 return std::nullopt;
               }
               return parse_results("results", reply["results"].dump()).workloads.front();
             });
}

void Worker::load(const Workload& workload, const std::vector<std::string>& solvers) {
  ask(about("load", workload, solvers),
      [](const nlohmann::json& /*reply*/, const Field& /*field*/) {});
}

double Worker::time(const std::string& solver, Slice slice) {
  return ask(
      Json{{"do", "time"}, {"solver", solver}, {"first", slice.first}, {"count", slice.count}},
      [](const nlohmann::json& /*reply*/, const Field& field) {
        return std::max(field["cpu_ns"].number(1e18), 1.0);
      });
}

}  // namespace mazebench::harness
