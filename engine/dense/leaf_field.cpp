#include "engine/dense/leaf_field.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <limits>

#include "engine/cells/cells_builder.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kSitesPerThread = 1024;  // Fewer are done before another thread has started.
constexpr std::size_t kSitesAtOnce = 256;
constexpr std::size_t kFlagsAtOnce = 64;
constexpr std::uint64_t kStepsBetweenDrops = 4096;

// In the order of LeafLinks, so that link 7 - i leads back.
constexpr std::array<Offset, 8> kLinked{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// By a LeafReport's edges, a bit for each link that sees them.
constexpr auto kLinksAt = [] {
  std::array<std::uint8_t, LeafReport::kEdges + 1> links{};
  for (unsigned edges = 0; edges < links.size(); ++edges) {
    for (unsigned i = 0; i < kLinked.size(); ++i) {
      const auto [dx, dy] = kLinked[i];
      const unsigned needed = (dy < 0 ? LeafReport::kNorth : 0) |
                              (dy > 0 ? LeafReport::kSouth : 0) | (dx < 0 ? LeafReport::kWest : 0) |
                              (dx > 0 ? LeafReport::kEast : 0);
      if ((edges & needed) == needed) links[edges] |= static_cast<std::uint8_t>(1U << i);
    }
  }
  return links;
}();

// The same as masks, which turn every other link into site 0.
constexpr auto kLinkMasks = [] {
  std::array<LeafLinks, kLinksAt.size()> masks{};
  for (std::size_t edges = 0; edges < masks.size(); ++edges) {
    for (unsigned i = 0; i < kLinked.size(); ++i)
      masks[edges][i] = 0 - (unsigned{kLinksAt[edges]} >> i & 1U);
  }
  return masks;
}();

std::uint32_t columns_of(const WovenLeaf& leaf) {
  std::uint32_t columns = 0;
  for (const std::uint32_t row : leaf.words) columns |= row;
  return columns;
}

std::uint32_t rows_of(const WovenLeaf& leaf) {
  std::uint32_t rows = 0;
  for (std::size_t i = 0; i < WovenLeaf::kHalf; ++i) {
    rows |= ((leaf.words[i] != 0 ? 1U : 0U) | (leaf.words[WovenLeaf::kHalf + i] != 0 ? 2U : 0U))
            << 2 * i;
  }
  return rows;
}

// `flags` are 0 or 1, and a multiple of kFlagsAtOnce.
template <class Visit>
void for_each_flagged(const std::vector<std::uint8_t>& flags, std::size_t end, const Visit& visit) {
  static_assert(std::endian::native == std::endian::little);
  for (std::size_t first = 0; first < end; first += kFlagsAtOnce) {
    std::array<std::uint64_t, kFlagsAtOnce / 8> words{};
    std::memcpy(words.data(), &flags[first], kFlagsAtOnce);
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits |= word;
    if (std::exchange(bits, 0) == 0) continue;
    // The product gathers the low bits of eight bytes in its top one.
    for (std::size_t i = 0; i < words.size(); ++i)
      bits |= words[i] * 0x0102040810204080U >> 56U << 8 * i;
    for (; bits != 0; bits &= bits - 1)
      visit(static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(std::countr_zero(bits)));
  }
}

}  // namespace

LeafField::LeafField(const Cells& cells, const Kernel& kernel, Workers& workers, bool is_watched,
                     const Budget& budget)
    : kernel_{kernel},
      workers_{workers},
      centre_{cells.centre()},
      is_odd_at_start_{cells.is_odd()},
      is_watched_{is_watched},
      frames_(kernel.is_slow() ? 6 : 2),
      links_(1),
      missing_links_(1),
      places_(1) {
  grow(budget);
  Frame& first = frames_.front();
  for_each_leaf(cells.shifted(-centre_), budget, [&](const Point& corner, const Leaf& leaf) {
    const std::uint32_t site =
        site_at({corner.x.to_int64() >> kLeafLevel, corner.y.to_int64() >> kLeafLevel}, budget);
    const std::uint32_t columns = columns_of(first.leaves[site] = WovenLeaf::of(leaf));
    first.population += first.populations[site] = static_cast<std::uint16_t>(leaf.population());
    first.is_changed[site] = 1;
    add_neighbours(site,
                   (leaf.rows.front() != 0 ? LeafReport::kNorth : 0) |
                       (leaf.rows.back() != 0 ? LeafReport::kSouth : 0) |
                       columns % 2 * LeafReport::kWest | (columns >> 31U) * LeafReport::kEast,
                   budget);
  });
  sites_after_drop_ = sites();
}

void LeafField::grow(const Budget& budget) {
  if (places_.size() > std::numeric_limits<std::int32_t>::max()) budget.throw_out_of_memory();
  const std::size_t capacity = std::max(2 * is_woken_.size(), kFlagsAtOnce);
  for (Frame& frame : frames_) {
    frame.leaves.resize(capacity);
    frame.leaves[0] = {};
    frame.populations.resize(capacity);
    frame.is_changed.resize(capacity);
  }
  is_woken_.resize(capacity);
}

