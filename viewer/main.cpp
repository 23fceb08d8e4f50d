// mazebench-viewer: parses the arguments, then exports or opens the window.
#include <QApplication>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "harness/cli/exit_code.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/output.hpp"
#include "harness/results/results_file.hpp"
#include "harness/run/run.hpp"
#include "harness/run/solver_choice.hpp"
#include "harness/system/terminal.hpp"
#include "harness/workloads/idle_flags.hpp"
#include "viewer/export.hpp"
#include "viewer/window/dialogs.hpp"
#include "viewer/window/window.hpp"

namespace mazebench::viewer {
namespace {

using harness::InputError;
using harness::Outcome;

struct ViewerOptions : ExportOptions {
  Overrides given;
  std::vector<std::string> solvers;
};

ViewerOptions parse(std::vector<std::string> words) {
  harness::Arguments arguments(
      "mazebench-viewer", "Chart results, or watch the solvers search a maze", std::move(words));
  ViewerOptions options;
  arguments.positionals("FILE", "Results files, shown against each other; or one maze or preset", 0,
                        harness::Arguments::unlimited);
  arguments.option("--export", "DIR", "Write the pictures there, and open no window",
                   [&](std::string_view path) { options.folder = path; });
  arguments.option(
      "--format", "png|svg|pdf|gif|html",
      "For --export; png by default. gif is a maze's searches, and html one page of results",
      [&](std::string_view word) { options.format = harness::parse_word<FigureFormat>(word); });
  arguments.list("--solver", "A,B", "For a maze: up to four solvers",
                 [&](std::string_view name) { options.solvers.emplace_back(name); });
  add_force_flag(arguments, options.force);
  std::vector<harness::Program> programs;
  add_program_flag(arguments, programs, "It gets a pane");
  add_timeout_flag(arguments, options.programs.timeout, "20");
  add_rules_flags(arguments, options.given.rules);
  add_read_flags(arguments, options.given.file);
  options.inputs = arguments.parse();
  for (const harness::Program& program : programs) {
    options.programs.add(program);
  }
  if (options.programs.list.size() < programs.size()) {
    throw InputError("--program: two have the same name");
  }
  if ((options.format || options.force) && !options.folder) {
    throw InputError("{} goes with --export", options.force ? "--force" : "--format");
  }
  if (options.folder && options.inputs.empty()) {
    throw InputError("--export needs a results file or a maze");
  }
  return options;
}

// Gives the scene the rules and the solvers that it is to open with.
void settle(Scene& scene, const ViewerOptions& options) {
  scene.rules = scene.rules.value_or(Rules{});
  add_idle_rules(scene.idle_flags, options.given.rules, *scene.rules);
  harness::tell_idle(scene.idle_flags);
  const std::vector<harness::Program>& programs = options.programs.list;
  std::vector<std::string>& names = scene.solvers;
  names = options.solvers.empty() ? names : options.solvers;
  if (names.empty() && !programs.empty()) {
    names = {"astar"};
  }
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(programs, name, &harness::Program::name) > 0;
  });
  if (!options.solvers.empty() && !names.empty()) {
    const Registry registry = builtin_solvers();
    for (const Solver* solver : harness::choose_solvers(
             registry, std::exchange(names, {}), *scene.rules, ground_of(*scene.problem.maze))) {
      names.push_back(solver->name);
    }
  }
  std::ranges::transform(programs, std::inserter(names, names.begin()), &harness::Program::name);
  require_room(names);
}

void require_no_maze_flags(const ViewerOptions& options) {
  if (!options.solvers.empty() || !options.programs.list.empty() || options.programs.timeout ||
      options.given.rules != harness::RulesChoice{} ||
      options.given.file != harness::ReadOptions{}) {
    throw InputError(
        "results are charted as they are; the solver, program, timeout, rules and file flags go "
        "with a maze");
  }
}

// Prints the progress on standard error, and the results file on standard output.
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

// Qt aborts where it finds no display, after some warnings that do not help.
void exit_for_want_of_a_display(QtMsgType type, const QMessageLogContext& /*context*/,
                                const QString& /*message*/) {
  if (type == QtFatalMsg) {
    std::fputs(
        "mazebench-viewer: cannot open a display; run it on a desktop, or write pictures with "
        "--export DIR\n",
        stderr);
    std::_Exit(2);
  }
}

Outcome run(int argc, char** argv) {
  if (argc > 1 && argv[1] == run_for_window_flag) {
    run_for_window({argv + 2, argv + argc});
    return Outcome::fine;
  }
  const ViewerOptions options = parse({argv + std::min(argc, 1), argv + argc});
  // Qt starts as late as it can, so that bad input is told even where there is no display.
  std::optional<QApplication> application;
  const auto start_qt = [&] {
    if (application) {
      return;
    }
    if (options.folder) {
      qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    argc = 1;  // the arguments are not for Qt
    qInstallMessageHandler(exit_for_want_of_a_display);
    application.emplace(argc, argv);
    qInstallMessageHandler(nullptr);
  };
  const AskSymbols ask = [&](const auto&... question) {
    start_qt();
    return ask_symbols(nullptr, question...);
  };

  Documents documents = options.inputs.empty() ? Documents{preset_scene("easy", options.given)}
                                               : load_documents(options.inputs, options.given,
                                                                options.folder ? nullptr : ask);
  if (documents.scene) {
    settle(*documents.scene, options);
  } else if (documents.runs.empty()) {
    return Outcome::fine;
  } else {
    require_no_maze_flags(options);
  }

  start_qt();
  if (options.folder) {
    return export_files(documents, options);
  }
  Window window(
      {QApplication::applicationFilePath().toStdString(), std::string(run_for_window_flag)},
      options.programs);
  window.open(documents);
  window.show();
  QApplication::exec();
  return Outcome::fine;
}

}  // namespace
}  // namespace mazebench::viewer

int main(int argc, char** argv) {
  return mazebench::harness::exit_code_of("mazebench-viewer",
                                          [&] { return mazebench::viewer::run(argc, argv); });
}
