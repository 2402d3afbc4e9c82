#pragma once

#include <memory>
#include <vector>

#include "engine/cells/bitmap.hpp"
#include "engine/objects/catalogue.hpp"

namespace lifefate {

/// The catalogue by bitmap, with the room that each periodic shape takes. An island that has been
/// run once is never run again.
class IslandIndex {
 public:
  static constexpr int kLongestPeriod = 128;

  /// Places are counted from the corner of the island that was looked up.
  struct Periodic {
    std::shared_ptr<const Catalogue::Entry> entry;
    int period;
    int dx;
    int dy;
    std::vector<Bitmap> phases{};
    /// All phases together.
    Bitmap envelope{};

    [[nodiscard]] bool moves() const { return dx != 0 || dy != 0; }
  };

  explicit IslandIndex(Catalogue& catalogue) : catalogue_{&catalogue} {}

  /// Null unless the island returns within kLongestPeriod, and its envelope fits an Bitmap.
  [[nodiscard]] const Periodic* look_up(const Bitmap& island, const Budget& budget);
  /// This may end the life of what `look_up` has returned.
  void forget_if_large();

 private:
  struct Key {
    Bitmap::Rows rows;

    friend bool operator==(const Key&, const Key&) = default;
    friend std::size_t hash_value(const Key& key) { return hash_of(key.rows); }
  };

  [[nodiscard]] std::unique_ptr<Periodic> study(const Bitmap& island, const Budget& budget);

  Catalogue* catalogue_;
  HashMap<Key, std::unique_ptr<Periodic>> known_;
};

}  // namespace lifefate