std::uint32_t LeafField::site_at(const Place& place, const Budget& budget) {
  if (const auto known = numbers_.find(place); known != numbers_.end()) return known->second;
  if (free_.empty()) {
    if (places_.size() == is_woken_.size()) grow(budget);
    free_.push_back(static_cast<std::uint32_t>(places_.size()));
    for (Frame& frame : frames_) frame.leaves[places_.size()] = {};
    places_.emplace_back();
    links_.emplace_back();
    missing_links_.emplace_back();
  }
  const std::uint32_t site = free_.back();
  free_.pop_back();
  numbers_.emplace(place, site);
  places_[site] = place;
  missing_links_[site] = 0;
  for (std::size_t i = 0; i < kLinked.size(); ++i) {
    const auto other =
        numbers_.find(Place{place.first + kLinked[i].dx, place.second + kLinked[i].dy});
    links_[site][i] = other == numbers_.end() ? 0 : other->second;
    if (other == numbers_.end()) {
      missing_links_[site] |= static_cast<std::uint8_t>(1U << i);
    } else {
      links_[other->second][7 - i] = site;
      missing_links_[other->second] ^= static_cast<std::uint8_t>(0x80U >> i);
    }
  }
  if (!lines_[0].empty()) {
    lines_[0].emplace(place.first, site);
    lines_[1].emplace(place.second, site);
  }
  is_woken_[site] = 1;
  return site;
}

void LeafField::add_neighbours(std::uint32_t site, unsigned edges, const Budget& budget) {
  for (unsigned links = kLinksAt[edges] & missing_links_[site]; links != 0; links &= links - 1) {
    const auto [dx, dy] = kLinked[static_cast<std::size_t>(std::countr_zero(links))];
    site_at({places_[site].first + dx, places_[site].second + dy}, budget);
  }
}

void LeafField::list_awake() {
  awake_.clear();
  // A site's first leaves follow from none that it had before.
  if (steps_ < frames_.size()) std::fill_n(is_woken_.begin(), places_.size(), 1);
  is_woken_[0] = 0;
  for_each_flagged(is_woken_, places_.size(), [&](std::uint32_t site) {
    awake_.push_back(site);
    is_woken_[site] = 0;
  });
  if (reports_.size() < awake_.size()) reports_.resize(awake_.capacity());
}

void LeafField::compute(std::size_t begin, std::size_t end, const Budget& budget) {
  const bool is_odd = is_odd_at_start_ != (steps_ % 2 == 1);
  WovenLeaf* const next = frames_[frame_ + 1 == frames_.size() ? 0 : frame_ + 1].leaves.data();
  std::uint8_t* const is_woken = is_woken_.data();
  const LeafLinks* const links = links_.data();
  for (; begin < end; begin += kSitesAtOnce) {
    if (begin % (16 * kSitesAtOnce) >= 15 * kSitesAtOnce) budget.check();
    const std::span awake = std::span{awake_}.subspan(begin, std::min(kSitesAtOnce, end - begin));
    LeafReport* const reports = &reports_[begin];
    kernel_.step_leaves({awake, links, now().leaves.data(), next, reports, is_odd, is_watched_});
    // What changed is as good as random, so nothing here branches on it.
    const auto wake = [&](std::uint32_t site) {
      std::atomic_ref{is_woken[site]}.store(1, std::memory_order_relaxed);
    };
    std::array<std::uint8_t, kSitesAtOnce> at_edges;
    std::size_t count = 0;
    for (std::size_t i = 0; i < awake.size(); ++i) {
      const unsigned flags = reports[i].flags;
      wake(awake[i] * (flags / LeafReport::kAnywhere % 2));
      at_edges[count] = static_cast<std::uint8_t>(i);
      count += (flags & LeafReport::kEdges) != 0 ? 1 : 0;
    }
    for (const std::size_t i : std::span{at_edges}.first(count)) {
      const LeafLinks& masks = kLinkMasks[reports[i].flags & LeafReport::kEdges];
      const LeafLinks& around = links[awake[i]];
#pragma GCC unroll 8
      for (std::size_t link = 0; link < masks.size(); ++link) wake(around[link] & masks[link]);
    }
  }
}

