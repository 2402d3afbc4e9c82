#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/dense/plane_field.hpp"
#include "engine/platform/hash_map.hpp"
#include "engine/platform/page_array.hpp"
#include "engine/platform/workers.hpp"
#include "engine/simd/kernel.hpp"

namespace lifefate {

/// The field for long runs under a rule that is quick to compute.
///
/// Cells lie in tiles on one of two lattices, the second half a tile further down and to the right.
/// A step makes each tile of one lattice from the four that it overlaps on the other, 8 generations
/// on. The old tile, from two steps ago, is still there to compare with, and only a change wakes
/// the tiles that depend on it. So whatever has a period that divides 16 sleeps. A *site* is the
/// pair of tiles, one on each lattice, with the same coordinates.
class TileField final : public PlaneField {
 public:
  TileField(const Cells& cells, const Kernel& kernel, Workers& workers, const Budget& budget);

  void step(int generations, NoveltyMeter* meter, const Budget& budget) override;
  [[nodiscard]] int sleeping_period() const override {
    return awake_count_ == 0 && full_steps_in_a_row_ >= 2 ? 2 * kTileGenerations : 0;
  }
  [[nodiscard]] std::size_t awake_tiles() const override { return awake_count_; }
  [[nodiscard]] std::size_t tiles() const override { return sites(); }
  [[nodiscard]] Cells cells(const Budget& budget) override;

 private:
  using Place = std::pair<std::int64_t, std::int64_t>;

  // For each lattice: this site, and those across, down or up, and diagonally, whose tiles there
  // make this site's next tile. The same sites make theirs from that tile in turn. Site 0 stays
  // empty, and stands for every site that is missing.
  using Links = std::array<std::array<std::uint32_t, 4>, 2>;

  [[nodiscard]] std::size_t sites() const { return places_.size(); }
  void add_leaf(const Point& corner, const Leaf& leaf);
  std::uint32_t site_at(const Place& place);
  void reserve(std::size_t added, const Budget& budget);
  void wake_dependants(std::uint32_t site, unsigned corners);
  void wake_all();
  void compute(std::size_t begin, std::size_t end, int generations, bool is_metered,
               const Budget& budget);
  void drop_empty_sites();

  const Kernel& kernel_;
  Workers& workers_;
  Point centre_;
  std::array<PageArray<Tile>, 2> tiles_;
  std::vector<Links> links_;
  std::vector<Place> places_;
  HashMap<Place, std::uint32_t> numbers_;
  // These four have room for every site.
  std::vector<std::uint32_t> woken_in_;  // By site, the last step that put it in `awake_`.
  std::vector<std::uint32_t> awake_;
  std::vector<std::uint32_t> stepped_;
  std::vector<std::uint8_t> changed_corners_;  // For each of `stepped_`, with a bit for the meter.
  std::size_t awake_count_ = 0;
  std::uint32_t steps_ = 0;  // Its lowest bit is the current lattice.
  // By lattice, the generations of the last step from it. The empty second lattice follows from an
  // empty first, but the first was given and follows from nothing.
  std::array<int, 2> last_generations_{kTileGenerations, -1};
  int full_steps_in_a_row_ = 0;
  std::size_t sites_after_drop_ = 0;
};

}  // namespace lifefate
