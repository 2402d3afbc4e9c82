#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace lifefate {

/// Union-find, in which a set is named by its least member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size), count_{size} {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
  }

  std::size_t find(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Adds a set of one, and returns its member.
  std::size_t add() {
    ++count_;
    return parents_.emplace_back(parents_.size());
  }

  std::size_t join(std::size_t a, std::size_t b) {
    a = find(a);
    b = find(b);
    count_ -= a == b ? 0 : 1;
    return parents_[std::max(a, b)] = std::min(a, b);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::vector<std::size_t> parents_;
  std::size_t count_;
};

}  // namespace lifefate
