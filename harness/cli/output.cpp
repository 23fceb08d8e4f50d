#include "harness/cli/output.hpp"

#include <filesystem>

#include "harness/text/lines.hpp"

namespace mazebench::harness {

void add_force_flag(Arguments& arguments, bool& force) {
  arguments.flag("--force", "Replace a maze, or another file that is in the way", force);
}

std::vector<std::string> inputs_of(const std::vector<Workload>& workloads,
                                   const std::vector<std::string>& command) {
  std::vector<std::string> inputs;
  for (const Workload& workload : workloads) {
    if (workload.origin.source == Source::file) {
      inputs.insert(inputs.end(), {workload.origin.name, workload.maze_path});
    }
  }
  for (const std::string& word : command) {
    std::vector<std::string_view> parts = split(word, " \t\n=;&|<>()'\"");
    parts.emplace_back(word);
    for (const std::string_view part : parts) {
      inputs.emplace_back(part);
      std::error_code no_folder;
      for (const auto& entry : std::filesystem::directory_iterator(part, no_folder)) {
        // What mazebench wrote there before may be written again.
        if (format_named_by(entry.path().string()).empty() && entry.path().extension() != ".txt") {
          inputs.push_back(entry.path().string());
        }
      }
    }
  }
  return inputs;
}

void write_then_print(const std::function<void()>& write, const std::function<void()>& print) {
  try {
    write();
  } catch (const InputError&) {
    print();
    throw;
  }
  print();
}

}  // namespace mazebench::harness
