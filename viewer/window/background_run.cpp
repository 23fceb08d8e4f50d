#include "viewer/window/background_run.hpp"

#include <limits>

#include "harness/cli/flags.hpp"
#include "harness/results/results_file.hpp"
#include "harness/run/run.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::viewer {

void run_for_window(std::vector<std::string> flags) {
  harness::Arguments arguments("mazebench-viewer", "The window's Run button", std::move(flags));
  harness::Plan plan;
  add_plan_flags(arguments, plan);
  arguments.parse();
  const harness::Results results = harness::run(
      builtin_solvers(), plan, {harness::default_repetitions, harness::isolation_for({}, false)},
      [](double done, std::string_view what) {
        harness::tell(fmt::format("{:.0f}% {}", 100 * done, what));
      });
  fmt::print("{}", to_json(results));
}

std::optional<harness::Results> BackgroundRun::poll() {
  for (bool has_more = true; has_more;) {
    const harness::Reading reading = process_.read_to_exit(harness::Deadline::clock::now(),
                                                           std::numeric_limits<std::size_t>::max());
    output_ += reading.text;
    has_more = !reading.text.empty();
  }
  const std::optional<harness::Exit>& exit = process_.exit();
  if (!exit) {
    return std::nullopt;
  }
  if (!exit->clean()) {
    throw harness::InputError("The run {}. {}", exit->text(), last_error_line());
  }
  return harness::parse_results("the run", output_);
}

std::string BackgroundRun::last_error_line() const {
  const std::string errors = process_.errors();
  const std::vector<std::string_view> lines = harness::last_lines(errors, 1);
  return lines.empty() ? "" : std::string(lines.back());
}

}  // namespace mazebench::viewer
