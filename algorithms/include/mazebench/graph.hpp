// Lee's two solvers on a general graph, such as a circuit or a road map.
#pragma once

#include <mazebench/answer.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazebench {

// An undirected graph. A path never enters a node that is not enabled.
// Each member throws std::out_of_range for a node that is not in the graph.
class Graph {
 public:
  enum class Node : std::uint32_t {};  // NOLINT(performance-enum-size): an id, numbered from 0

  Node add_node();
  void connect(Node a, Node b);
  void set_enabled(Node node, bool enabled) { entry(node).enabled = enabled; }

  std::size_t size() const { return entries_.size(); }
  bool is_enabled(Node node) const { return entry(node).enabled; }
  std::span<const Node> neighbours(Node node) const { return entry(node).neighbours; }

 private:
  struct Entry {
    std::vector<Node> neighbours;
    bool enabled = true;
  };

  Entry& entry(Node node) { return entries_.at(static_cast<std::size_t>(node)); }
  const Entry& entry(Node node) const { return entries_.at(static_cast<std::size_t>(node)); }

  std::vector<Entry> entries_;
};

struct GraphAnswer {
  std::vector<Graph::Node> path;  // with the fewest edges; empty where there is none
  Counts counts;
};

GraphAnswer lee_naive(const Graph& graph, Graph::Node start, Graph::Node goal);
GraphAnswer lee_bfs(const Graph& graph, Graph::Node start, Graph::Node goal);

}  // namespace mazebench
