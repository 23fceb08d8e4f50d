// The explorer: all that it does, for any host. A host shows the controls, passes on what the user
// does, runs the long searches, and paints again after each call that is not const.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "viewer/explore/editor.hpp"
#include "viewer/explore/panes.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

// One item of a menu of solvers or of heuristics.
struct SolverChoice {
  std::string solver;
  std::string text;
  bool is_chosen = false;
  bool is_enabled = true;
};

// Throws for more solvers than there can be panes.
void require_room(const std::vector<std::string>& solvers);

class Explorer {
 public:
  // It opens at the preset `easy`. `may_discard` is asked before a drawing that is unsaved is lost.
  explicit Explorer(std::function<bool()> may_discard = {});

  // The scene. These return false if the user keeps a drawing, and change nothing if they throw.
  bool open(const Scene& scene);
  bool open_lesson(std::size_t index);  // in `lessons()`
  std::optional<std::size_t> lesson() const { return lesson_; }
  Scene scene() const;  // as it stands, for `scene_text`
  bool is_unsaved() const;
  void mark_saved();
  void set_words(std::string question, std::string caption);

  Rules rules() const { return rules_; }
  void set_rules(Rules rules);
  void toggle_diagonals();  // the cost follows the moves, unless the scene has a caption

  // One for each pane: from one to `most_panes`.
  const std::vector<std::string>& solvers() const { return solvers_; }
  std::vector<SolverChoice> solver_choices() const;  // the text is a summary
  void toggle_solver(const std::string& name);
  std::vector<SolverChoice> heuristic_choices(std::size_t pane) const;  // none but for an A*
  void set_solver(std::size_t pane, const std::string& name);
  void show_solver(const std::string& name);  // in the last pane, if there is no room for another
  // A solver in another process. Once it has a pane, it keeps that from scene to scene.
  void define_program(const std::string& name, SolverSource source) {
    programs_[name] = std::move(source);
  }
  void restart();

  Tool tool = Tool::wall;
  int weight = 5;  // what Tool::weight paints
  bool can_undo() const { return editor_.can_undo(); }
  bool can_redo() const { return editor_.can_redo(); }
  void undo() { restart_if(editor_.undo()); }
  void redo() { restart_if(editor_.redo()); }
  void clear() { restart_if(editor_.clear()); }

  // While it is playing, the host calls `advance` on it for each frame.
  Playback& playback() { return panes_.playback; }
  // A clicker's step: a whole wave, or from either end of a lesson to the one beside it.
  void step_wave(int direction);

  // The picture: its size, its height for a width, its text for a screen reader, zoom and pan.
  Panes& panes() { return panes_; }
  void paint(Canvas& canvas);

  // A press draws with the tool, or picks up the start or the goal. On the heuristic of an A*, the
  // host offers `heuristic_choices`.
  Target press(Position at);
  void drag(Position at);
  void release() { editor_.release(); }
  // Takes the stroke back, as when a second finger begins a pinch.
  void cancel_press() { restart_if(editor_.cancel()); }

  // Built-in solvers on a small maze are recorded at once. Whenever its worker is idle, the host
  // takes any other search from here, has `record_search` run, and hands the result back.
  std::optional<SearchJob> next_job();
  bool is_current(const SearchJob& job) const { return job.generation == generation_; }
  void finish(const SearchJob& job, RecordedSearch search);  // ignored unless it is current

 private:
  void restart_if(bool has_changed);
  bool sweeps(const std::string& name) const;
  bool is_shown(const Scene& scene) const;  // its problem and its rules are those of the panes
  bool is_caption_stale() const;

  Registry registry_ = builtin_solvers();
  std::function<bool()> may_discard_;
  Scene opened_{};     // as its file has it
  Scene captioned_{};  // as it was when the caption was written, opened or saved
  std::optional<std::size_t> lesson_;
  Editor editor_{Problem{}};
  Problem saved_problem_{};
  std::pair<std::string, std::string> saved_words_;
  Rules rules_;
  Corners corners_ = Corners::avoid;  // for when diagonals are turned on again
  std::vector<std::string> solvers_;
  std::map<std::string, SolverSource> programs_;
  // What a lesson's own rules and solvers replaced, to be put back after it.
  std::optional<std::pair<Rules, std::vector<std::string>>> before_lesson_;
  std::uint64_t generation_ = 0;
  std::vector<SearchJob> jobs_;  // that have not been taken
  Panes panes_;
  Tick followed_ = 0;  // the last that the cameras went to
  std::size_t held_pane_ = 0;
};

// Something that a key, a menu or a button does, alike in every host.
struct ExplorerAction {
  std::string_view id;
  std::string_view menu;  // "Edit", "Play", "Zoom", "Lessons", or "" for those with other controls
  std::string_view label;
  std::string_view keys;  // as in "Ctrl+Shift+Z; Ctrl+Y", "Right", "PgDown", "Space", "Del" or "+"
  void (*run)(Explorer&);
};

std::span<const ExplorerAction> explorer_actions();

}  // namespace mazebench::viewer
