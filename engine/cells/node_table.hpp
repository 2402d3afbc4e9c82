#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/platform/budget.hpp"
#include "engine/platform/page_array.hpp"

namespace lifefate {

/// Indices of a NodeTable that one thread has claimed and not yet used.
struct IndexClaim {
  static constexpr std::size_t kSize = 64;

  std::size_t next = 0;
  std::size_t end = 0;
};

/// Gives each distinct key one index, in order of arrival. Index 0 is the key of all zeros.
///
/// Entries lie in an arena, and an open-addressing table at most half full points into it. A slot
/// is 32 bits, and 0 when free:
///
///   bit 31                always set
///   bits index_bits..30   bits of the key's hash, which reject most other keys unread
///   bits 0..index_bits-1  the index
///
/// A table half as full is under 8% faster, and entries kept in the slots no faster on the whole.
///
/// The table is rebuilt from the arena, so the old and the new one never exist together.
///
/// Threads may intern at once if each passes a claim. A thread fills in an entry from its claim and
/// then publishes it with one compare-and-swap on a slot. All else needs the table to itself.
template <class Entry>
class NodeTable {
 public:
  using Key = decltype(Entry::key);

  static constexpr std::size_t kSlotsPerEntry = 2;
  static constexpr std::size_t kBytesPerEntry = sizeof(Entry) + kSlotsPerEntry * 4;
  static constexpr std::size_t kLeastCapacity = 32;
  static constexpr std::size_t kMostCapacity = (std::size_t{1} << 31U) - (1U << 17U);

  NodeTable() : entries_{kLeastCapacity} { rebuild(kLeastCapacity, Budget{}); }

  [[nodiscard]] std::size_t size() const { return size_.load(std::memory_order_relaxed); }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t room() const { return capacity_ - size(); }
  Entry& operator[](std::size_t index) { return entries_[index]; }
  const Entry& operator[](std::size_t index) const { return entries_[index]; }

  /// The index of `key`, which is added if it is new. There must be room.
  std::uint32_t intern(const Key& key, IndexClaim* claim = nullptr) {
    const Probe probe = this->probe();
    const std::uint64_t hash = hash_value(key);
    return intern_from(probe, probe.home_of(hash), probe.tag_of(hash), key, claim);
  }

  /// Interns `key_at(i)` for each i below `count` and calls `found(i, index)`. The look-ups go
  /// through three stages together, so that their cache misses overlap. Fewer stages are slower,
  /// and so are stages without branches.
  template <class KeyAt, class Found>
  void intern_all(std::size_t count, IndexClaim* claim, const KeyAt& key_at, const Found& found) {
    const Probe probe = this->probe();
    std::array<std::uint32_t*, kWindow> slots;
    std::array<std::uint32_t, kWindow> tags;
    for (std::size_t first = 0; first < count; first += kWindow) {
      const std::size_t width = std::min(kWindow, count - first);
      for (std::size_t i = 0; i < width; ++i) {
        const std::uint64_t hash = hash_value(key_at(first + i));
        slots[i] = probe.home_of(hash);
        tags[i] = probe.tag_of(hash);
        __builtin_prefetch(slots[i]);
      }
      for (std::size_t i = 0; i < width; ++i) {
        const Entry* const entry = probe.entries + probe.skip_to_candidate(slots[i], tags[i]);
        __builtin_prefetch(entry);
        __builtin_prefetch(reinterpret_cast<const char*>(entry + 1) - 1);
      }
      for (std::size_t i = 0; i < width; ++i) {
        found(first + i, intern_from(probe, slots[i], tags[i], key_at(first + i), claim));
      }
    }
  }

  /// Fills the unused part of a claim with blanks, which no look-up finds.
  void release(IndexClaim& claim) {
    for (; claim.next < claim.end; ++claim.next) entries_[claim.next] = Entry{};
  }

  /// Frees all but the first `size` entries. There is no room, and no look-up, until `rebuild`.
  void truncate(std::size_t size) {
    capacity_ = size;
    size_ = size;
    slots_ = PageArray<std::uint32_t>{};
    entries_.resize(size);
  }

