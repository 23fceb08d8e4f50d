// A compressed sparse row graph of the free cells, 32-bit ids, whole-number costs with ties towards
// the goal, buffers kept between queries with only the touched vertices reset, a flat queue, and
// no exception to end a search.
#include "benchmarks/solvers/boost_solvers.hpp"

#include <algorithm>
#include <array>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/detail/d_ary_heap.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "algorithms/moves.hpp"
#include "harness/verify/legal_moves.hpp"

// A byte, in a type that the compiler need not fear as an alias of everything else.
enum class VertexColour : std::uint8_t { white, gray, black };

template <>
struct boost::color_traits<VertexColour> {
  static VertexColour white() { return VertexColour::white; }
  static VertexColour gray() { return VertexColour::gray; }
  static VertexColour black() { return VertexColour::black; }
};

namespace mazebench::benchmarks {
namespace {

using algorithms::ScaledCost;
using Vertex = std::uint32_t;
using Csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, std::uint32_t>;
using Edge = Csr::edge_descriptor;

// A cost is shifted left, and the freed bits of f hold the moves to the goal on an empty grid, so
// one integer comparison also breaks the tie.
constexpr unsigned tie_bits = 14;
constexpr std::size_t most_cells = std::size_t{1} << 20U;  // summed by weight, so that it fits

struct CsrMaze {
  const Maze* maze;
  algorithms::MoveCosts costs;
  std::vector<Vertex> vertex_of{};
  std::vector<Cell> cell_of{};
  // For each edge, a byte in place of its weight: whether it is diagonal, plus twice the terrain.
  std::vector<std::uint8_t> kind_of{};
  std::array<ScaledCost, 2 * max_weight + 2> weight_of_kind{};
  Csr graph{};

  Vertex vertex(Cell cell) const { return vertex_of[maze->index(cell)]; }
};

// What both searches need: the graph, a colour and a parent for each vertex, and the path.
class BoostSearch {
 public:
  static CsrMaze prepare(const Maze& maze, Rules rules) {
    const harness::LegalMoves moves(maze, rules);
    CsrMaze result{&maze, algorithms::MoveCosts(rules), std::vector<Vertex>(moves.cells())};
    std::size_t load = 0;
    for (std::size_t cell = 0; cell < moves.cells(); ++cell) {
      if (maze.is_free(moves.cell(cell))) {
        result.vertex_of[cell] = static_cast<Vertex>(result.cell_of.size());
        result.cell_of.push_back(moves.cell(cell));
        load += maze.weight(moves.cell(cell));
      }
    }
    if (load > most_cells) {
      throw std::length_error("the Boost solvers take free cells that weigh up to 2^20 in all");
    }
    for (std::size_t kind = 0; kind < result.weight_of_kind.size(); ++kind) {
      const ScaledCost usual = kind % 2 == 1 ? result.costs.diagonal : result.costs.straight;
      result.weight_of_kind[kind] = kind / 2 * usual << tie_bits;
    }
    std::vector<std::pair<Vertex, Vertex>> edges;
    for (std::size_t cell = 0; cell < moves.cells(); ++cell) {
      moves.for_each(cell, [&](std::size_t to, bool is_diagonal) {
        edges.emplace_back(result.vertex_of[cell], result.vertex_of[to]);
        result.kind_of.push_back(
            static_cast<std::uint8_t>(2 * maze.weight(moves.cell(to)) + (is_diagonal ? 1 : 0)));
      });
    }
    result.graph = Csr(boost::edges_are_sorted, edges.begin(), edges.end(),
                       static_cast<Vertex>(result.cell_of.size()));
    return result;
  }

 protected:
  void fit(const CsrMaze& maze) {
    if (colours.size() < maze.cell_of.size()) {
      colours.resize(maze.cell_of.size(), VertexColour::white);
      parents.resize(maze.cell_of.size());
      touched.resize(maze.cell_of.size());
    }
  }

  Path path(const CsrMaze& maze, Vertex source, Vertex target) {
    if (colours[target] == VertexColour::white) {
      return {};
    }
    backwards_.assign(1, maze.cell_of[target]);
    for (Vertex vertex = target; vertex != source; vertex = parents[vertex]) {
      backwards_.push_back(maze.cell_of[parents[vertex]]);
    }
    return {backwards_.rbegin(), backwards_.rend()};
  }

