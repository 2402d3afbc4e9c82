#include "engine/analysis/describe/growth_fate.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "engine/analysis/describe/chain_contents.hpp"
#include "engine/analysis/describe/sources.hpp"

namespace lifefate {
namespace {

// What a core adds to its chains in one period of the skeleton, less what it takes from them. A
// stream that only passes by comes to nothing.
struct Balance {
  std::map<Freight, Fraction> net;
  bool holds_a_wick = false;

  [[nodiscard]] bool emits() const {
    return std::ranges::any_of(net, [](const auto& entry) { return entry.second.sign() > 0; });
  }
  [[nodiscard]] bool is_active() const {
    return holds_a_wick ||
           std::ranges::any_of(net, [](const auto& entry) { return entry.second.sign() != 0; });
  }
};

// A chain gains one link a period. Each end supplies the share by which it outruns the freight.
void add_to_balances(const Skeleton& skeleton, const Skeleton::Chain& chain,
                     const ChainContents& contents, std::vector<Balance>& balances) {
  const Point pitch = skeleton.pitch(chain);
  const Point& far_step = skeleton.cores[chain.to].step;
  for (const auto& [freight, count] : contents.freight) {
    const bool along_x = pitch.x != 0;
    const Fraction travel =
        (along_x ? freight.second.x : freight.second.y) * Fraction{skeleton.period, 1};
    const Fraction far_share = (Fraction{along_x ? far_step.x : far_step.y, 1} - travel) *
                               Fraction{1, along_x ? pitch.x : pitch.y};
    for (const auto& [core, share] :
         {std::pair{chain.to, far_share}, {chain.from, Fraction{1, 1} - far_share}}) {
      Fraction& net = balances[core].net[freight];
      net = net + share * Fraction{count, 1};
      balances[core].holds_a_wick |= freight.first.empty() || !contents.is_understood;
    }
  }
}

FateClass class_of(const Skeleton& skeleton, const std::vector<Balance>& balances) {
  bool some_stay = false;
  bool some_move = false;
  bool leaves_debris = false;
  for (std::size_t core = 0; core < balances.size(); ++core) {
    if (balances[core].emits())
      (skeleton.cores[core].step == Point{} ? some_stay : some_move) = true;
    for (const auto& [freight, net] : balances[core].net) {
      if (freight.second != Velocity{}) continue;
      if (net.sign() < 0) return FateClass::kLinearGrowth;  // The debris doesn't stay.
      leaves_debris = leaves_debris || net.sign() > 0;
    }
  }
  if (some_stay == some_move) return FateClass::kLinearGrowth;
  if (some_stay) return FateClass::kGun;
  return leaves_debris ? FateClass::kPuffer : FateClass::kRake;
}

// Nothing unless whole objects are emitted in `period`.
std::optional<Census> emissions(const Skeleton& skeleton, const std::vector<Balance>& balances,
                                const BigInt& period) {
  Census census;
  for (const Balance& balance : balances) {
    for (const auto& [freight, net] : balance.net) {
      if (freight.first.empty() || net.sign() <= 0) continue;
      const Fraction count = net * Fraction{period, skeleton.period};
      if (count.denominator() != 1) return std::nullopt;
      census[freight.first] += count.numerator();
    }
  }
  return census;
}

}  // namespace

Fate describe_growth(const Timeline& timeline, Catalogue& catalogue,
                     const GrowthCertificate& proved, bool find_stray_ash) {
  const Skeleton& skeleton = proved.skeleton;
  std::vector<Balance> balances(skeleton.cores.size());
  Fraction growth;
  bool is_understood = true;
  for (const Skeleton::Chain& chain : skeleton.chains) {
    const ChainContents contents = contents_of(timeline, catalogue, skeleton, chain);
    growth = growth + contents.mean_population * Fraction{1, skeleton.period};
    is_understood = is_understood && contents.is_understood;
    add_to_balances(skeleton, chain, contents, balances);
  }

  Fate fate{.kind = is_understood ? class_of(skeleton, balances) : FateClass::kLinearGrowth,
            .growth = growth,
            .settled_by = proved.moment.generation};
  if (fate.kind != FateClass::kLinearGrowth) {
    BigInt period = 1;
    for (std::size_t core = 0; core < balances.size(); ++core) {
      if (balances[core].emits()) period = lcm(period, source_period(timeline, proved, core));
    }
    fate.period = period;
    fate.emits = emissions(skeleton, balances, period);
  }
  for (std::size_t core = 0; find_stray_ash && !fate.has_stray_ash && core < balances.size();
       ++core) {
    fate.has_stray_ash = has_stray_ash(timeline, proved, core, balances[core].is_active());
  }
  return fate;
}

}  // namespace lifefate
