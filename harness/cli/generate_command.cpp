#include "harness/cli/commands.hpp"
#include "harness/cli/flags.hpp"
#include "harness/files/disk.hpp"
#include "harness/files/tiles.hpp"

namespace mazebench::harness {

Outcome generate_command(Arguments& arguments, const Registry& /*registry*/) {
  Origin origin{.size = {31, 21}};
  std::string output = "-";
  arguments.option("--family", "F", "`list` names them",
                   [&](std::string_view name) { origin.name = name; });
  arguments.option("--size", "S|WxH", "Default: 31x21",
                   [&](std::string_view text) { origin.size = parse_size(text); });
  arguments.option("--seed", "N", "Default: 1",
                   [&](std::string_view text) { origin.seed = parse_seed(text); });
  arguments.option("-o,--output", "PATH", "Write to a file",
                   [&](std::string_view path) { output = path; });
  arguments.parse();
  const Problem problem = generate(origin);
  write_file(output,
             write_tiles({problem.maze, problem.start, problem.goal}, command_to_generate(origin)));
  return Outcome::fine;
}

}  // namespace mazebench::harness