  std::vector<VertexColour> colours;
  std::vector<Vertex> parents;
  std::vector<Vertex> touched;

 private:
  Path backwards_;
};

class BoostBfs : public BoostSearch {
 public:
  Answer search(const CsrMaze& maze, Cell start, Cell goal) {
    fit(maze);
    const Vertex source = maze.vertex(start);
    const Vertex target = maze.vertex(goal);
    Queue queue{touched.data(), touched.data(), &colours[target]};
    boost::breadth_first_visit(
        maze.graph, source, queue,
        boost::make_bfs_visitor(boost::record_predecessors(parents.data(), boost::on_tree_edge())),
        colours.data());
    Answer answer{path(maze, source, target), {.expanded = queue.head - touched.data()}};
    std::for_each(touched.data(), queue.tail,
                  [&](Vertex vertex) { colours[vertex] = VertexColour::white; });
    return answer;
  }

 private:
  // It looks empty as soon as the goal is found.
  struct Queue {
    Vertex* head;
    Vertex* tail;
    const VertexColour* goal;

    void push(Vertex vertex) { *tail++ = vertex; }
    void pop() { ++head; }
    Vertex top() const { return *head; }
    bool empty() const { return head == tail || *goal != VertexColour::white; }
  };
};

class BoostAStar : public BoostSearch {
 public:
  Answer search(const CsrMaze& maze, Cell start, Cell goal) {
    fit(maze);
    if (g_.size() < colours.size()) {
      g_.resize(colours.size(), infinity);
      f_.resize(colours.size());
      heap_index_.resize(colours.size());
    }
    const Vertex source = maze.vertex(start);
    const Vertex target = maze.vertex(goal);
    const auto heuristic = [cells = maze.cell_of.data(), costs = maze.costs, goal](Vertex vertex) {
      const Cell cell = cells[vertex];
      return costs.on_empty_grid(cell, goal) << tie_bits |
             std::max(std::abs(cell.x - goal.x), std::abs(cell.y - goal.y));
    };
    const auto weight = boost::make_function_property_map<Edge>(
        [kinds = maze.kind_of.data(), costs = maze.weight_of_kind.data()](Edge edge) {
          return costs[kinds[edge.idx]];
        });

    g_[source] = 0;
    f_[source] = heuristic(source);
    BoostHeap open{{f_.data(), heap_index_.data()}, target, touched.data()};
    // `astar_search_no_init` would allocate the heap's index for every query.
    boost::detail::astar_bfs_visitor visitor(
        heuristic, boost::default_astar_visitor(), open, parents.data(), f_.data(), g_.data(),
        weight, colours.data(), std::plus<>(), std::less<>(), ScaledCost{0});
    boost::breadth_first_visit(maze.graph, source, open, visitor, colours.data());

    Answer answer{path(maze, source, target), {.expanded = open.pops}};
    std::for_each(touched.data(), open.touched_end, [&](Vertex vertex) {
      colours[vertex] = VertexColour::white;
      g_[vertex] = infinity;
    });
    return answer;
  }

 private:
  static constexpr ScaledCost infinity = std::numeric_limits<ScaledCost>::max();

  // Boost's own heap, which looks empty once the goal is on top.
  struct BoostHeap {
    boost::d_ary_heap_indirect<Vertex, 4, std::size_t*, ScaledCost*, std::less<>> heap;
    Vertex goal;
    Vertex* touched_end;
    std::uint64_t pops = 0;

    void push(Vertex vertex) {
      *touched_end++ = vertex;
      heap.push(vertex);
    }
    void update(Vertex vertex) { heap.update(vertex); }
    void pop() {
      ++pops;
      heap.pop();
    }
    Vertex top() const { return heap.top(); }
    bool empty() const { return heap.empty() || heap.top() == goal; }
  };

  std::vector<ScaledCost> g_;
  std::vector<ScaledCost> f_;
  std::vector<std::size_t> heap_index_;
};

}  // namespace

void add_boost_solvers(Registry& registry) {
  registry.add<BoostBfs>(
      {"boost-bfs", "Boost.Graph's breadth-first search", Promise::fewest_moves});
  registry.add<BoostAStar>(
      {.name = "boost-astar", .summary = "Boost.Graph's A*", .terrain = TerrainUse::reads});
}

}  // namespace mazebench::benchmarks
