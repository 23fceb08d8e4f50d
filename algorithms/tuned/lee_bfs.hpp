// Lee's wave driven by a queue, which is breadth-first search: the cells of the next wave are
// written down as they are marked, so nothing has to look for them.
#pragma once

#include <mazebench/answer.hpp>

#include <cstddef>
#include <cstdint>

#include "algorithms/lee_walk_back.hpp"
#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"
#include "algorithms/tuned/wave_queue.hpp"

namespace mazebench::algorithms {

class LeeBfs {
 public:
  static PaddedGrid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  // The loop is compiled apart for 4 and 8 moves, so that the first keeps its values in registers.
  Answer search(const PaddedGrid& grid, Cell start, Cell goal, auto& observer) {
    return grid.has_diagonals() ? flood<true>(grid, start, goal, observer)
                                : flood<false>(grid, start, goal, observer);
  }

  Answer search(const auto& graph, Cell start, Cell goal, auto& observer) {
    return flood<false>(graph, start, goal, observer);
  }

 private:
  template <bool diagonals>
  Answer flood(const auto& graph, Cell start, Cell goal, auto& observer) {
    WaveQueue queue(buffers_, graph, graph.node(start));
    RunningCounts counts{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, 0}, counts);

    const Node target = graph.node(goal);
    std::uint32_t wave = 1;
    for (; !queue.is_marked(target); ++wave) {
      if (queue.size() == 0 || observer.stopped()) {
        return {{}, counts};
      }
      observer.wave_begun(wave, counts);
      for (std::size_t left = queue.size(); left > 0; --left) {
        const Node node = queue.pop(wave);
        ++counts.scanned;
        ++counts.expanded;
        observer.cell_expanded(graph.cell(node), counts);
        for (const Node next : queue.push_unmarked_neighbours<diagonals>(graph, node)) {
          ++counts.generated;
          observer.cell_opened({graph.cell(next), graph.cell(node), 1.0 * wave, 0}, counts);
        }
      }
      // The same sum as above. With nobody watching, it lets the compiler drop the innermost loop.
      counts.generated = counts.expanded + queue.size();
      counts.note_open(queue.size());
    }

    while (queue.size() > 0) {
      queue.pop(wave);  // the goal's wave is not expanded, but the walk back reads its numbers
    }
    const auto has_mark = [&](Node node, std::uint32_t mark) {
      return queue.is_in_wave(node, mark);
    };
    return {walk_back(graph, target, wave, has_mark, counts, observer), counts};
  }

  WaveQueue::Buffers buffers_;
};

}  // namespace mazebench::algorithms
