#include "harness/results/results_file.hpp"

#include <cmath>
#include <numbers>
#include <set>

#include "harness/results/details_json.hpp"
#include "harness/results/origin_json.hpp"
#include "harness/text/json.hpp"
#include "harness/text/json_field.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/names.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view format_name = "mazebench-results";
constexpr std::uint64_t format_version = 1;

// Beyond any real total, and low enough for exact arithmetic on it.
constexpr std::uint64_t max_total = std::uint64_t{1} << 53U;

void write_timing(Json& json, const Row& row) {
  const Timing& timing = *row.timing;
  json["machine"] = timing.machine;
  json["time_ns"] = rounded(timing.time_ns(), 3);
  json["repetitions_ns"] = timing.repetitions_ns;
  json["prepare_ns"] = timing.prepare_ns;
  if (timing.method == Method::replay) {
    return;
  }
  json["method"] = word(timing.method);
  if (timing.is_sampled()) {
    json["processor_ns"] = timing.processor_ns;
    json["start_ns"] = timing.start_ns.value_or(0);
  } else {
    json["unrest"] = timing.unrest;
    json["intermittent_ns"] = timing.intermittent_ns;
    json["remembers"] = timing.remembers;
  }
  json["memory_bytes"] = or_null(timing.memory_bytes);
  json["round_trip"] = timing.is_round_trip;
  json["program"] = timing.is_program;
  json["slowest_command"] = row.slowest_command;
}

std::vector<double> read_times(const Field& list, std::size_t at_least) {
  std::vector<double> times;
  for (const Field& time : list.items(at_least)) {
    times.push_back(time.number(max_total));
  }
  return times;
}

void read_timing(const Field& field, Row& row, std::size_t machines) {
  Timing& timing = row.timing.emplace();
  timing.repetitions_ns = read_times(field["repetitions_ns"], 1);
  timing.prepare_ns = field["prepare_ns"].number(max_total);
  timing.machine = field["machine"].whole<std::size_t>();
  if (timing.machine >= machines) {
    field["machine"].fail("the place of an entry in machines");
  }
  timing.method = field.has("method") ? field["method"].word<Method>() : Method::replay;
  if (timing.method == Method::replay) {
    return;
  }
  if (timing.is_sampled()) {
    timing.processor_ns = read_times(field["processor_ns"], 0);
    if (!timing.processor_ns.empty() &&
        timing.processor_ns.size() != timing.repetitions_ns.size()) {
      field["processor_ns"].fail("empty, or as long as repetitions_ns");
    }
    timing.start_ns = field["start_ns"].number(max_total);
  } else {
    timing.unrest = field["unrest"].number(max_total);
    timing.intermittent_ns = field["intermittent_ns"].number(max_total);
    timing.remembers = field["remembers"].is_true();
  }
  if (!field["memory_bytes"].is_null()) {
    timing.memory_bytes = field["memory_bytes"].whole<std::uint64_t>();
  }
  timing.is_round_trip = field["round_trip"].is_true();
  timing.is_program = field.has("program") && field["program"].is_true();
  row.slowest_command = field["slowest_command"].text();
}

Json write(const Row& row, std::size_t problems) {
  Json json{{"solver", row.solver},
            {"promise", word(row.promise)},
            {"status", word(row.status)},
            {"reason", row.reason},
            {"problems", problems}};
  if (row.totals) {
    json["solved"] = row.totals->solved;
    json["moves"] = row.totals->moves;
    json["cost"] = json_of(row.totals->cost);
    if (row.totals->cost.root2 != 0) {
      json["cost_root2"] = row.totals->cost.root2;
    }
    for (const CountField& count : count_fields) {
      json[std::string(count.name)] = or_null(row.totals->counts.*count.member);
    }
  }
  if (row.bound) {
    json["bound"] = *row.bound;
  }
  if (row.ignores_terrain) {
    json["ignores_terrain"] = true;
  }
  if (row.timing) {
    write_timing(json, row);
  }
  if (!row.details.empty()) {
    json["each"] = details_json(row);
  }
  return json;
}

