#include "engine/periods/window_guess.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/cells/cell_algebra.hpp"
#include "engine/periods/patches.hpp"
#include "engine/platform/hash_map.hpp"

// Baby steps and giant steps: a window gives one patch for each of the first kStride generations,
// and is searched for them every kStride.

namespace lifefate {
namespace {

constexpr int kFirstPlaces = 6;
constexpr int kStride = 32;
constexpr int kFirstHorizon = 320;
constexpr int kLongestHorizon = 8192;

using Vote = std::pair<int, Point>;  // A period and a shift.

class Lookout {
 public:
  Lookout(const Timeline& timeline, Cells cone, const Point& place) : cone_{std::move(cone)} {
    const Budget& budget = timeline.budget();
    const Box window = Box{place.x, place.y, kLeafSide, kLeafSide}.grown(kStride / 2);
    Cells near = crop(cone_, window.grown(kLeafSide + kStride), budget);
    for (int time = 0; time < kStride; ++time, near = timeline.advance(near, 1)) {
      if (const std::optional<Patch> patch = richest_patch(near, window, budget)) {
        patches_[patch->hash].emplace_back(time, patch->corner);
      } else {
        is_blind_[static_cast<std::size_t>(time)] = true;
      }
    }
  }

  // Whether it has nothing to say of `period`, because its cells have died or left.
  [[nodiscard]] bool abstains(int period) const {
    return is_blind_[static_cast<std::size_t>((kStride - period % kStride) % kStride)];
  }

  // Goes on to `time`, and votes for each return that ends there.
  void vote(const Timeline& timeline, int time, HashMap<Vote, int>& votes) {
    cone_ = timeline.advance(cone_, kStride);
    for_each_patch(cone_, timeline.budget(), [&](const Point& corner, const Leaf& seen) {
      const auto known = patches_.find(hash_value(seen));
      if (known == patches_.end()) return;
      for (const auto& [then, origin] : known->second) {
        // Under any rule worth the name, nothing that is built goes faster than this.
        if (chebyshev_length(corner - origin) * 2 <= time - then)
          ++votes[{time - then, corner - origin}];
      }
    });
  }

 private:
  Cells cone_;
  HashMap<std::uint64_t, std::vector<std::pair<int, Point>>> patches_;
  std::array<bool, kStride> is_blind_{};
};

}  // namespace

WindowGuess::WindowGuess(const Timeline& timeline, Cells cells)
    : timeline_{timeline},
      cells_{std::move(cells)},
      places_{spread_places(cells_, kFirstPlaces)},
      horizon_{kFirstHorizon} {}

void WindowGuess::learn_from(const Cells& mismatch) {
  for (Point& place : spread_places(mismatch, 2)) places_.push_back(std::move(place));
}

std::optional<WindowGuess::Return> WindowGuess::first_return(std::vector<Cells> cones,
                                                             int horizon) const {
  std::vector<Lookout> lookouts;
  lookouts.reserve(cones.size());
  for (std::size_t i = 0; i < cones.size(); ++i)
    lookouts.emplace_back(timeline_, std::move(cones[i]), places_[i]);
  for (int time = kStride; time <= horizon; time += kStride) {
    HashMap<Vote, int> votes;
    for (Lookout& lookout : lookouts) lookout.vote(timeline_, time, votes);
    std::vector<Return> returns;
    for (const auto& [vote, count] : votes) {
      const int period = vote.first;
      const auto voters = std::ranges::count_if(
          lookouts, [&](const Lookout& each) { return !each.abstains(period); });
      if (count == voters && count > 1 && period > last_period_)
        returns.push_back({period, vote.second});
    }
    if (returns.empty()) continue;
    return std::ranges::min(returns, {}, [](const Return& each) {
      return std::tuple{each.period, chebyshev_length(each.shift), each.shift.x, each.shift.y};
    });
  }
  return std::nullopt;
}

std::optional<WindowGuess::Return> WindowGuess::next() {
  for (; horizon_ <= kLongestHorizon; horizon_ = horizon_ * 5) {
    std::vector<Cells> cones;
    double leaves = 0;
    for (const Point& place : places_) {
      const Box cone = box_around(place, horizon_ + 2 * kLeafSide);
      leaves += cones.emplace_back(crop(cells_, cone, timeline_.budget())).tree().occupied_leaves();
    }
    if (leaves * 2 > static_cast<double>(cells_.tree().leaves().size())) break;
    if (std::optional<Return> found = first_return(std::move(cones), horizon_)) {
      last_period_ = found->period;
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace lifefate
