#include "harness/cli/commands.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/programs/serve.hpp"

namespace mazebench::harness {

Outcome serve_command(Arguments& arguments, const Registry& registry) {
  arguments.positionals("SOLVER", "The solver that answers; `list` names them", 1, 1);
  serve(registry.at(arguments.parse().front()), rules_in_environment());
  return Outcome::fine;
}

}  // namespace mazebench::harness
