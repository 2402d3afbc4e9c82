#include "engine/platform/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/platform/errors.hpp"
#include "engine/platform/system_memory.hpp"

namespace lifefate {
namespace {

constexpr double kPollSeconds = 0.002;

// Caches stop short of the cap and other work may pass it a little, so that a full cache never
// makes small work fail. What grows between two polls fits in the rest of the 25% promised.
constexpr double kCacheShare = 0.9;
constexpr double kCeilingShare = 1.12;

std::size_t share_of(std::size_t bytes, double share) {
  return static_cast<std::size_t>(static_cast<double>(bytes) * share);
}

}  // namespace

Budget::Budget(Limits limits) : limits_{std::move(limits)}, next_poll_{kPollSeconds} {}

Budget::Budget(const Budget& whole, double seconds) : limits_{whole.limits_}, start_{whole.start_} {
  const double end = elapsed_seconds() + seconds;
  limits_.seconds = std::min(end, limits_.seconds.value_or(end));
}

double Budget::elapsed_seconds() const {
  return std::chrono::duration<double>{Clock::now() - start_}.count();
}

void Budget::check() const {
  if (limits_.interrupt != nullptr && limits_.interrupt->load(std::memory_order_relaxed)) {
    throw Interrupted{};
  }
  const double elapsed = elapsed_seconds();
  if (limits_.seconds && elapsed > *limits_.seconds) {
    throw BudgetError{Resource::kTime, fmt::format("timed out after {:g} s", *limits_.seconds)};
  }
  if (elapsed < next_poll_.load(std::memory_order_relaxed)) return;
  const std::unique_lock polling{poll_mutex_, std::try_to_lock};
  if (!polling) return;
  next_poll_.store(elapsed + kPollSeconds, std::memory_order_relaxed);
  require_memory(0);
  if (limits_.heartbeat) limits_.heartbeat();
}

void Budget::require_memory(std::size_t bytes) const {
  if (!limits_.memory_bytes) return;
  const std::size_t ceiling = share_of(*limits_.memory_bytes, kCeilingShare);
  if (resident_bytes() + bytes <= ceiling) return;
  release_freed_memory();
  if (resident_bytes() + bytes > ceiling) throw_out_of_memory();
}

std::ptrdiff_t Budget::spare_memory() const {
  if (!limits_.memory_bytes) return std::numeric_limits<std::ptrdiff_t>::max() / 2;
  return static_cast<std::ptrdiff_t>(share_of(*limits_.memory_bytes, kCacheShare)) -
         static_cast<std::ptrdiff_t>(resident_bytes());
}

void Budget::throw_out_of_memory() const {
  if (!limits_.memory_bytes) throw BudgetError{Resource::kMemory, "out of memory"};
  throw BudgetError{Resource::kMemory,
                    fmt::format("needs more than {} MB of memory", *limits_.memory_bytes >> 20U)};
}

std::size_t default_memory_cap() { return share_of(usable_memory(), 0.6); }

}  // namespace lifefate
