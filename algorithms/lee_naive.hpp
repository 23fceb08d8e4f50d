// Lee's wave as first taught: to find the cells of a wave, look at every cell of the maze.
#pragma once

#include <mazebench/answer.hpp>

#include <cstdint>
#include <vector>

#include "algorithms/lee_walk_back.hpp"
#include "algorithms/padded_grid.hpp"
#include "algorithms/running_counts.hpp"

namespace mazebench::algorithms {

class LeeNaive {
 public:
  static PaddedGrid prepare(const Maze& maze, Rules rules) { return {maze, rules}; }

  Answer search(const auto& graph, Cell start, Cell goal, auto& observer) {
    marks_.assign(graph.node_count(), 0);
    const auto mark = [marks = marks_.data()](Node node) -> std::uint32_t& {
      return marks[index(node)];
    };

    mark(graph.node(start)) = 1;
    RunningCounts counts{.generated = 1, .peak_open = 1};
    observer.cell_opened({start, start, 0, 0}, counts);

    std::uint64_t marked = 1;
    for (std::uint32_t wave = 1; marked > 0 && mark(graph.node(goal)) == 0; ++wave) {
      if (observer.stopped()) {
        return {{}, counts};
      }
      observer.wave_begun(wave, counts);
      marked = 0;
      graph.for_each_node([&](Node node) {
        ++counts.scanned;
        if (mark(node) != wave) [[likely]] {
          return;
        }
        ++counts.expanded;
        observer.cell_expanded(graph.cell(node), counts);
        graph.for_each_neighbour(node, [&](Node next) {
          if (mark(next) == 0) {
            mark(next) = wave + 1;
            ++marked;
            ++counts.generated;
            observer.cell_opened({graph.cell(next), graph.cell(node), 1.0 * wave, 0}, counts);
          }
        });
      });
      counts.note_open(marked);
    }
    const auto has_mark = [&](Node node, std::uint32_t wave) { return mark(node) == wave; };
    return {walk_back(graph, graph.node(goal), mark(graph.node(goal)), has_mark, counts, observer),
            counts};
  }

 private:
  std::vector<std::uint32_t> marks_;
};

}  // namespace mazebench::algorithms
