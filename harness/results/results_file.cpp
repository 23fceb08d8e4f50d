#include "harness/results/results_file.hpp"

#include <cmath>
#include <numbers>
#include <set>

#include "harness/results/origin_json.hpp"
#include "harness/text/lines.hpp"
#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

constexpr std::string_view format_name = "mazebench-results";
constexpr std::uint64_t format_version = 1;

// Beyond any real time or cost, and low enough for exact arithmetic on it.
constexpr Limits amount{0, 0x1p53};
constexpr Limits coordinate{0, max_side - 1};

void totals_fields(const Record& record, Totals& totals, std::size_t problems) {
  record.field("solved", totals.solved, {0, static_cast<double>(problems)});
  record.field("moves", totals.moves);
  // The cost is printed rounded; with its multiple of √2 it is exact again.
  record.derived("cost", [&] { return json_of(totals.cost); });
  record.optional("cost_root2", totals.cost.root2, amount);
  if (double cost = 0; record.is_read()) {
    record.field("cost", cost, amount);
    const auto root2 = static_cast<double>(totals.cost.root2);
    const double whole = cost - root2 * std::numbers::sqrt2;
    record.require(std::abs(whole - std::round(whole)) <= 1e-6 + root2 * 1e-14, "cost",
                   "a whole number plus cost_root2 × √2");
    totals.cost.whole = std::llround(whole);
  }
  for (const CountField& count : count_fields) {
    record.field(std::string(count.name), totals.counts.*count.member);
  }
}

void timing_fields(const Record& record, Row& row, std::size_t machines) {
  Timing& timing = row.timing ? *row.timing : row.timing.emplace();
  record.field("machine", timing.machine);
  record.require(timing.machine < machines, "machine", "the place of an entry in machines");
  record.derived("time_ns", [&] { return rounded(timing.time_ns(), 3); });
  record.field("repetitions_ns", timing.repetitions_ns, amount);
  record.require(!timing.repetitions_ns.empty(), "repetitions_ns", "a list of 1 or more");
  record.field("prepare_ns", timing.prepare_ns, amount);
  record.optional("method", timing.method);
  if (timing.method == Method::replay) {
    return;
  }
  if (timing.is_sampled()) {
    record.field("processor_ns", timing.processor_ns, amount);
    record.require(
        timing.processor_ns.empty() || timing.processor_ns.size() == timing.repetitions_ns.size(),
        "processor_ns", "empty, or as long as repetitions_ns");
    record.field("start_ns", timing.start_ns, amount);
  } else {
    record.field("unrest", timing.unrest, amount);
    record.field("intermittent_ns", timing.intermittent_ns, amount);
    record.field("remembers", timing.remembers);
  }
  record.field("memory_bytes", timing.memory_bytes);
  record.field("round_trip", timing.is_round_trip);
  if (record.has("program", true)) {  // some stored files lack it
    record.field("program", timing.is_program);
  }
  record.field("slowest_command", row.slowest_command);
}

// No column has the name of a total, so that a script that searches for one finds only that.
void detail_columns(const Record& each, Row& row, std::size_t problems) {
  row.details.resize(problems);
  each.column("path_moves", row.details, &Detail::moves);
  each.column("path_cost", row.details, &Detail::cost, amount);
  each.column("expansions", row.details, &Detail::expanded);
  if (row.timing && each.has("search_ns", !row.timing->problems_ns.empty())) {
    each.field("search_ns", row.timing->problems_ns, amount);
    each.require(row.timing->problems_ns.size() == problems, "search_ns", "as long as path_cost");
  }
}

void row_fields(const Record& record, Row& row, const WorkloadResult& workload,
                std::size_t machines) {
  const std::size_t problems = workload.origin.count;
  record.field("solver", row.solver);
  record.field("promise", row.promise);
  record.field("status", row.status);
  record.field("reason", row.reason);
  record.derived("problems", [&] { return problems; });
  const bool is_ok = row.status == Status::ok;
  if (is_ok) {
    totals_fields(record, row.totals ? *row.totals : row.totals.emplace(), problems);
  }
  record.optional("bound", row.bound);
  record.optional("ignores_terrain", row.ignores_terrain);
  if (is_ok && record.has("repetitions_ns", row.timing.has_value())) {
    timing_fields(record, row, machines);
  }
  if (is_ok && !workload.problems.empty() && record.has("each", !row.details.empty())) {
    detail_columns(record["each"], row, problems);
  }
}

