#include "viewer/explore/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/run/solver_choice.hpp"

namespace mazebench::viewer {
namespace {

// Up to here, even a solver that scans every cell for each wave takes about as long as a frame.
constexpr std::size_t most_cells_at_once = std::size_t{64} * 64;

bool has(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

void require_room(const std::vector<std::string>& solvers) {
  if (solvers.size() > most_panes) {
    throw harness::InputError(
        "the explorer has room for {} solvers, not {}; choose some with --solver", most_panes,
        solvers.size());
  }
}

Explorer::Explorer(std::function<bool()> may_discard) : may_discard_(std::move(may_discard)) {
  open(preset_scene("easy"));
}

bool Explorer::open(const Scene& scene) {
  require_room(scene.solvers);
  if (is_unsaved() && may_discard_ && !may_discard_()) {
    return false;
  }
  std::erase(solvers_, answer_name(opened_));
  const std::vector<std::string> before = solvers_;
  if (const auto replaced = std::exchange(before_lesson_, std::nullopt)) {
    rules_ = replaced->first;
    solvers_ = replaced->second;
  }
  if (!scene.caption.empty()) {
    before_lesson_.emplace(rules_, solvers_);
  }
  rules_ = scene.rules.value_or(rules_);
  solvers_ = scene.solvers.empty() ? solvers_ : scene.solvers;
  if (solvers_.empty()) {
    for (const Solver* solver : harness::choose_solvers(registry_, {}, rules_)) {
      solvers_.push_back(solver->name);
    }
  }
  // A saved answer comes and goes with its maze. A program keeps its pane, where there is room.
  if (scene.answer) {
    solvers_.insert(solvers_.begin(), answer_name(scene));
  }
  for (const std::string& name : before) {
    if (programs_.contains(name) && !has(solvers_, name)) {
      solvers_.push_back(name);
    }
  }
  solvers_.resize(std::min(solvers_.size(), most_panes));

  opened_ = scene.original ? *scene.original : scene;
  lesson_.reset();
  editor_ = Editor(scene.problem);
  panes_.name = scene.name;
  panes_.question = scene.question;
  panes_.caption = scene.caption;
  panes_.cameras = {};
  // Solvers that all sweep are best seen on the clock that shows their sweeps.
  playback().set_unit(
      std::ranges::all_of(solvers_, [this](const auto& name) { return sweeps(name); })
          ? TickUnit::scanned
          : TickUnit::expansions);
  playback().seek(0);
  mark_saved();
  captioned_ = opened_;
  captioned_.rules = opened_.rules.value_or(rules_);
  restart();
  return true;
}

bool Explorer::open_lesson(std::size_t index) {
  const bool is_open = index < lessons().size() && open(lessons()[index]);
  lesson_ = is_open ? index : lesson_;
  return is_open;
}

// A file never names a program.
Scene Explorer::scene() const {
  Scene scene{panes_.name, editor_.problem(), rules_, solvers_, panes_.caption, panes_.question};
  std::erase_if(scene.solvers,
                [this](const std::string& name) { return programs_.contains(name); });
  if (std::erase(scene.solvers, answer_name(opened_)) > 0 && is_shown(opened_)) {
    scene.answer = opened_.answer;
  } else if (opened_.answer && scene.caption == opened_.caption) {
    scene.caption.clear();  // it was about that answer
  }
  return scene;
}

bool Explorer::is_unsaved() const {
  return !is_same(editor_.problem(), saved_problem_) ||
         saved_words_ != std::pair(panes_.question, panes_.caption);
}

void Explorer::mark_saved() {
  set_words(panes_.question, panes_.caption);
  saved_problem_ = editor_.problem();
  saved_words_ = {panes_.question, panes_.caption};
}

void Explorer::set_words(std::string question, std::string caption) {
  panes_.question = std::move(question);
  panes_.caption = std::move(caption);
  panes_.is_caption_stale = false;
  captioned_ = scene();
}

// More panes leave a caption true.
bool Explorer::is_caption_stale() const {
  const auto has_pane = [this](const std::string& name) { return has(solvers_, name); };
  return !panes_.caption.empty() &&
         (!is_shown(captioned_) || !std::ranges::all_of(captioned_.solvers, has_pane) ||
          (captioned_.answer && !has_pane(answer_name(captioned_))));
}

bool Explorer::is_shown(const Scene& scene) const {
  return is_same(editor_.problem(), scene.problem) && rules_ == scene.rules.value_or(Rules{});
}

bool Explorer::sweeps(const std::string& name) const {
  const Solver* const solver = registry_.find(name);
  return solver != nullptr && solver->scans_every_cell;
}

void Explorer::set_rules(Rules rules) {
  rules_ = harness::RulesChoice::of(rules).resolve();
  restart();
}

void Explorer::toggle_diagonals() {
  const bool had_them = rules_.moves == Moves::eight;
  corners_ = had_them ? rules_.corners : corners_;
  set_rules(harness::RulesChoice{had_them ? Moves::four : Moves::eight, corners_,
                                 panes_.caption.empty() ? std::nullopt : std::optional(rules_.cost)}
                .resolve());
}

// A variant of A* is listed only while it has a pane.
std::vector<SolverChoice> Explorer::solver_choices() const {
  std::vector<SolverChoice> choices;
  const auto offer = [&](const std::string& name) {
    const Solver* const solver = programs_.contains(name) ? nullptr : registry_.find(name);
    const bool is_chosen = has(solvers_, name);
    if (!name.empty() && std::ranges::count(choices, name, &SolverChoice::solver) == 0) {
      choices.push_back({name, solver == nullptr ? "" : solver->summary, is_chosen,
                         is_chosen ? solvers_.size() > 1 : solvers_.size() < most_panes});
    }
  };
  std::ranges::for_each(registry_.solvers(), offer, &Solver::name);
  for (const auto& [name, source] : programs_) {
    offer(name);
  }
  offer(answer_name(opened_));
  std::ranges::for_each(solvers_, offer);
  return choices;
}

void Explorer::toggle_solver(const std::string& name) {
  if (!has(solvers_, name) && solvers_.size() < most_panes) {
    solvers_.push_back(name);
  } else if (std::ranges::count(solvers_, name) < std::ssize(solvers_)) {
    std::erase(solvers_, name);
  }
  restart();
}

std::vector<SolverChoice> Explorer::heuristic_choices(std::size_t pane) const {
  std::vector<SolverChoice> choices;
  if (const auto now = panes_.playback.searches.panes.at(pane).astar) {
    for (const auto& [name, heuristic] : algorithms::heuristics) {
      choices.push_back(
          {algorithms::astar_name({heuristic, now->hundredths}),
           fmt::format("{}{}", name, is_admissible(heuristic, rules_) ? "" : " (not admissible)"),
           heuristic == now->heuristic_under(rules_)});
    }
    algorithms::AStarSettings weighted = *now;
    for (const int hundredths : {100, 120, 150, 200, 300, 500, 1000}) {
      weighted.hundredths = hundredths;
      choices.push_back({algorithms::astar_name(weighted),
                         fmt::format("weight {:g}", weighted.weight()), weighted == *now});
    }
  }
  return choices;
}

void Explorer::set_solver(std::size_t pane, const std::string& name) {
  solvers_.at(pane) = name;
  restart();
}

void Explorer::show_solver(const std::string& name) {
  std::erase(solvers_, name);
  solvers_.resize(std::min(solvers_.size(), most_panes - 1));
  toggle_solver(name);
}

void Explorer::restart() {
  ++generation_;
  jobs_.clear();
  const Problem& problem = editor_.problem();
  Searches searches{problem, rules_};
  for (const std::string& name : solvers_) {
    SearchJob job{problem, rules_, name, {}, searches.panes.size(), generation_};
    PaneSearch& pane = searches.panes.emplace_back(PaneSearch{{}, name});
    RecordedSearch& result = pane;
    if (programs_.contains(name)) {
      job.source = programs_[name];
      jobs_.push_back(job);
    } else if (name == answer_name(opened_)) {
      result.skipped = "This answer is for the maze and the rules as they were saved.";
      result = is_shown(opened_) ? record_answer(*opened_.answer, problem, rules_) : result;
    } else {
      job.source = [registry = registry_, name](Rules /*rules*/) { return registry.at(name); };
      pane.astar =
          registry_.find(name) == nullptr ? std::nullopt : algorithms::astar_settings(name);
      if (problem.maze->size().cells() <= most_cells_at_once) {
        result = record_search(job);
      } else {  // the quick ones go first
        jobs_.insert(sweeps(name) ? jobs_.end() : jobs_.begin(), job);
      }
    }
  }
  playback().restart(std::move(searches));
  followed_ = playback().now();  // the view must not move under a stroke
  panes_.is_caption_stale = is_caption_stale();
}

void Explorer::restart_if(bool has_changed) {
  if (has_changed) {
    restart();
  }
}

std::optional<SearchJob> Explorer::next_job() {
  if (jobs_.empty()) {
    return std::nullopt;
  }
  SearchJob job = std::move(jobs_.front());
  jobs_.erase(jobs_.begin());
  return job;
}

void Explorer::finish(const SearchJob& job, RecordedSearch search) {
  if (is_current(job)) {
    static_cast<RecordedSearch&>(playback().searches.panes.at(job.pane)) = std::move(search);
    followed_ = playback().now();
  }
}

void Explorer::step_wave(int direction) {
  if (!lesson_ || playback().now() != (direction > 0 ? playback().end() : 0)) {
    playback().step_wave(direction);
  } else if (direction > 0) {
    open_lesson(*lesson_ + 1);
  } else if (*lesson_ > 0 && open_lesson(*lesson_ - 1)) {
    playback().seek_end();
  }
}

void Explorer::paint(Canvas& canvas) {
  if (std::exchange(followed_, playback().now()) != playback().now()) {
    panes_.follow();
  }
  panes_.paint(canvas);
}

Target Explorer::press(Position at) {
  const Target target = panes_.target_at(at);
  held_pane_ = target.pane;
  const Problem problem = editor_.problem();
  if (target.end) {
    editor_.press(target.end == problem.start ? Tool::start : Tool::goal, *target.end);
  } else if (target.cell) {
    restart_if(editor_.press(tool, *target.cell, weight));
  }
  return target;
}

// Not beyond the pane, where a zoomed maze has cells that cannot be seen.
void Explorer::drag(Position at) {
  if (held_pane_ < solvers_.size()) {
    const Placement pane = panes_.layout()[held_pane_].maze;
    restart_if(editor_.drag(pane.cell_at({std::clamp(at.x, pane.room.x, pane.room.right() - 1),
                                          std::clamp(at.y, pane.room.y, pane.room.bottom() - 1)})));
  }
}

}  // namespace mazebench::viewer
