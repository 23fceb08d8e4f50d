// Random numbers that are the same everywhere, which the standard's distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazebench::generation {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // SplitMix64 (Steele, Lea and Flood, 2014).
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return bits ^ bits >> 31U;
  }

  // From 0 to `count` - 1. The bias is under count ÷ 2⁶⁴.
  template <class Integer>
  Integer below(Integer count) {
    return static_cast<Integer>(__uint128_t{next()} * static_cast<std::uint64_t>(count) >> 64U);
  }

  bool chance(double probability) {
    return static_cast<double>(next() >> 11U) < probability * 0x1p53;
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace mazebench::generation
