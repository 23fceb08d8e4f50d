// Union-find over the numbers from 0 up, for generators that must not close a loop.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace mazebench::generation {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : links_(count, -1) {}

  int find(int item) {
    while (links_[item] >= 0) {
      const int parent = links_[item];
      if (links_[parent] >= 0) {
        links_[item] = links_[parent];
      }
      item = links_[item];
    }
    return item;
  }

  // Returns false if the two were in one set already.
  bool unite(int a, int b) {
    int larger = find(a);
    int smaller = find(b);
    if (larger == smaller) {
      return false;
    }
    if (links_[larger] > links_[smaller]) {
      std::swap(larger, smaller);
    }
    links_[larger] += links_[smaller];
    links_[smaller] = larger;
    return true;
  }

 private:
  std::vector<int> links_;  // an item's parent; for a root, minus the size of its set
};

}  // namespace mazebench::generation