void LeafField::step_once(const Budget& budget) {
  if (steps_ >= frames_.size() &&
      (sites() > sites_after_drop_ * 3 / 2 + 256 || steps_ >= last_drop_ + kStepsBetweenDrops))
    drop_empty_sites();
  list_awake();
  if (awake_.size() < 2 * kSitesPerThread) {
    compute(0, awake_.size(), budget);
  } else {
    workers_.share(awake_.size(), kSitesPerThread,
                   [&](std::size_t begin, std::size_t end) { compute(begin, end, budget); });
  }
  ++steps_;
  frame_ = frame_ + 1 == frames_.size() ? 0 : frame_ + 1;
  for (std::size_t i = 0; i < awake_.size(); ++i) {
    const unsigned edges = reports_[i].flags & LeafReport::kEdges;
    if ((kLinksAt[edges] & missing_links_[awake_[i]]) != 0)
      add_neighbours(awake_[i], edges, budget);
  }
  if (!is_watched_) return;
  Frame& frame = frames_[frame_];
  std::uint16_t* const populations = frame.populations.data();
  std::uint8_t* const is_changed = frame.is_changed.data();
  std::int64_t gained = 0;
  for (const LeafReport* report = reports_.data(); const std::uint32_t site : awake_) {
    const auto [flags, population] = *report++;
    gained += population - std::exchange(populations[site], population);
    is_changed[site] = flags / LeafReport::kChanged % 2;
  }
  frame.population += gained;
}

void LeafField::step(int generations, NoveltyMeter* meter, const Budget& budget) {
  for (; generations > 0; --generations) {
    step_once(budget);
    if (meter != nullptr && steps_ % kSquareGenerations == 0) sample(*meter);
  }
}

// These are just the squares whose results HashLife would now need.
void LeafField::sample(NoveltyMeter& meter) const {
  const PageArray<WovenLeaf>& leaves = now().leaves;
  for (const std::uint32_t site : awake_) {
    const LeafLinks& links = links_[site];
    const std::array square{leaves[site], leaves[links[4]], leaves[links[6]], leaves[links[7]]};
    const auto words = std::bit_cast<std::array<std::uint64_t, sizeof square / 8>>(square);
    if (NoveltyMeter::samples(words)) meter.add(words);
  }
}

// Spaceships leave trails of them. One that sleeps is made again when it is woken.
void LeafField::drop_empty_sites() {
  for (auto entry = numbers_.begin(); entry != numbers_.end();) {
    const auto current = entry++;
    const auto [place, site] = *current;
    const auto is_empty = [&, number = site](const Frame& frame) {
      return columns_of(frame.leaves[number]) == 0;
    };
    if (is_woken_[site] != 0 || !std::ranges::all_of(frames_, is_empty)) continue;
    for (std::size_t i = 0; i < kLinked.size(); ++i) {
      links_[links_[site][i]][7 - i] = 0;
      missing_links_[links_[site][i]] |= static_cast<std::uint8_t>(0x80U >> i);
    }
    lines_[0].erase({place.first, site});
    lines_[1].erase({place.second, site});
    free_.push_back(site);
    numbers_.erase(current);
  }
  std::ranges::sort(free_, std::greater{});
  sites_after_drop_ = sites();
  last_drop_ = steps_;
}

// The first column or row with a cell, coming from outside.
template <class Lines>
std::int64_t LeafField::outermost(Lines line, Lines end, bool is_row, bool is_far) const {
  const std::vector<std::uint16_t>& populations = now().populations;
  while (populations[line->second] == 0) ++line;
  const std::int64_t first = line->first;
  std::uint32_t occupied = 0;
  for (const std::uint32_t edge = is_far ? 1U << 31U : 1U;
       line != end && line->first == first && (occupied & edge) == 0; ++line) {
    if (populations[line->second] != 0)
      occupied |= (is_row ? rows_of : columns_of)(now().leaves[line->second]);
  }
  return first * kLeafSide +
         (is_far ? kLeafSide - std::countl_zero(occupied) : std::countr_zero(occupied));
}

Box LeafField::box() {
  if (population() == 0) return {};
  auto& [columns, rows] = lines_;
  if (columns.empty()) {
    for (const auto& [place, site] : numbers_) {
      columns.emplace(place.first, site);
      rows.emplace(place.second, site);
    }
  }
  return Box::between({outermost(columns.begin(), columns.end(), false, false),
                       outermost(rows.begin(), rows.end(), true, false)},
                      {outermost(columns.rbegin(), columns.rend(), false, true),
                       outermost(rows.rbegin(), rows.rend(), true, true)})
      .shifted(centre_);
}

void LeafField::for_each_change(const std::function<void(const Point&, const Leaf&)>& visit) const {
  const Frame& before = frames_[(frame_ == 0 ? frames_.size() : frame_) - 1];
  for_each_flagged(now().is_changed, places_.size(), [&](std::uint32_t site) {
    WovenLeaf flips = now().leaves[site];
    for (std::size_t i = 0; i < kLeafSide; ++i) flips.words[i] ^= before.leaves[site].words[i];
    visit({places_[site].first, places_[site].second}, flips.leaf());
  });
}

Cells LeafField::cells(const Budget& budget) {
  CellsBuilder builder{budget};
  for (std::uint32_t site = 1; site < places_.size(); ++site) {
    const WovenLeaf& leaf = now().leaves[site];
    if (columns_of(leaf) != 0)
      builder.add_leaf({places_[site].first, places_[site].second}, leaf.leaf());
  }
  return builder.finish().shifted(centre_).with_parity(kernel_.alternates() &&
                                                       is_odd_at_start_ != (steps_ % 2 == 1));
}

}  // namespace lifefate