  /// Indexes the entries anew, with room for `capacity`. If `budget` throws, there is no room.
  void rebuild(std::size_t capacity, const Budget& budget) {
    BudgetTicker ticker{budget};
    const std::size_t size = capacity_ = this->size();
    slots_ = PageArray<std::uint32_t>{};
    entries_.resize(capacity);
    slots_ = PageArray<std::uint32_t>{capacity * kSlotsPerEntry};
    index_mask_ = static_cast<std::uint32_t>(std::bit_ceil(capacity) - 1);

    const Probe probe = this->probe();
    const std::uint64_t blank_hash = hash_value(Key{});
    std::array<std::uint64_t, kWindow> hashes;
    for (std::size_t first = 0; first < size; first += kWindow) {
      const std::size_t width = std::min(kWindow, size - first);
      for (std::size_t i = 0; i < width; ++i) {
        hashes[i] = hash_value(probe.entries[first + i].key);
        __builtin_prefetch(probe.home_of(hashes[i]));
      }
      for (std::size_t i = 0; i < width; ++i) {
        if (hashes[i] == blank_hash && first + i > 0 && entries_[first + i].key == Key{}) continue;
        std::uint32_t* slot = probe.home_of(hashes[i]);
        while (*slot != 0) slot = probe.after(slot);
        *slot = probe.tag_of(hashes[i]) | static_cast<std::uint32_t>(first + i);
      }
      ticker.tick(width);
    }
    capacity_ = capacity;
  }

 private:
  static constexpr std::size_t kWindow = 64;
  static constexpr std::uint32_t kTaken = std::uint32_t{1} << 31U;

  // A slot publishes its entry to other threads.
  [[nodiscard]] static std::uint32_t read(std::uint32_t& slot) {
    return std::atomic_ref{slot}.load(std::memory_order_acquire);
  }

  // A copy of what a look-up needs, which stays in registers across atomic loads.
  struct Probe {
    Entry* entries;
    std::uint32_t* slots;
    std::size_t slot_count;
    std::uint32_t index_mask;

    [[nodiscard]] std::uint32_t* home_of(std::uint64_t hash) const {
      return slots + ((hash >> 32U) * slot_count >> 32U);
    }
    [[nodiscard]] std::uint32_t tag_of(std::uint64_t hash) const {
      return (static_cast<std::uint32_t>(hash) | kTaken) & ~index_mask;
    }
    [[nodiscard]] std::uint32_t* after(std::uint32_t* slot) const {
      return slot + 1 == slots + slot_count ? slots : slot + 1;
    }
    // Moves on to the first slot that is free or carries `tag`, and returns its index.
    [[nodiscard]] std::uint32_t skip_to_candidate(std::uint32_t*& slot, std::uint32_t tag) const {
      for (;; slot = after(slot)) {
        const std::uint32_t held = read(*slot);
        if (const std::uint32_t index = std::min(held, held ^ tag); index <= index_mask)
          return index;
      }
    }
  };
  [[nodiscard]] Probe probe() {
    return {entries_.data(), slots_.data(), slots_.size(), index_mask_};
  }

  [[gnu::always_inline]] std::uint32_t intern_from(const Probe& probe, std::uint32_t* slot,
                                                   std::uint32_t tag, const Key& key,
                                                   IndexClaim* claim) {
    const auto holds_key = [&](std::uint32_t held) {
      return (held ^ tag) <= probe.index_mask && probe.entries[held ^ tag].key == key;
    };
    for (;; slot = probe.after(slot)) {
      std::uint32_t held = read(*slot);
      if (holds_key(held)) [[likely]]
        return held ^ tag;
      if (held != 0) continue;
      if (claim == nullptr) return add(*slot, tag, key);
      held = add_shared(*slot, tag, key, *claim);
      if (holds_key(held)) return held ^ tag;
    }
  }

  std::uint32_t add(std::uint32_t& slot, std::uint32_t tag, const Key& key) {
    const auto index = static_cast<std::uint32_t>(size());
    size_.store(index + 1, std::memory_order_relaxed);
    entries_[index] = Entry{key};
    slot = tag | index;
    return index;
  }

  // Returns what the slot then holds, which is another thread's entry if that came first.
  std::uint32_t add_shared(std::uint32_t& slot, std::uint32_t tag, const Key& key,
                           IndexClaim& claim) {
    if (claim.next == claim.end) {
      claim.next = size_.fetch_add(IndexClaim::kSize, std::memory_order_relaxed);
      claim.end = claim.next + IndexClaim::kSize;
    }
    entries_[claim.next] = Entry{key};
    const std::uint32_t mine = tag | static_cast<std::uint32_t>(claim.next);
    std::uint32_t held = 0;
    if (!std::atomic_ref{slot}.compare_exchange_strong(held, mine)) return held;
    ++claim.next;
    return mine;
  }

  PageArray<Entry> entries_;
  PageArray<std::uint32_t> slots_;
  std::size_t capacity_ = 0;
  std::uint32_t index_mask_ = 0;
  // On its own cache line, since threads write it and only read the rest. It publishes nothing.
  alignas(64) std::atomic<std::size_t> size_ = 1;
};

}  // namespace lifefate
