#include "engine/numbers/primes.hpp"

#include <optional>
#include <utility>

namespace lifefate {
namespace {

// Divides the primes up to `most` out of `number`, and returns them.
std::vector<BigInt> take_primes(BigInt& number, const std::optional<BigInt>& most,
                                const Budget& budget) {
  std::vector<BigInt> primes;
  BudgetTicker ticker{budget};
  for (BigInt trial = 2; trial * trial <= number; trial += trial == 2 ? 1 : 2) {
    if (most && trial > *most) return primes;
    ticker.tick();
    if (number % trial != 0) continue;
    primes.push_back(trial);
    while (number % trial == 0) number = number / trial;
  }
  if (number > 1) primes.push_back(std::exchange(number, 1));
  return primes;
}

}  // namespace

std::vector<BigInt> prime_factors(BigInt number, const Budget& budget) {
  return take_primes(number, std::nullopt, budget);
}

BigInt least_period(BigInt period, BigInt suspects,
                    const std::function<bool(const BigInt&)>& returns_after, const Budget& budget) {
  const auto divide_by = [&](const BigInt& factor) {
    while (factor > 1 && period % factor == 0 && returns_after(period / factor)) {
      period = period / factor;
    }
  };
  constexpr int kLargestSmallPrime = 4096;
  for (const BigInt& prime : take_primes(suspects, kLargestSmallPrime, budget)) divide_by(prime);
  // What is left may be too hard to factor, and need not be if it can go whole.
  divide_by(gcd(suspects, period));
  for (const BigInt& prime : prime_factors(gcd(suspects, period), budget)) divide_by(prime);
  return period;
}

}  // namespace lifefate
