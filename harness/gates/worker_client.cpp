#include "harness/gates/worker_client.hpp"

#include <algorithm>

#include "harness/files/check_input.hpp"
#include "harness/results/origin_json.hpp"
#include "harness/results/results_file.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

constexpr Seconds greeting_timeout{10};
constexpr std::size_t longest_line = std::size_t{1} << 24U;

Json about(std::string_view verb, const Workload& workload, const std::vector<std::string>& solvers,
           Seconds timeout) {
  return {{"do", verb},
          {"origin", json_of(workload.origin)},
          {"rules", json_of(workload.rules)},
          {"solvers", solvers},
          {"timeout", timeout.count()}};
}

std::vector<double> times_in(const Field& list, std::size_t at_least) {
  std::vector<double> times;
  for (const Field& time : list.items(at_least)) {
    times.push_back(std::max(time.number(1e18), 1.0));
  }
  return times;
}

}  // namespace

std::vector<std::string> ready_made(const Workload& workload) {
  std::vector<std::string> made;
  if (workload.origin.source != Source::file && cells_of(workload) <= longest_line) {
    for (const Problem& problem : problems_of(workload, 1)) {
      made.push_back(write_check_input(problem));
    }
  }
  return made;
}

Worker::Worker(const Side& side, Seconds timeout, const std::function<void()>& waiting)
    : side_(&side), timeout_(timeout), waiting_(waiting) {
  if (side.registry) {
    local_ = make_worker(*side.registry, "mazebench", side.settings, waiting);
    return;
  }
  process_.emplace(Command{side.program, "worker", "--protocol", std::string(worker_protocol)});
  const Seconds patience = std::min(timeout, greeting_timeout);
  const Reading reading = process_->read_line(deadline_in(patience), longest_line);
  if (reading.stop != Reading::Stop::line || reading.text != worker_greeting) {
    throw InputError("{} is not a mazebench that speaks worker protocol {}: it {}", side.program,
                     worker_protocol,
                     reading.stop == Reading::Stop::line
                         ? fmt::format("printed '{:.80}'", reading.text)
                         : why_silent(reading.stop, patience));
  }
}

std::string Worker::why_silent(Reading::Stop stop, Seconds timeout) const {
  std::string cause = "flooded its output";
  if (stop == Reading::Stop::timeout) {
    cause = fmt::format("gave no answer in {} s (see --timeout)", timeout.count());
  } else if (stop == Reading::Stop::exit) {
    cause = process_->exit()->text();
  }
  const std::string errors = process_->errors();
  if (const std::vector<std::string_view> lines = last_lines(errors, 1); !lines.empty()) {
    cause += fmt::format(", after '{:.300}'", lines.back());
  }
  return cause;
}

std::string Worker::next_line() {
  Reading reading = process_->read_line(deadline_in(timeout_), longest_line);
  if (reading.stop == Reading::Stop::line) {
    return std::move(reading.text);
  }
  const std::string what =
      fmt::format("{} stopped working: it {}", side_->program, why_silent(reading.stop, timeout_));
  if (reading.stop == Reading::Stop::exit && process_->exit()->code == 2) {
    throw InputError("{}", what);  // it refused what it was given
  }
  throw SideFailed(*side_, what);
}

template <class Request, class Read>
auto Worker::ask(const Request& request, Read read) {
  if (process_) {
    process_->send(dump(request, -1));
  }
  while (true) {
    waiting_();
    const std::string line = process_ ? next_line() : local_(dump(request, -1));
    try {
      const nlohmann::json reply = parse_json(line);
      const Field field(reply, "");
      if (field.has("failed")) {
        throw SideFailed(*side_, field["failed"].text());
      }
      if (!field.has("working")) {
        return read(reply, field);
      }
    } catch (const InputError& error) {
      throw InputError("{} broke the worker protocol: {}", side_->program, error.what());
    }
  }
}

std::optional<WorkloadResult> Worker::verify(const Workload& workload,
                                             const std::vector<std::string>& solvers,
                                             bool no_skip) {
  Json request = about("verify", workload, solvers, timeout_);
  request["no_skip"] = no_skip;
  request["fresh"] = true;
  return ask(request,
             [&](const nlohmann::json& reply, const Field& field) -> std::optional<WorkloadResult> {
               can_be_fresh_ = field.has("fresh") && field["fresh"].is_true();
               if (field["results"].is_null()) {
                 return std::nullopt;
               }
               return parse_results("results", reply["results"].dump()).workloads.front();
             });
}

void Worker::load(const Workload& workload, const std::vector<std::string>& made,
                  const std::vector<std::string>& solvers, bool fresh) {
  is_fresh_ = fresh;
  Json request = about(fresh ? "hold" : "load", workload, solvers, timeout_);
  if (fresh) {
    request["problems"] = made;
  }
  ask(request, [](const nlohmann::json& /*reply*/, const Field& /*field*/) {});
}

Turn Worker::time(const std::string& solver, Slice slice, bool anew, bool by_round_trip) {
  Json request{{"do", is_fresh_ ? "sample" : "time"},
               {"solver", solver},
               {"first", slice.first},
               {"count", slice.count},
               {"anew", anew}};
  if (by_round_trip) {
    request["round_trip"] = true;
  }
  return ask(request, [&](const nlohmann::json& /*reply*/, const Field& field) {
    Turn turn{std::max(field["cpu_ns"].number(1e18), 1.0)};
    if (is_fresh_) {
      turn.search_ns = times_in(field["search_ns"], slice.count);
      turn.prepare_ns = times_in(field["prepare_ns"], 0);
    }
    if (field.has("start_ns")) {
      turn.start_ns = field["start_ns"].number(1e18);
    }
    return turn;
  });
}

Weight Worker::weigh(const std::string& solver) {
  return ask(Json{{"do", "weigh"}, {"solver", solver}},
             [](const nlohmann::json& /*reply*/, const Field& field) {
               const Field bytes = field["memory_bytes"];
               return Weight{bytes.is_null() ? std::nullopt : std::optional(bytes.number(1e18)),
                             {field["remembers"].is_true(), field.has("round_trip")}};
             });
}

}  // namespace mazebench::harness
