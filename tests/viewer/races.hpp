// What the tests of the explorer share.
#pragma once

#include <string>
#include <vector>

#include "viewer/explore/narration.hpp"
#include "viewer/explore/scene.hpp"

namespace mazebench::viewer {

inline Problem drawn(std::string_view tiles) {
  return file_scene("maze", tiles).problem;
}

inline std::string maze_text(const Problem& problem) {
  return scene_text({"", problem});
}

inline Race race_on(const Problem& problem, Rules rules, const std::vector<std::string>& solvers,
                    const Roster& roster = Roster(builtin_solvers())) {
  Recorder recorder;
  recorder.start(problem, rules, roster, solvers);
  return recorder.finished_race();
}

inline Race race_of(const Scene& scene) {
  return race_on(scene.problem, *scene.rules, scene.solvers);
}

// A finding that is red ends in "!".
inline std::vector<std::string> said(const Race& race, std::size_t lane) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings(race.lanes[lane], race)) {
    lines.push_back(finding.text + (finding.mark == Mark::worse ? "!" : ""));
  }
  return lines;
}

}  // namespace mazebench::viewer
