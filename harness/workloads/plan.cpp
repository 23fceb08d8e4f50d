#include "harness/workloads/plan.hpp"

#include <mazebench/generate.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "generators/catalogue.hpp"
#include "harness/system/terminal.hpp"
#include "harness/workloads/idle_flags.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Makes a workload from files let go of its maze, and read it again when its turn comes. All share
// `last_opened`, so that a folder of huge mazes takes the memory of one.
void reopen_on_demand(Workload& workload, const Origin& origin, const RulesChoice& rules,
                      const std::shared_ptr<Workload>& last_opened) {
  if (origin.source != Source::file || !fs::is_regular_file(origin.name) ||
      !fs::is_regular_file(workload.maze_path)) {
    return;  // a pipe cannot be read twice
  }
  *last_opened = workload;
  workload.problem = [origin, rules, last_opened, expected = workload.origin](std::size_t i) {
    static std::mutex one_at_a_time;  // threads may be at work on different workloads
    const std::scoped_lock lock(one_at_a_time);
    if (last_opened->origin != expected) {
      *last_opened = {};
      *last_opened = open_workload(origin, rules);
    }
    if (last_opened->origin != expected) {
      throw InputError("{}: the file changed during the run", origin.name);
    }
    return last_opened->problem(i);
  };
}

std::vector<Origin> origins_of(const Plan& plan) {
  std::vector<std::string> family_names = plan.families;
  if (plan.families.empty() && plan.generators.empty() && plan.files.empty()) {
    for (const Described& family : families()) {
      family_names.emplace_back(family.name);
    }
  }
  const Origin& common = plan.common;
  GeneratorOptions options = common.generator;
  options.terrain = common.file.terrain;
  const GeneratorOptions family_options{.terrain = options.terrain, .doors = options.doors};
  if (plan.generators.empty() && options != family_options) {
    throw InputError("--density and --braid go with --generator");
  }
  if (plan.files.empty() &&
      (common.file != ReadOptions{.terrain = options.terrain} || !common.map.empty())) {
    throw InputError(
        "--start, --goal, --wall, --cell and --map go with a file; name the maze or scenario");
  }

  std::vector<Origin> origins;
  for (const Size size : plan.sizes) {
    for (const std::string& name : family_names) {
      look_up(families(), "family", name);
      generation::require_size(size, min_family_side, "family", options);
      origins.push_back({Source::family, name, size, common.seed, common.count, family_options});
    }
    for (const std::string& name : plan.generators) {
      // The smallest maze shows at once whether the name and the options are good.
      generate_maze(name, {min_generator_side, min_generator_side}, 0, options);
      generation::require_size(size, min_generator_side, "generator", options);
      origins.push_back({Source::generator, name, size, common.seed, common.count, options});
    }
  }
  for (const std::string& path : plan.files) {
    std::error_code unreadable;
    const bool is_folder = path != "-" && fs::is_directory(path, unreadable);
    for (const std::string& file : is_folder ? problems_in(path, common) : std::vector{path}) {
      origins.push_back(
          {Source::file, file, {}, common.seed, common.count, {}, common.file, common.map});
    }
  }
  std::ranges::sort(origins, comes_before);
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile ranges::unique
  origins.erase(std::unique(origins.begin(), origins.end()), origins.end());
  return origins;
}

// The flags that were given, and that do nothing for any of the workloads.
std::vector<std::string_view> idle_flags(const Plan& plan, const std::vector<Workload>& workloads) {
  const std::set<std::string_view> given(plan.given.begin(), plan.given.end());
  std::vector<std::string_view> flags(given.begin(), given.end());
  for (const Workload& workload : workloads) {
    std::vector<std::string_view> idle = workload.idle_flags;
    add_idle_rules(idle, plan.rules, workload.rules);
    std::erase_if(flags,
                  [&](std::string_view flag) { return std::ranges::count(idle, flag) == 0; });
  }
  return flags;
}

}  // namespace

std::vector<Workload> open_workloads(const Plan& plan) {
  std::vector<Workload> workloads;
  std::map<std::string, std::string> path_of_name;
  const auto last_opened = std::make_shared<Workload>();
  for (const Origin& origin : origins_of(plan)) {
    workloads.push_back(open_workload(origin, plan.rules));
    reopen_on_demand(workloads.back(), origin, plan.rules, last_opened);
    const auto [other, is_new] = path_of_name.emplace(workloads.back().name, origin.name);
    if (!is_new) {
      throw InputError("{} and {} would both be the workload '{}'; rename one", other->second,
                       origin.name, other->first);
    }
    if (!workloads.back().note.empty()) {
      tell(workloads.back().note);
    }
  }
  tell_idle(idle_flags(plan, workloads));
  return workloads;
}

}  // namespace mazebench::harness
