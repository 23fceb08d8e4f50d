// mazebench-viewer: parses the arguments, then exports or opens the window.
#include <QApplication>
#include <cstdio>
#include <cstdlib>

#include "harness/cli/exit_code.hpp"
#include "harness/cli/flags.hpp"
#include "harness/cli/program_flag.hpp"
#include "harness/system/terminal.hpp"
#include "harness/text/names.hpp"
#include "harness/workloads/idle_flags.hpp"
#include "viewer/export.hpp"
#include "viewer/window/maze_dialogs.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/window/window.hpp"

namespace mazebench::viewer {
namespace {

using harness::InputError;
using harness::Outcome;

struct Request {
  std::vector<std::string> paths;
  Overrides given;
  std::vector<std::string> solvers;
  std::vector<harness::Program> programs;
  std::optional<std::string> folder;
  std::optional<Format> format;
};

Request parse(std::vector<std::string> words) {
  harness::Arguments arguments(
      "mazebench-viewer", "Chart results, or watch the solvers race on a maze", std::move(words));
  Request request;
  arguments.positionals("FILE", "Results files, shown against each other; or one maze or preset", 0,
                        harness::Arguments::unlimited);
  arguments.option("--export", "DIR", "Write the pictures there, and open no window",
                   [&](std::string_view path) { request.folder = path; });
  arguments.option(
      "--format", "png|svg|pdf|gif|html",
      "For --export; png by default. gif is a maze's race, and html one page of results",
      [&](std::string_view word) { request.format = harness::parse_word<Format>(word); });
  arguments.list("--solver", "A,B", "For a maze: up to four solvers",
                 [&](std::string_view name) { request.solvers.emplace_back(name); });
  add_program_flag(arguments, request.programs);
  add_rules_flags(arguments, request.given.rules);
  add_read_flags(arguments, request.given.file);
  request.paths = arguments.parse();
  if (request.format && !request.folder) {
    throw InputError("--format goes with --export");
  }
  if (request.folder && request.paths.empty()) {
    throw InputError("--export needs a results file or a maze");
  }
  return request;
}

// Gives the scene the rules and the solvers that it is to open with.
void settle(Scene& scene, const Request& request, Roster& roster) {
  scene.rules = scene.rules.value_or(Rules{});
  add_idle_rules(scene.idle_flags, request.given.rules, *scene.rules);
  harness::tell_idle(scene.idle_flags);
  std::vector<std::string> guests;
  for (const harness::Program& program : request.programs) {
    if (roster.is_guest(program.name)) {
      throw InputError("--program: two are named '{}'", program.name);
    }
    guests.push_back(roster.invite(program));
  }
  const auto is_guest = [&](const std::string& name) { return roster.is_guest(name); };
  std::vector<std::string> asked = request.solvers;
  std::erase_if(asked, is_guest);
  if (!asked.empty() || (scene.solvers.empty() && guests.empty())) {
    scene.solvers =
        solver_names(roster.registry(), asked, *scene.rules, ground_of(*scene.problem.maze));
  } else if (!request.solvers.empty()) {
    scene.solvers.clear();
  } else if (scene.solvers.empty()) {
    scene.solvers = {"astar"};
  }
  std::erase_if(scene.solvers, is_guest);
  scene.solvers.insert(scene.solvers.begin(), guests.begin(), guests.end());
  require_room(scene.solvers);
}

void require_no_maze_flags(const Request& request) {
  if (!request.solvers.empty() || !request.programs.empty() ||
      request.given.rules != harness::RulesChoice{} ||
      request.given.file != harness::ReadOptions{}) {
    throw InputError(
        "results are charted as they are; the solver, program, rules and file flags go with a "
        "maze");
  }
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
  const Request request = parse({argv + std::min(argc, 1), argv + argc});
  // Qt starts as late as it can, so that bad input is told even where there is no display.
  std::optional<QApplication> application;
  const auto start_qt = [&] {
    if (application) {
      return;
    }
    if (request.folder) {
      qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    argc = 1;  // the arguments are not for Qt
    qInstallMessageHandler(exit_for_want_of_a_display);
    application.emplace(argc, argv);
    qInstallMessageHandler(nullptr);
    use_plain_style();
  };
  const AskSymbols ask = [&](const auto&... question) {
    start_qt();
    return ask_symbols(nullptr, question...);
  };

  std::optional<Documents> documents =
      request.paths.empty()
          ? preset_scene("easy", request.given)
          : load_documents(request.paths, request.given, request.folder ? nullptr : ask);
  if (!documents) {
    return Outcome::fine;
  }
  Roster roster(builtin_solvers());
  if (Scene* const scene = std::get_if<Scene>(&*documents)) {
    settle(*scene, request, roster);
  } else {
    require_no_maze_flags(request);
  }

  start_qt();
  if (request.folder) {
    const Export how{*request.folder, request.format.value_or(Format::png), request.paths};
    for (const std::string& path : export_files(*documents, roster, how)) {
      fmt::print("{}\n", path);
    }
    return Outcome::fine;
  }
  Window window(roster, {QApplication::applicationFilePath().toStdString(),
                         std::string(run_for_window_flag)});
  window.open(*documents);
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
