#include "engine/describe/estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace lifefate {
namespace {

double log_of(const BigInt& number) {
  const int dropped = std::max(number.bit_length() - 60, 0);
  return std::log2((number >> dropped).to_double() + 1) + dropped;
}

std::string_view trend_name(double exponent) {
  if (exponent < 0.05) return "bounded, swinging, or growing very slowly";
  if (exponent < 0.85) return "growing, but less than linearly";
  if (exponent < 1.15) return "growing about linearly";
  return exponent < 1.85 ? "growing faster than linearly" : "growing about quadratically";
}

}  // namespace

std::string estimate_growth(const std::vector<Sample>& history) {
  constexpr std::size_t kFewestSamples = 5;
  if (history.size() < kFewestSamples) return {};
  // A straight line through the later samples, on logarithmic axes.
  const auto late = std::span{history}.last(std::max(history.size() / 3, kFewestSamples - 1));
  const auto count = static_cast<double>(late.size());
  double mean_time = 0;
  for (const Sample& sample : late) mean_time += log_of(sample.generation) / count;
  double covariance = 0;
  double variance = 0;
  for (const Sample& sample : late) {
    const double time = log_of(sample.generation) - mean_time;
    covariance += time * log_of(sample.population);
    variance += time * time;
  }
  const double exponent = std::clamp(covariance / variance, 0.0, 2.0);
  return fmt::format("estimate, not proved: the population seems to be {} (like t^{:.1f})",
                     trend_name(exponent), exponent);
}

}  // namespace lifefate
