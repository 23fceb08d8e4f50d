// The explorer as the page's script sees it. The script's types are generated from these bindings.
#include <emscripten/bind.h>
#include <mazebench/generate.hpp>

#include <exception>

#include "harness/text/numbers.hpp"
#include "viewer/explore/explorer.hpp"
#include "viewer/web/browser_canvas.hpp"
#include "viewer/web/search_bytes.hpp"

namespace mazebench::viewer {
namespace {

using emscripten::val;
using namespace harness;

EMSCRIPTEN_DECLARE_VAL_TYPE(Host);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Strings);
EMSCRIPTEN_DECLARE_VAL_TYPE(Rows);
EMSCRIPTEN_DECLARE_VAL_TYPE(Choices);

val host;

// Embind takes a function, but not a lambda.
auto fn(auto lambda) {
  return +lambda;
}

Bytes to_bytes(const std::string& bytes) {
  const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return Bytes(val(emscripten::typed_memory_view(bytes.size(), data)).call<val>("slice"));
}

auto to_script(const auto& value) {
  if constexpr (std::is_same_v<decltype(value), const bool&>) {
    return value;
  } else {
    return fmt::to_string(value);
  }
}

// An array with an array of those members for each item.
template <class Table>
Table table_of(const auto& items, auto... members) {
  val rows = val::array();
  for (const auto& item : items) {
    val row = val::array();
    (row.call<void>("push", to_script(item.*members)), ...);
    rows.call<void>("push", row);
  }
  return Table(rows);
}

Choices choices(const std::vector<SolverChoice>& all) {
  using Each = SolverChoice;
  return table_of<Choices>(all, &Each::solver, &Each::text, &Each::is_chosen, &Each::is_enabled);
}

Rows described(const std::vector<Described>& all) {
  return table_of<Rows>(all, &Described::name, &Described::summary);
}

using Text = const std::string&;

std::optional<SearchJob> job_of_worker;
std::vector<SymbolCount> unclear_symbols;  // of the file that was last opened

// Returns why the scene was refused, or else nothing. Only a question waits for its answer.
std::string try_to_open(Explorer& it, const std::function<Scene()>& make, bool is_link = false) {
  try {
    const Scene scene = make();
    if (it.open(scene) && (is_link || scene.question.empty())) {
      it.playback().seek_end();
    }
    return "";
  } catch (const UnclearSymbols& error) {
    unclear_symbols = error.symbols;
    return error.what();
  } catch (const std::bad_alloc&) {
    return "There is not enough memory for this maze.";
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::string open_file(Explorer& it, Text name, Text content, bool is_link) {
  unclear_symbols.clear();
  return try_to_open(it, [&] { return file_scene(name, content); }, is_link);
}

std::string open_grid(Explorer& it, Text name, Text content, const Strings& symbols,
                      const Strings& roles, bool terrain) {
  std::vector<SymbolCount> found;
  for (Text symbol : emscripten::vecFromJSArray<std::string>(symbols)) {
    found.push_back({symbol});
  }
  const auto chosen = emscripten::vecFromJSArray<std::string>(roles);
  return try_to_open(
      it, [&] { return file_scene(name, content, with_roles({}, found, chosen, terrain)); });
}

std::string open_new(Explorer& it, Text kind, int width, int height, Text seed, bool terrain) {
  return try_to_open(it, [&] {
    return generated_scene({.name = kind,
                            .size = {width, height},
                            .seed = parse_seed(seed),
                            .generator = {.terrain = terrain}});
  });
}

// A finger scrolls the page, unless it is on something that it can change.
std::string target_at(const Panes& panes, Position at) {
  const Target target = panes.target_at(at);
  if (target.is_heuristic || target.end) {
    return target.end ? "end" : "heuristic";
  }
  return target.cell && panes.playback.searches.problem.maze->contains(*target.cell) ? "cell" : "";
}

void bind_playback() {
  emscripten::class_<Playback>("Playback")
      .property("isPlaying", &Playback::is_playing)
      .property("speedText", &Playback::speed_text)
      .function("advance", &Playback::advance)
      .function("now", fn([](Playback& it) { return static_cast<double>(it.now()); }))
      .function("end", fn([](Playback& it) { return static_cast<double>(it.end()); }))
      .function("seek", fn([](Playback& it, double tick) { it.seek(static_cast<Tick>(tick)); }))
      .function("countsScans", fn([](Playback& it) { return it.unit() == TickUnit::scanned; }))
      .function("isSearching", fn([](Playback& it) { return it.searches.is_pending(); }));
}

void bind_panes() {
  emscripten::value_object<Position>("Position").field("x", &Position::x).field("y", &Position::y);
  emscripten::class_<Panes>("Panes")
      .property("width", &Panes::width)
      .property("height", &Panes::height)
      .property("em", &Panes::em)
      .property("name", &Panes::name)
      .property("question", &Panes::question)
      .property("caption", &Panes::caption)
      .function("heightFor", &Panes::height_for)
      .function("pan", &Panes::pan)
      .function("zoom", fn([](Panes& it, double factor, Position at) { it.zoom(factor, at); }))
      .function("text", fn([](Panes& it) { return Strings(val::array(it.text())); }))
      .function("targetAt", &target_at);
}

Explorer* make_explorer(const Host& given) {
  host = given;
  return new Explorer([] { return host.call<bool>("mayDiscard"); });
}

void paint_with(Explorer& it, const val& painter) {
  BrowserCanvas canvas(painter);
  it.paint(canvas);
}

void set_rules(Explorer& it, Text corners, Text cost) {
  it.set_rules({it.rules().moves, parse_word<Corners>(corners), parse_word<CostModel>(cost)});
}

Bytes take_job(Explorer& it) {
  job_of_worker = it.next_job();
  return to_bytes(job_of_worker ? job_bytes(*job_of_worker) : "");
}

void bind_explorer() {
  const emscripten::return_value_policy::reference by_reference;
  emscripten::class_<Explorer>("Explorer")
      .constructor(&make_explorer, emscripten::allow_raw_pointers())
      .function("panes", &Explorer::panes, by_reference)
      .function("playback", &Explorer::playback, by_reference)
      .function("paint", &paint_with)
      .function("run",
                fn([](Explorer& it, std::size_t action) { explorer_actions()[action].run(it); }))
      .function("openFile", &open_file)
      .function("openGrid", &open_grid)
      .function("openNew", &open_new)
      .function("openLesson", &Explorer::open_lesson)
      .function("lesson", fn([](Explorer& it) { return it.lesson() ? *it.lesson() + 1 : 0; }))
      .function("fileBytes", fn([](Explorer& it) { return to_bytes(scene_text(it.scene())); }))
      .function("setWords", &Explorer::set_words)
      .property("isUnsaved", &Explorer::is_unsaved)
      .function("markSaved", &Explorer::mark_saved)
      .function("solvers", fn([](Explorer& it) { return Strings(val::array(it.solvers())); }))
      .function("solverChoices", fn([](Explorer& it) { return choices(it.solver_choices()); }))
      .function("heuristics",
                fn([](Explorer& it, int i) { return choices(it.heuristic_choices(i)); }))
      .function("toggleSolver", &Explorer::toggle_solver)
      .function("setSolver", &Explorer::set_solver)
      .function("hasDiagonals", fn([](Explorer& it) { return it.rules().moves == Moves::eight; }))
      .function("corners", fn([](Explorer& it) { return std::string(word(it.rules().corners)); }))
      .function("cost", fn([](Explorer& it) { return std::string(word(it.rules().cost)); }))
      .function("setRules", &set_rules)
      .property("weight", &Explorer::weight)
      .property("canUndo", &Explorer::can_undo)
      .property("canRedo", &Explorer::can_redo)
      .function("press", fn([](Explorer& it, Position at) { it.press(at); }))
      .function("drag", &Explorer::drag)
      .function("release", &Explorer::release)
      .function("cancelPress", &Explorer::cancel_press)
      .function("takeJob", &take_job)
      .function("isJobCurrent",
                fn([](Explorer& it) { return it.is_current(job_of_worker.value()); }))
      .function("finishJob", fn([](Explorer& it, Text bytes) {
                  it.finish(job_of_worker.value(), search_from_bytes(bytes));
                }))
      .function("skipJob", fn([](Explorer& it, Text why) {
                  it.finish(job_of_worker.value(), {.skipped = why});
                }));
}

}  // namespace

double Type::width(std::string_view text) const {
  return host.call<double>("textWidth", std::string(text), size, bold);
}

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::register_type<Host>(
      "{mayDiscard(): boolean, textWidth(text: string, size: number, bold: boolean): number}");
  emscripten::register_type<Bytes>("Uint8Array<ArrayBuffer>");
  emscripten::register_type<Strings>("string[]");
  emscripten::register_type<Rows>("string[][]");
  emscripten::register_type<Choices>(
      "[solver: string, text: string, isChosen: boolean, isEnabled: boolean][]");
  bind_playback();
  bind_panes();
  bind_explorer();
  emscripten::function("actions", fn([] {
                         using Each = ExplorerAction;
                         return table_of<Rows>(explorer_actions(), &Each::id, &Each::label,
                                               &Each::keys);
                       }));
  emscripten::function("unclearSymbols", fn([] {
                         return table_of<Rows>(unclear_symbols, &SymbolCount::symbol,
                                               &SymbolCount::count);
                       }));
  emscripten::function("lessons", fn([] { return table_of<Rows>(lessons(), &Scene::name); }));
  emscripten::function("families", fn([] { return described(families()); }));
  emscripten::function("generators", fn([] { return described(generators()); }));
  emscripten::function("runJob", fn([](Text job) { return to_bytes(run_job_bytes(job)); }));
}

}  // namespace mazebench::viewer
