// mazebench-viewer: parses the arguments, then exports or opens the window.
#include <QApplication>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "harness/cli/flags.hpp"
#include "harness/text/names.hpp"
#include "harness/text/quoting.hpp"
#include "viewer/export.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/window/window.hpp"

namespace mazebench::viewer {
namespace {

using harness::InputError;

struct Request {
  Documents documents;
  std::optional<std::string> folder;
  std::optional<Format> format;
};

Request parse(std::vector<std::string> words) {
  harness::Arguments arguments(
      "mazebench-viewer", "Chart results, or watch the solvers race on a maze", std::move(words));
  Request request;
  harness::Plan plan;
  arguments.positionals("FILE", "Results files, shown against each other; or one maze or preset", 0,
                        harness::Arguments::unlimited);
  arguments.option("--export", "DIR", "Write the pictures there, and open no window",
                   [&](std::string_view path) { request.folder = path; });
  arguments.option(
      "--format", "png|svg|pdf", "For --export; png by default",
      [&](std::string_view word) { request.format = harness::parse_word<Format>(word); });
  arguments.list("--solver", "A,B", "For a maze: up to four solvers",
                 [&](std::string_view name) { plan.solvers.emplace_back(name); });
  add_rules_flags(arguments, plan.rules);
  add_read_flags(arguments, plan.common.file);
  const std::vector<std::string> paths = arguments.parse();
  if (request.format && !request.folder) {
    throw InputError("--format goes with --export");
  }
  if (request.folder && paths.empty()) {
    throw InputError("--export needs a results file or a maze");
  }

  request.documents =
      paths.empty() ? preset_scene("easy") : load_documents(paths, plan.common.file);
  if (Scene* const scene = std::get_if<Scene>(&request.documents)) {
    // Only a scenario comes with rules.
    scene->rules = scene->rules ? plan.rules.resolve_for_scenario() : plan.rules.resolve();
    scene->solvers = solver_names(plan.solvers, *scene->rules);
  } else if (!plan.solvers.empty() || plan.rules.moves || plan.rules.corners || plan.rules.cost ||
             plan.common.file != harness::ReadOptions{}) {
    throw InputError(
        "results are charted as they are; the solver, rules and file flags go with a maze");
  }
  return request;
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

int run(int argc, char** argv) {
  const Request request = parse({argv + std::min(argc, 1), argv + argc});
  if (request.folder) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
  }
  argc = 1;  // the arguments are not for Qt
  qInstallMessageHandler(exit_for_want_of_a_display);
  const QApplication application(argc, argv);
  qInstallMessageHandler(nullptr);

  if (request.folder) {
    for (const std::filesystem::path& path : export_pictures(
             request.documents, *request.folder, request.format.value_or(Format::png))) {
      fmt::print("{}\n", path.string());
    }
    return 0;
  }
  use_plain_style();
  Window window;
  window.open(request.documents);
  window.show();
  return QApplication::exec();
}

}  // namespace
}  // namespace mazebench::viewer

int main(int argc, char** argv) {
  try {
    return mazebench::viewer::run(argc, argv);
  } catch (const mazebench::harness::HelpShown&) {
    return 0;
  } catch (const std::bad_alloc&) {
    std::fputs("mazebench-viewer: out of memory\n", stderr);
  } catch (const std::exception& error) {
    fmt::print(stderr, "mazebench-viewer: {}\n", mazebench::harness::one_line(error.what()));
  }
  return 2;
}
