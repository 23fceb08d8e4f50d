// Lee's wave on a graph that is not a grid: the fewest stops across a small railway.
#include <mazebench/graph.hpp>

#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

int main() {
  using Node = mazebench::Graph::Node;
  mazebench::Graph railway;
  std::vector<std::string> names;
  const auto station = [&](const std::string& name) {
    names.push_back(name);
    return railway.add_node();
  };
  const Node harbour = station("Harbour");
  const Node centre = station("Centre");
  const Node park = station("Park");
  const Node school = station("School");
  const Node airport = station("Airport");
  railway.connect(harbour, centre);
  railway.connect(centre, airport);
  railway.connect(harbour, park);
  railway.connect(park, school);
  railway.connect(school, airport);

  railway.set_enabled(centre, false);  // closed for repairs
  for (const Node stop : mazebench::lee_bfs(railway, harbour, airport).path) {
    std::cout << names[static_cast<std::size_t>(stop)] << '\n';
  }
}
