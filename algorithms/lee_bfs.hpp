// Lee's wave driven by a queue, which is breadth-first search: the cells of the next wave are
// written down as they are marked, so nothing has to look for them.
#pragma once

#include <mazebench/answer.hpp>

#include <cstddef>
#include <cstdint>

#include "algorithms/grid.hpp"
#include "algorithms/lee_walk_back.hpp"
#include "algorithms/tally.hpp"
#include "algorithms/wave_queue.hpp"

namespace mazebench::algorithms {

class LeeBfs {
 public:
  static Grid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Answer search(const auto& graph, Cell start, Cell goal, auto& observer) {
    queue_.reset(graph.node_count());
    queue_.push_if_unmarked(graph.node(start), 1);
    Tally tally{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, 0}, tally);

    const Node target = graph.node(goal);
    for (std::uint32_t wave = 1; queue_.size() > 0 && queue_.mark(target) == 0; ++wave) {
      if (observer.stopped()) {
        return {{}, tally};
      }
      observer.wave_begun(wave, tally);
      for (std::size_t left = queue_.size(); left > 0; --left) {
        const Node node = queue_.pop();
        ++tally.scanned;
        ++tally.expanded;
        observer.cell_expanded(graph.cell(node), tally);
        graph.for_each_neighbour(node, [&](Node next) {
          const bool marked = queue_.push_if_unmarked(next, wave + 1);
          tally.generated += static_cast<std::uint64_t>(marked);
          if (marked) {
            observer.cell_opened({graph.cell(next), graph.cell(node), 1.0 * wave, 0}, tally);
          }
        });
      }
      tally.note_open(queue_.size());
    }
    const auto mark = [this](Node node) { return queue_.mark(node); };
    return {walk_back(graph, target, mark, tally, observer), tally};
  }

 private:
  WaveQueue queue_;
};

}  // namespace mazebench::algorithms
