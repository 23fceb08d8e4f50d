// What the tests of the explorer share.
#pragma once

#include <string>
#include <vector>

#include "viewer/explore/explorer.hpp"
#include "viewer/explore/narration.hpp"

namespace mazebench::viewer {

inline Problem drawn(std::string_view tiles) {
  return file_scene("maze", tiles).problem;
}

inline std::string maze_text(const Problem& problem) {
  return scene_text({"", problem});
}

inline void run_jobs(Explorer& explorer) {
  while (const std::optional<SearchJob> job = explorer.next_job()) {
    explorer.finish(*job, record_search(*job));
  }
}

inline Explorer explorer_of(const Scene& scene) {
  Explorer explorer;
  explorer.open(scene);
  run_jobs(explorer);
  return explorer;
}

inline Searches searches_of(const Scene& scene) {
  return explorer_of(scene).playback().searches;
}

inline Searches searches_on(const Problem& problem, Rules rules,
                            const std::vector<std::string>& solvers) {
  return searches_of({"", problem, rules, solvers});
}

// A remark that is red ends in "!".
inline std::vector<std::string> said(const Searches& searches, std::size_t pane) {
  std::vector<std::string> lines;
  for (const Remark& remark : result_of(searches.panes[pane])) {
    lines.push_back(remark.text + (remark.emphasis == Emphasis::worse ? "!" : ""));
  }
  return lines;
}

}  // namespace mazebench::viewer
