#include <mazebench/graph.hpp>

#include "algorithms/lee_naive.hpp"
#include "algorithms/tuned/lee_bfs.hpp"

namespace mazebench {
namespace {

// Gives a Graph the shape that Lee's solvers ask for: node n is cell (n, 0) of a single row.
class GraphAsRow {
 public:
  using Node = algorithms::Node;

  explicit GraphAsRow(const Graph& graph) : graph_(&graph) {}

  std::size_t node_count() const { return graph_->size(); }
  static Node node(Cell cell) { return static_cast<Node>(cell.x); }
  static Cell cell(Node node) { return {static_cast<int>(node), 0}; }

  void for_each_node(auto visit) const {
    for (std::size_t node = 0; node < node_count(); ++node) {
      visit(static_cast<Node>(node));
    }
  }

  void for_each_neighbour(Node node, auto visit) const {
    for (const Graph::Node next : graph_->neighbours(static_cast<Graph::Node>(node))) {
      if (graph_->is_enabled(next)) {
        visit(static_cast<Node>(next));
      }
    }
  }

 private:
  const Graph* graph_;
};

template <class Lee>
GraphAnswer search(const Graph& graph, Graph::Node start, Graph::Node goal) {
  const bool goal_enabled = graph.is_enabled(goal);
  if (!graph.is_enabled(start) || !goal_enabled) {
    return {{}, algorithms::RunningCounts{}};
  }
  NoObserver nobody;
  const Answer answer = Lee{}.search(GraphAsRow(graph), {static_cast<int>(start), 0},
                                     {static_cast<int>(goal), 0}, nobody);
  GraphAnswer result{{}, answer.counts};
  for (const Cell cell : answer.path) {
    result.path.push_back(static_cast<Graph::Node>(cell.x));
  }
  return result;
}

}  // namespace

Graph::Node Graph::add_node() {
  entries_.emplace_back();
  return static_cast<Node>(entries_.size() - 1);
}

void Graph::connect(Node a, Node b) {
  Entry& other = entry(b);
  entry(a).neighbours.push_back(b);
  other.neighbours.push_back(a);
}

GraphAnswer lee_naive(const Graph& graph, Graph::Node start, Graph::Node goal) {
  return search<algorithms::LeeNaive>(graph, start, goal);
}

GraphAnswer lee_bfs(const Graph& graph, Graph::Node start, Graph::Node goal) {
  return search<algorithms::LeeBfs>(graph, start, goal);
}

}  // namespace mazebench
