#include "engine/verify/growth_fate.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "engine/verify/core_parts.hpp"
#include "engine/verify/filling.hpp"

namespace lifefate {
namespace {

// Objects of one apgcode and one velocity. A wick has no apgcode.
using Emission = std::pair<std::string, Velocity>;

// What is added to some arms in one period of the skeleton, less what is taken from them. A stream
// that only passes by comes to nothing.
class Balance {
 public:
  void add(const CoreView& view, const CoreView::Arm& arm, const LinkPart& part) {
    // A wick is counted by its length, since two arms may cut it into different links.
    const BigInt weight = part.apgcodes.empty() ? chebyshev_length(arm.pitch) : 1;
    const Fraction supply = view.supply_of(arm, part) * Fraction{weight, 1};
    only_supplies_ = only_supplies_ && supply.sign() > 0;
    has_wick_ = has_wick_ || part.apgcodes.empty();
    for (const std::string& apgcode :
         part.apgcodes.empty() ? std::vector<std::string>(1) : part.apgcodes) {
      Fraction& net = net_[{apgcode, part.velocity}];
      cancels_ = cancels_ || net.sign() * supply.sign() < 0;
      net = net + supply;
    }
  }

  [[nodiscard]] bool emits() const { return has(+1, false); }
  [[nodiscard]] bool is_active() const { return has_wick_ || emits() || has(-1, false); }
  [[nodiscard]] bool leaves_debris() const { return has(+1, true); }
  [[nodiscard]] bool takes_debris() const { return has(-1, true); }
  // Whether something that is taken has been set against the same that is added.
  [[nodiscard]] bool cancels() const { return cancels_; }
  [[nodiscard]] bool only_supplies() const { return only_supplies_; }

  // Adds the objects that are emitted in `periods`. False unless they are whole ones.
  [[nodiscard]] bool count_into(Census& census, const Fraction& periods) const {
    for (const auto& [emission, net] : net_) {
      if (emission.first.empty() || net.sign() <= 0) continue;
      const Fraction count = net * periods;
      if (count.denominator() != 1) return false;
      census[emission.first] += count.numerator();
    }
    return true;
  }

 private:
  [[nodiscard]] bool has(int sign, bool only_at_rest) const {
    return std::ranges::any_of(net_, [&](const auto& entry) {
      return entry.second.sign() == sign && (!only_at_rest || entry.first.second == Velocity{});
    });
  }

  std::map<Emission, Fraction> net_;
  bool only_supplies_ = true;
  bool has_wick_ = false;
  bool cancels_ = false;
};

// A core, with what is found out about it when it is first asked.
class CoreStudy {
 public:
  CoreStudy(CoreView view, const ShapeStepper& stepper)
      : view_{std::move(view)}, stepper_{stepper} {
    for (const CoreView::Arm& arm : view_.arms()) {
      is_understood_ = is_understood_ && arm.contents->parts;
      if (!arm.contents->parts) continue;
      for (const LinkPart& part : *arm.contents->parts) whole_.add(view_, arm, part);
    }
  }

  // Unrelated families must not cancel. Where nothing does, the whole core may stand for them.
  void balance_by_family() {
    if (!whole_.cancels()) balances_ = {whole_};
    if (!whole_.cancels() || !split(false)) return;
    for (const CorePart& part : *parts_) balances_.push_back(balance_of(part));
  }

  [[nodiscard]] const std::vector<Balance>& balances() const { return balances_; }
  [[nodiscard]] bool any(bool (Balance::*holds)() const) const {
    return std::ranges::any_of(balances_, holds);
  }
  [[nodiscard]] bool is_understood() const { return is_understood_; }
  [[nodiscard]] bool moves() const { return view_.core().displacement != Point{}; }

  // With their boxes where S(`size`) has them.
  [[nodiscard]] std::optional<std::vector<Source>> sources(const BigInt& size, bool only_if_quick) {
    if (!split(only_if_quick)) return std::nullopt;
    const Mover& core = view_.core();
    std::vector<Source> sources;
    for (const CorePart& part : *parts_) {
      const Balance balance = balance_of(part);
      if (!balance.emits()) continue;
      Census emits;
      if (!part.box || !balance.count_into(emits, {part.period, core.period})) return std::nullopt;
      sources.push_back({part.period, core.velocity().over(part.period),
                         part.box->shifted(core.displacement * size), std::move(emits)});
    }
    return sources;
  }

  // The least common period of its sources. It divides that of the whole core, and is a multiple of
  // that of what they emit, so the walk is needed only if those two differ.
  [[nodiscard]] std::optional<BigInt> period_of_sources() {
    if (!parts_ && whole_.only_supplies()) {
      BigInt period = view_.least_period_of_arms();
      if (period == view_.core().period || period == view_.least_period_of_all()) return period;
    }
    const std::optional<std::vector<Source>> all = sources(0, false);
    if (!all) return std::nullopt;
    BigInt period = 1;
    for (const Source& source : *all) period = lcm(period, source.period);
    return period;
  }

