#include "harness/cli/commands.hpp"
#include "harness/programs/starters.hpp"
#include "harness/text/error.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {

Outcome starter_command(Arguments& arguments, const Registry& /*registry*/) {
  arguments.positionals("LANGUAGE", "python, java, cpp or javascript; then a folder (default mine)",
                        1, 2);
  const std::vector<std::string> given = arguments.parse();
  const std::string folder = given.size() > 1 ? given[1] : "mine";
  const std::filesystem::path file = write_starter(given[0], folder);
  fmt::print(
      "Wrote {0}, a breadth-first search. Put your own algorithm in its `solve`, then:\n\n"
      "  mazebench check --program {1}    # is it right, and which algorithm is it?\n"
      "  mazebench run --program {1}      # race it against astar\n\n"
      "The top of the file says how to run it alone, with your prints or a debugger.\n",
      one_line(file.string()), shell_word(folder));
  return Outcome::fine;
}

}  // namespace mazebench::harness
