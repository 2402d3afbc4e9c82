#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "engine/dense/plane_field.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/platform/page_array.hpp"
#include "engine/platform/workers.hpp"
#include "engine/simd/kernel.hpp"

namespace lifefate {

/// The field for single generations, and for a rule that is slow to compute: it runs the leaves of
/// a tree a generation at a time, and so no cell twice.
///
/// Each *site* has a leaf in each of a few *frames*, which the generations take in turn. A step
/// overwrites the oldest, and only a difference from that wakes the sites that see it. So a period
/// sleeps if it divides the number of frames: 2, or 6 under a slow rule.
class LeafField final : public PlaneField {
 public:
  /// Only a field that `is_watched` can tell its population, box and changes.
  LeafField(const Cells& cells, const Kernel& kernel, Workers& workers, bool is_watched,
            const Budget& budget);

  void step(int generations, NoveltyMeter* meter, const Budget& budget) override;
  [[nodiscard]] int sleeping_period() const override {
    return awake_.empty() && steps_ > frames_.size() ? static_cast<int>(frames_.size()) : 0;
  }
  [[nodiscard]] std::size_t awake_tiles() const override { return (awake_.size() + 1) / 2; }
  [[nodiscard]] std::size_t tiles() const override { return sites() / 2; }
  [[nodiscard]] Cells cells(const Budget& budget) override;

  /// The sites that the last generation computed.
  [[nodiscard]] std::size_t awake_sites() const { return awake_.size(); }
  [[nodiscard]] std::size_t sites() const { return numbers_.size(); }

  [[nodiscard]] std::int64_t population() const { return now().population; }
  [[nodiscard]] Box box();
  /// See Walk.
  void for_each_change(
      const std::function<void(const Point& place, const Leaf& flips)>& visit) const;

 private:
  // Counted in leaves from the centre of the first tree.
  using Place = std::pair<std::int64_t, std::int64_t>;

  // Indexed by site. Site 0 stays empty, and stands for every one that is missing.
  struct Frame {
    PageArray<WovenLeaf> leaves;
    std::vector<std::uint16_t> populations;
    std::vector<std::uint8_t> is_changed;
    std::int64_t population = 0;
  };

  [[nodiscard]] const Frame& now() const { return frames_[frame_]; }
  void step_once(const Budget& budget);
  void sample(NoveltyMeter& meter) const;
  void grow(const Budget& budget);
  std::uint32_t site_at(const Place& place, const Budget& budget);
  void add_neighbours(std::uint32_t site, unsigned edges, const Budget& budget);
  void list_awake();
  void compute(std::size_t begin, std::size_t end, const Budget& budget);
  void drop_empty_sites();
  template <class Lines>
  [[nodiscard]] std::int64_t outermost(Lines line, Lines end, bool is_row, bool is_far) const;

  const Kernel& kernel_;
  Workers& workers_;
  Point centre_;
  bool is_odd_at_start_;
  bool is_watched_;
  std::uint64_t steps_ = 0;
  std::size_t frame_ = 0;
  std::uint64_t last_drop_ = 0;
  std::size_t sites_after_drop_ = 0;
  HashMap<Place, std::uint32_t> numbers_;
  std::vector<std::uint32_t> free_;

  std::vector<Frame> frames_;

  // By site.
  std::vector<LeafLinks> links_;
  std::vector<std::uint8_t> missing_links_;
  std::vector<Place> places_;
  std::vector<std::uint8_t> is_woken_;  // Threads set it at once, and it publishes nothing.

  std::vector<std::uint32_t> awake_;
  std::vector<LeafReport> reports_;
  // The sites by column and by row, from the first call of `box` on.
  std::array<std::set<std::pair<std::int64_t, std::uint32_t>>, 2> lines_;
};

}  // namespace lifefate
