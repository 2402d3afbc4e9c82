#pragma once

#include <functional>
#include <vector>

#include "engine/numbers/big_int.hpp"
#include "engine/platform/budget.hpp"

namespace lifefate {

/// The primes that divide `number`, by trial division.
[[nodiscard]] std::vector<BigInt> prime_factors(BigInt number, const Budget& budget);

/// The least of the times at which something returns, given one of them, `period`. They are the
/// multiples of the least, so it is enough to try dividing by primes. Only those of `suspects` are
/// tried: the caller knows that no other can go.
[[nodiscard]] BigInt least_period(BigInt period, BigInt suspects,
                                  const std::function<bool(const BigInt&)>& returns_after,
                                  const Budget& budget);

}  // namespace lifefate
