#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/analysis/check/mover.hpp"

// Finding periods. A fingerprint may propose one; only equal cells confirm it.

namespace lifefate {

/// The primes that divide `number`, by trial division.
[[nodiscard]] std::vector<BigInt> prime_factors(BigInt number, const Budget& budget);

/// The least of the times at which something returns. They are the multiples of that one, so it is
/// enough to try dividing `period`, one of them, by each of `primes`.
[[nodiscard]] BigInt least_period(BigInt period, const std::vector<BigInt>& primes,
                                  const std::function<bool(const BigInt&)>& returns_after);

/// Baby steps and giant steps: the first multiple of `unit`, up to `unit`·`steps`², after which
/// `key(cells, time)` repeats, if `confirm` agrees to it. That takes 2·`steps` jumps.
[[nodiscard]] std::optional<BigInt> search_period(
    const Timeline& timeline, const Cells& cells, const BigInt& unit, std::int64_t steps,
    const std::function<std::uint64_t(const Cells&, const BigInt& time)>& key,
    const std::function<bool(const BigInt&)>& confirm);

/// `cells` as a mover with its least period, if they return after `period`. On a finite axis of the
/// grid, a shifted copy is no return.
[[nodiscard]] std::optional<Mover> mover_with_period(const Timeline& timeline, const Cells& cells,
                                                     const BigInt& period);

/// `cells` as a mover, if they return within `steps`² generations.
[[nodiscard]] std::optional<Mover> search_mover(const Timeline& timeline, const Cells& cells,
                                                std::int64_t steps);

}  // namespace lifefate
