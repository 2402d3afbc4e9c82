#include "engine/objects/catalogue.hpp"

#include <utility>

#include "engine/objects/apgcode.hpp"
#include "engine/objects/separation.hpp"

namespace lifefate {
namespace {

// Small shapes recur, and these bounds hold the catalogue to a few megabytes.
constexpr std::size_t kLargestRemembered = 100;
constexpr std::size_t kMostRemembered = 8192;

}  // namespace

Catalogue::Object Catalogue::name_object(Shape shape, const Orbit& of_whole,
                                         const Budget& budget) const {
  const auto [first, last] = corners_of(shape);
  normalise(shape);
  const Orbit orbit = stepper_.find_orbit(shape, of_whole.period, budget).value();
  ApgcodeFinder finder{rule_, orbit.period, orbit.displacement != Cell{}, shape.size()};
  for (std::int64_t phase = 0; phase < orbit.period; shape = stepper_.step(shape, phase++)) {
    budget.check();
    if (phase % rule_.time_unit() == 0) finder.add_phase(shape);
  }
  return {finder.apgcode(), Box::between({first.x, first.y}, {last.x + 1, last.y + 1}), orbit};
}

std::shared_ptr<const Catalogue::Entry> Catalogue::look_up(const Shape& shape, std::int64_t most,
                                                           const Budget& budget) {
  if (const auto known = entries_.find(shape); known != entries_.end()) {
    // What was seen before must not change an answer.
    return known->second->orbit.period <= most ? known->second : nullptr;
  }
  const std::optional<Orbit> orbit = stepper_.find_orbit(shape, most, budget);
  if (!orbit) return nullptr;

  auto entry = std::make_shared<Entry>(Entry{*orbit, {}});
  for (Shape& object : separate(shape, *orbit, stepper_, budget)) {
    entry->objects.push_back(name_object(std::move(object), *orbit, budget));
  }
  if (entries_.size() == kMostRemembered) entries_.clear();
  if (shape.size() <= kLargestRemembered) entries_.emplace(shape, entry);
  return entry;
}

}  // namespace lifefate