void problem_columns(const Record& each, std::vector<ProblemFacts>& problems) {
  const auto part = [](Cell ProblemFacts::* end, int Cell::* axis) {
    return [=](ProblemFacts& problem) -> int& { return problem.*end.*axis; };
  };
  each.column("start_x", problems, part(&ProblemFacts::start, &Cell::x), coordinate);
  each.column("start_y", problems, part(&ProblemFacts::start, &Cell::y), coordinate);
  each.column("goal_x", problems, part(&ProblemFacts::goal, &Cell::x), coordinate);
  each.column("goal_y", problems, part(&ProblemFacts::goal, &Cell::y), coordinate);
  each.column("cheapest", problems, &ProblemFacts::cheapest, amount);
}

void workload_fields(const Record& record, WorkloadResult& workload, std::size_t machines) {
  definition_fields(record, workload.name, workload.rules, workload.origin);
  record.field("fingerprint", workload.fingerprint);
  record.optional("published_lengths", workload.published_lengths, {0, max_count});
  if (record.has("each", !workload.problems.empty())) {
    workload.problems.resize(workload.origin.count);
    problem_columns(record["each"], workload.problems);
  }
  std::set<std::string> names;
  record.list("solvers", workload.rows, [&](const Record& each, Row& row) {
    row_fields(each, row, workload, machines);
    each.require(names.insert(row.solver).second, "solver", "a name that has not come before");
  });
  record.require(!names.empty(), "solvers", "a list of 1 or more");
}

void results_fields(const Record& record, Results& results) {
  if (record.has("machines", !results.machines.empty())) {
    record.list("machines", results.machines, [](const Record& each, Machine& machine) {
      each.field("host", machine.host);
      each.field("processor", machine.processor);
      each.field("cores", machine.cores);
      each.field("compiler", machine.compiler);
      each.field("build_type", machine.build_type);
    });
  }
  std::set<std::string> names;
  record.list("workloads", results.workloads, [&](const Record& each, WorkloadResult& workload) {
    workload_fields(each, workload, results.machines.size());
    each.require(names.insert(workload.name).second, "name", "a name that has not come before");
  });
  record.require(!names.empty(), "workloads", "a list of 1 or more");
}

nlohmann::json parse_json(std::string_view content) {
  // Nesting is measured first, since the parser would allocate for every level.
  constexpr int max_depth = 32;
  std::int64_t depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < content.size(); ++i) {
    const char letter = content[i];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      i += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > max_depth) {
      throw InputError("the JSON is nested more than {} deep", max_depth);
    }
  }
  try {
    return nlohmann::json::parse(content);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();  // "[json.exception.parse_error.101] parse ..."
    throw InputError("not a results file, or a damaged one: {}",
                     cause.substr(cause.find(' ') + 1, 200));
  }
}

std::string with_each_column_on_one_line(std::string_view json) {
  std::string text;
  bool in_columns = false;
  for (const std::string_view line : split(json, "\n")) {
    const std::string_view bare = line.substr(line.find_first_not_of(' '));
    in_columns = bare == R"("each": {)" || (in_columns && !bare.starts_with('}'));
    const bool continues = in_columns && !bare.starts_with('"');
    text.append(continues || text.empty() ? "" : "\n").append(continues ? bare : line);
  }
  return text + '\n';
}

}  // namespace

std::string to_json(const Results& results) {
  Json root{{"format", format_name}, {"version", format_version}};
  Results copy = results;  // the lists of fields also serve to read
  results_fields(Record(root), copy);
  return with_each_column_on_one_line(dump(root));
}

Results parse_results(std::string_view name, std::string_view content) try {
  std::string decoded;
  const nlohmann::json json = parse_json(decode_text(content, decoded));
  const Record root(json, "");
  if (!json.contains("format") || json["format"] != std::string(format_name)) {
    throw InputError("not a mazebench results file");
  }
  std::uint64_t version = 0;
  root.field("version", version, {1});
  if (version > format_version) {
    throw InputError("format version {} needs a newer mazebench; this one reads up to {}", version,
                     format_version);
  }
  Results results;
  results_fields(root, results);
  return results;
} catch (const InputError& error) {
  throw InputError("{}: {}", name, error.what());
}

}  // namespace mazebench::harness
