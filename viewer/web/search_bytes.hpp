// Carries a search to a Web Worker, and its recording back. Both sides are the same program, so
// values go as their bytes.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "viewer/explore/scene.hpp"
#include "viewer/explore/searches.hpp"

namespace mazebench::viewer {

struct BytesOut {
  std::string bytes;

  template <class Value>
  void operator()(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {  // a string or a vector
      (*this)(value.size());
      bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    }
  }
};

struct BytesIn {
  std::string_view bytes;

  void take(void* target, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(target), size));
  }
  template <class Value>
  void operator()(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      take(&value, sizeof value);
    } else {
      std::size_t size = 0;
      (*this)(size);
      value.resize(size);
      take(value.data(), size * sizeof value[0]);
    }
  }
};

// The bindings name every member, so one that is added and not carried does not compile.
void carry(auto& stream, auto& search, auto& recording) {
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
  BytesOut out;
  carry(out, search, search.recording ? *search.recording : none);
  return std::move(out.bytes);
}

inline RecordedSearch search_from_bytes(std::string_view bytes) {
  RecordedSearch search;
  const auto recording = std::make_shared<Recording>();
  BytesIn in{bytes};
  carry(in, search, *recording);
  search.recording = recording->cells[0].empty() ? nullptr : recording;
  return search;
}

}  // namespace mazebench::viewer
