#include "engine/simd/kernel.hpp"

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

struct Target {
  SimdTarget id;
  Kernel::Entries (*entries_for)(const Circuit&);
};

// Only Highway's headers are used, so the processor is asked here. Its library would do that too,
// but spends 4 ms of every start calibrating a timer, and keeps its choice in a global.
std::vector<Target> runnable_targets() {
  std::vector<Target> targets;
#if HWY_ARCH_X86
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  if (avx512) targets.push_back({SimdTarget::kAvx512, HWY_CHOOSE_AVX3(entries_for)});
  if (avx2) targets.push_back({SimdTarget::kAvx2, HWY_CHOOSE_AVX2(entries_for)});
  if (sse4) targets.push_back({SimdTarget::kSse4, HWY_CHOOSE_SSE4(entries_for)});
#endif
  targets.push_back({SimdTarget::kPortable, &HWY_STATIC_DISPATCH(entries_for)});
  // With -march flags, Highway leaves out the targets below that baseline.
  std::erase_if(targets, [](const Target& target) { return target.entries_for == nullptr; });
  return targets;
}

Kernel::Entries entries_on(SimdTarget wanted, const Circuit& circuit) {
  for (const Target& target : runnable_targets()) {
    if (wanted == SimdTarget::kBest || wanted == target.id) return target.entries_for(circuit);
  }
  throw UsageError{"this processor can't run the " + name_of(wanted) + " kernels"};
}

}  // namespace

std::vector<SimdTarget> supported_targets() {
  std::vector<SimdTarget> targets;
  for (const Target& target : runnable_targets()) targets.push_back(target.id);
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

Kernel::Kernel(const Rule& rule, SimdTarget target)
    : circuit_{rule}, entries_{entries_on(target, circuit_)} {}

}  // namespace lifefate
#endif