// The cost is printed rounded; with its multiple of √2 it is exact again.
Cost read_cost(const Field& row) {
  const auto root2 =
      row.has("cost_root2") ? row["cost_root2"].whole<std::int64_t>(0, max_total) : 0;
  const double whole =
      row["cost"].number(max_total) - static_cast<double>(root2) * std::numbers::sqrt2;
  if (std::abs(whole - std::round(whole)) > 1e-6 + static_cast<double>(root2) * 1e-14) {
    row["cost"].fail("a whole number plus cost_root2 × √2");
  }
  return {std::llround(whole), root2};
}

Row read_row(const Field& field, const WorkloadResult& workload, std::size_t machines) {
  const std::size_t problems = workload.origin.count;
  Row row{field["solver"].text(), field["promise"].word<Promise>(), field["status"].word<Status>(),
          field["reason"].text()};
  if (field.has("bound")) {
    row.bound = field["bound"].number(std::numeric_limits<double>::max());
  }
  row.ignores_terrain = field.has("ignores_terrain") && field["ignores_terrain"].is_true();
  if (row.status != Status::ok) {
    return row;
  }
  row.totals = {field["solved"].whole<std::uint64_t>(0, problems),
                field["moves"].whole<std::uint64_t>(), read_cost(field)};
  for (const CountField& count : count_fields) {
    if (const Field value = field[count.name]; !value.is_null()) {
      row.totals->counts.*count.member = value.whole<std::uint64_t>();
    }
  }
  if (field.has("repetitions_ns")) {
    read_timing(field, row, machines);
  }
  if (field.has("each") && !workload.problems.empty()) {
    read_details(field["each"], problems, row);
  }
  return row;
}

WorkloadResult read_workload(const Field& field, std::size_t machines) {
  WorkloadResult workload{field["name"].text(), read_rules(field["rules"]),
                          read_origin(field["origin"]), field["fingerprint"].text(),
                          field.has("published_lengths")
                              ? field["published_lengths"].whole<std::uint64_t>(0, max_count)
                              : 0};
  if (field.has("each")) {
    workload.problems = read_problems(field["each"], workload.origin.count);
  }
  std::set<std::string> names;
  for (const Field& row : field["solvers"].items(1)) {
    workload.rows.push_back(read_row(row, workload, machines));
    if (!names.insert(workload.rows.back().solver).second) {
      row["solver"].fail("a name that has not come before");
    }
  }
  return workload;
}

Results read_results(const Field& root) {
  if (!root.has("format") || root["format"].text() != format_name) {
    throw InputError("not a mazebench results file");
  }
  if (const auto version = root["version"].whole<std::uint64_t>(1); version > format_version) {
    throw InputError("format version {} needs a newer mazebench; this one reads up to {}", version,
                     format_version);
  }
  Results results;
  if (root.has("machines")) {
    for (const Field& machine : root["machines"].items(0)) {
      results.machines.push_back({machine["host"].text(), machine["processor"].text(),
                                  machine["cores"].whole(0), machine["compiler"].text(),
                                  machine["build_type"].text()});
    }
  }
  std::set<std::string> names;
  for (const Field& workload : root["workloads"].items(1)) {
    results.workloads.push_back(read_workload(workload, results.machines.size()));
    if (!names.insert(results.workloads.back().name).second) {
      workload["name"].fail("a name that has not come before");
    }
  }
  return results;
}

}  // namespace

std::string to_json(const Results& results) {
  Json root{{"format", format_name}, {"version", format_version}};
  for (const Machine& machine : results.machines) {
    root["machines"].push_back({{"host", machine.host},
                                {"processor", machine.processor},
                                {"cores", machine.cores},
                                {"compiler", machine.compiler},
                                {"build_type", machine.build_type}});
  }
  for (const WorkloadResult& workload : results.workloads) {
    Json json{{"name", workload.name},
              {"rules", json_of(workload.rules)},
              {"origin", json_of(workload.origin)},
              {"fingerprint", workload.fingerprint}};
    if (workload.published_lengths > 0) {
      json["published_lengths"] = workload.published_lengths;
    }
    if (!workload.problems.empty()) {
      json["each"] = json_of(workload.problems);
    }
    for (const Row& row : workload.rows) {
      json["solvers"].push_back(write(row, workload.origin.count));
    }
    root["workloads"].push_back(std::move(json));
  }
  return dump_results(root);
}

Results parse_results(std::string_view name, std::string_view content) {
  try {
    std::string decoded;
    const nlohmann::json root = parse_json(decode_text(content, decoded));
    return read_results(Field(root, ""));
  } catch (const InputError& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

}  // namespace mazebench::harness
