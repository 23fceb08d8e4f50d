// Carries a search to a Web Worker, and its recording back.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "harness/text/message.hpp"
#include "viewer/explore/scene.hpp"
#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {

// The bindings name every member, so one that is added and not carried does not compile.
void carry(const auto& stream, auto& search, auto& recording) {
  auto& [pointer, promise, length, best, wrong_step, skipped, fault, errors] = search;
  auto& [order, sweeps, is_detailed, takes_goal, scanned, meeting, openings, expansions, cells,
         path_steps, waves] = recording;
  [&](auto&... values) { (stream(values), ...); }(
      promise, length, best, wrong_step, skipped, fault, errors, order, sweeps, is_detailed,
      takes_goal, scanned, meeting, openings, expansions, cells[0], cells[1], path_steps, waves);
}

// The job's solver is a built-in one.
inline std::string job_bytes(const SearchJob& job) {
  return scene_text({"", job.problem, job.rules, {job.solver}});
}

inline std::string run_job_bytes(std::string_view bytes) {
  const Scene scene = file_scene("job", bytes);
  const std::string& name = scene.solvers.at(0);
  const RecordedSearch search =
      record_search({scene.problem, *scene.rules, name,
                     [&](Rules /*rules*/) { return builtin_solvers().at(name); }});
  const Recording none;
  harness::Message out;
  carry([&](const auto& value) { out.put(value); }, search,
        search.recording ? *search.recording : none);
  return std::move(out.bytes);
}

inline RecordedSearch search_from_bytes(std::string_view bytes) {
  RecordedSearch search;
  const auto recording = std::make_shared<Recording>();
  harness::Message in{std::string(bytes)};
  carry([&]<class Value>(Value& value) { value = in.take<Value>(); }, search, *recording);
  search.recording = recording->cells[0].empty() ? nullptr : recording;
  return search;
}

}  // namespace mazebench::viewer
