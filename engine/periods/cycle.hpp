#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/certificate/mover.hpp"
#include "engine/timeline/timeline.hpp"

// Finding periods. A fingerprint may propose one; only equal cells confirm it.

namespace lifefate {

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

/// `cells` as a mover, if they return after a multiple of `unit` up to `unit`·`steps`².
[[nodiscard]] std::optional<Mover> search_mover(const Timeline& timeline, const Cells& cells,
                                                std::int64_t steps, const BigInt& unit = 1);

/// The same for periods of up to 4,096, but it gives up early on what plainly grows or dies down.
[[nodiscard]] std::optional<Mover> find_loop(const Timeline& timeline, const Cells& cells);

}  // namespace lifefate
