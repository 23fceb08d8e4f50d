// Where a command's output goes, and in which format.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/reports/outputs.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/formats.hpp"
#include "harness/workloads/workload.hpp"

namespace mazebench::harness {

struct Output {
  std::string format;  // empty if not given
  std::string path = "-";
  bool force = false;
};

// `--force`, for `require_outputs`.
void add_force_flag(Arguments& arguments, bool& force);

// `--format`, for one of a table of formats, `-o` and `--force`.
void add_output_flags(Arguments& arguments, Output& output, const auto& formats,
                      const std::string& path_help) {
  arguments.option("--format", names_in(formats, "|"), "Default: by the extension of -o",
                   output.format);
  arguments.option("-o,--output", "FILE", path_help, [&output](std::string_view path) {
    if (path.empty()) {
      throw InputError("the path is empty");
    }
    output.path = path;
  });
  add_force_flag(arguments, output.force);
}

// The inputs for `require_outputs`: the files that workloads read, and those that a command for
// another program may name, in a word, in part of one, or as a folder.
std::vector<std::string> inputs_of(const std::vector<Workload>& workloads,
                                   const std::vector<std::string>& command = {});

// Does both, even if the first fails, so that work that is done is not lost with a file.
void write_then_print(const std::function<void()>& write, const std::function<void()>& print);

}  // namespace mazebench::harness