  // A core that neither emits nor absorbs should be just the end of its chains.
  [[nodiscard]] std::optional<bool> has_stray_ash() {
    if (is_understood_ && !any(&Balance::is_active)) return !view_.off_the_chains().empty();
    if (!split(false)) return std::nullopt;
    return std::ranges::any_of(*parts_, [](const CorePart& part) {
      return part.has_cells_off_the_chains && part.link_parts.empty();
    });
  }

 private:
  [[nodiscard]] Balance balance_of(const CorePart& part) const {
    Balance balance;
    for (const auto& [arm, link_part] : part.link_parts) balance.add(view_, *arm, *link_part);
    return balance;
  }

  bool split(bool only_if_quick) {
    if (!parts_ && is_understood_) parts_ = split_core(view_, stepper_, only_if_quick);
    return parts_.has_value();
  }

  CoreView view_;
  const ShapeStepper& stepper_;
  Balance whole_;
  std::vector<Balance> balances_;
  bool is_understood_ = true;
  std::optional<std::vector<CorePart>> parts_;
};

FateClass class_of(const std::vector<CoreStudy>& cores) {
  bool some_stay = false;
  bool some_move = false;
  bool leaves_debris = false;
  for (const CoreStudy& core : cores) {
    if (!core.is_understood() || core.any(&Balance::takes_debris)) return FateClass::kLinearGrowth;
    if (core.any(&Balance::emits)) (core.moves() ? some_move : some_stay) = true;
    leaves_debris = leaves_debris || core.any(&Balance::leaves_debris);
  }
  if (some_stay == some_move) return FateClass::kLinearGrowth;
  if (some_stay) return FateClass::kGun;
  return leaves_debris ? FateClass::kPuffer : FateClass::kRake;
}

void measure_emissions(std::vector<CoreStudy>& cores, const BigInt& skeleton_period, Fate& fate) {
  BigInt period = 1;
  for (CoreStudy& core : cores) {
    if (!core.any(&Balance::emits)) continue;
    const std::optional<BigInt> own = core.period_of_sources();
    if (!own) return;
    period = lcm(period, *own);
  }
  fate.period = period;
  Census emits;
  for (const CoreStudy& core : cores) {
    for (const Balance& balance : core.balances()) {
      if (!balance.count_into(emits, {period, skeleton_period})) return;
    }
  }
  fate.emits = std::move(emits);
}

std::optional<std::vector<Source>> sources_of(std::vector<CoreStudy>& cores, const BigInt& size,
                                              bool only_if_quick) {
  std::vector<Source> all;
  for (CoreStudy& core : cores) {
    if (!core.is_understood()) return std::nullopt;
    if (!core.any(&Balance::emits)) continue;
    const std::optional<std::vector<Source>> own = core.sources(size, only_if_quick);
    if (!own) return std::nullopt;
    all.insert(all.end(), own->begin(), own->end());
  }
  std::ranges::sort(all, {}, [](const Source& source) {
    return std::tie(source.box.y, source.box.x, source.box.width, source.box.height, source.period);
  });
  return all;
}

std::optional<bool> stray_ash_among(std::vector<CoreStudy>& cores) {
  std::optional<bool> found = false;
  for (CoreStudy& core : cores) {
    const std::optional<bool> own = core.has_stray_ash();
    if (own.value_or(false)) return true;
    if (!own) found.reset();
  }
  return found;
}

// S(n) has about n²/2 copies of each motif, and comes at about generation n·P.
Fraction quadratic_rate(const Timeline& timeline, const Skeleton& skeleton) {
  Fraction cells;
  for (const Skeleton::Face& face : skeleton.faces) {
    cells = cells + Filling{skeleton, face}.mean_population(timeline);
  }
  return cells * Fraction{1, skeleton.period * skeleton.period * 2};
}

}  // namespace

void measure_growth(const Timeline& timeline, Catalogue& catalogue, const GrowthProof& proved,
                    const Details& details, Fate& fate) {
  const Skeleton& skeleton = proved.skeleton;
  if (!details.rate) return;
  if (!skeleton.faces.empty()) {
    fate.quadratic = quadratic_rate(timeline, skeleton);
    return;
  }
  std::vector<ChainContents> contents;
  Fraction cells;
  for (const Skeleton::Chain& chain : skeleton.chains) {
    cells =
        cells +
        contents.emplace_back(contents_of(timeline, catalogue, skeleton, chain)).mean_population;
  }
  std::vector<CoreStudy> cores;
  cores.reserve(skeleton.cores.size());
  for (std::size_t core = 0; core < skeleton.cores.size(); ++core) {
    cores.emplace_back(CoreView{timeline, skeleton, contents, core}, catalogue.stepper())
        .balance_by_family();
  }
  fate.growth = cells * Fraction{1, skeleton.period};
  fate.kind = class_of(cores);
  if (details.emissions && fate.kind != FateClass::kLinearGrowth) {
    measure_emissions(cores, skeleton.period, fate);
  }
  if (details.stray_ash) fate.has_stray_ash = stray_ash_among(cores);
  if (details.sources) fate.sources = sources_of(cores, proved.size, !details.is_thorough);
}

}  // namespace lifefate
