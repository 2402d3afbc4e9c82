#include "engine/simd/kernel.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/platform/errors.hpp"

// Vectors whose size is unknown when compiling can't be kept in arrays. The x86 targets left out
// would only repeat their neighbours' code.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/simd/kernel.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#include "engine/simd/steppers_inl.hpp"

#if HWY_ONCE
namespace lifefate {
namespace {

HWY_EXPORT(entries_for);
HWY_EXPORT(count_bits);

constexpr std::array<std::pair<SimdTarget, std::int64_t>, 3> kHighwayTargets{
    {{SimdTarget::kAvx512, HWY_AVX3},
     {SimdTarget::kAvx2, HWY_AVX2},
     {SimdTarget::kSse4, HWY_SSE4}}};

// With -march flags, Highway compiles no target below that baseline.
bool can_run(std::int64_t highway_target) {
  return (HWY_SUPPORTED_TARGETS & HWY_TARGETS & highway_target) != 0;
}

Kernel::Entries entries_on(SimdTarget wanted, const Circuit& circuit) {
  if (wanted == SimdTarget::kPortable) return HWY_STATIC_DISPATCH(entries_for)(circuit);
  for (const auto& [target, highway_target] : kHighwayTargets) {
    if (target != wanted || !can_run(highway_target)) continue;
    // Highway's own choice holds for the whole process, so this Kernel makes another.
    hwy::ChosenTarget choice;
    choice.Update(highway_target);
    const std::size_t index =
        std::size(HWY_DISPATCH_TABLE(entries_for)) > 1 ? choice.GetIndex() : 0;
    return HWY_DISPATCH_TABLE(entries_for)[index](circuit);
  }
  throw UsageError{"this processor can't run the " + name_of(wanted) + " kernels"};
}

// For measuring the kernels that other processors take.
Kernel::Entries best_entries(const Circuit& circuit) {
  static const std::optional<SimdTarget> named = []() -> std::optional<SimdTarget> {
    const char* const name =
        std::getenv("LIFEFATE_SIMD");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    if (name == nullptr) return std::nullopt;
    for (const SimdTarget target : supported_targets()) {
      if (name_of(target) == name) return target;
    }
    throw UsageError{"LIFEFATE_SIMD names no instruction set of this processor"};
  }();
  return named ? entries_on(*named, circuit) : HWY_DYNAMIC_DISPATCH(entries_for)(circuit);
}

}  // namespace

std::vector<SimdTarget> supported_targets() {
  std::vector<SimdTarget> targets;
  for (const auto& [target, highway_target] : kHighwayTargets) {
    if (can_run(highway_target)) targets.push_back(target);
  }
  targets.push_back(SimdTarget::kPortable);
  return targets;
}

std::string name_of(SimdTarget target) {
  switch (target) {
    case SimdTarget::kAvx512: return "avx512";
    case SimdTarget::kAvx2: return "avx2";
    case SimdTarget::kSse4: return "sse4";
    case SimdTarget::kPortable: return "portable";
    case SimdTarget::kBest: break;
  }
  return "best";
}

std::int64_t count_cells(std::span<const std::uint64_t> words, std::uint64_t mask) {
  return HWY_DYNAMIC_DISPATCH(count_bits)(words, mask);
}

Kernel::Kernel(const Rule& rule, SimdTarget target)
    : circuit_{rule},
      entries_{target == SimdTarget::kBest ? best_entries(circuit_)
                                           : entries_on(target, circuit_)} {}

}  // namespace lifefate
#endif
