// The open list, against an ordered set.
#include "algorithms/tuned/open_list.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>
#include <utility>

namespace mazebench::algorithms {
namespace {

TEST(OpenList, LowersAnEntryThatIsAtHandWithoutGrowing) {
  OpenList open;
  open.reset(4);
  open.push(Node{1}, 10, 0);
  open.push(Node{2}, 20, 0);
  open.push(Node{3}, 30, 0);
  open.push(Node{3}, 5, 0, true);
  EXPECT_EQ(open.size(), 3U);
  EXPECT_EQ(open.pop(), Node{3});
  EXPECT_EQ(open.pop(), Node{1});
  EXPECT_EQ(open.pop(), Node{2});
  EXPECT_TRUE(open.empty());
}

// What a search keeps beside its open list: each open node's f.
class Model {
 public:
  explicit Model(OpenList& open) : open_(open) {}

  bool empty() const { return f_.empty(); }

  void offer(Node node, ScaledCost f) {
    const auto known = f_.find(node);
    const bool again = known != f_.end();
    if (closed_.contains(node) || (again && known->second <= f)) {
      return;
    }
    if (again) {
      by_f_.erase({known->second, node});
    }
    f_[node] = f;
    by_f_.emplace(f, node);
    open_.push(node, f, 0, again);
  }

  void expect_pop_of_lowest_f() {
    Node node{};
    do {
      ASSERT_FALSE(open_.empty());
      node = open_.pop();
    } while (closed_.contains(node));
    ASSERT_EQ(f_.at(node), by_f_.begin()->first);
    by_f_.erase({f_.at(node), node});
    f_.erase(node);
    closed_.insert(node);
  }

 private:
  OpenList& open_;
  std::map<Node, ScaledCost> f_;
  std::set<std::pair<ScaledCost, Node>> by_f_;
  std::set<Node> closed_;
};

TEST(OpenList, PopsTheLowestFWhateverWasPushedOrImprovedOrLeftFromTheLastSearch) {
  OpenList open;
  // The last heap has more entries than a place can number.
  for (const std::uint32_t nodes : {300U, 10U, 3000U, 50U, 150000U}) {
    std::mt19937 random(nodes);
    open.reset(nodes + 1);
    Model model(open);
    for (std::uint32_t step = 0; step < 2 * nodes; ++step) {
      model.offer(static_cast<Node>(1 + random() % nodes), 1 + random() % nodes);
      if (random() % 8 == 0 && !model.empty()) {
        model.expect_pop_of_lowest_f();
      }
    }
    for (int pops = 0; pops < 2000 && !model.empty(); ++pops) {
      model.expect_pop_of_lowest_f();
    }
  }
}

}  // namespace
}  // namespace mazebench::algorithms
