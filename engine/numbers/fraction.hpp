#pragma once

#include <compare>
#include <string>

#include "engine/numbers/big_int.hpp"

namespace lifefate {

/// A rational number in lowest terms, with a denominator above zero.
class Fraction {
 public:
  Fraction() = default;
  Fraction(const BigInt& numerator, const BigInt& denominator) {
    const BigInt common = gcd(numerator, denominator) * denominator.sign();
    numerator_ = numerator / common;
    denominator_ = denominator / common;
  }

  [[nodiscard]] const BigInt& numerator() const { return numerator_; }
  [[nodiscard]] const BigInt& denominator() const { return denominator_; }
  [[nodiscard]] int sign() const { return numerator_.sign(); }
  [[nodiscard]] std::string to_string() const {
    return numerator_.to_string() + "/" + denominator_.to_string();
  }

  friend Fraction operator+(const Fraction& a, const Fraction& b) {
    return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_,
            a.denominator_ * b.denominator_};
  }
  friend Fraction operator*(const Fraction& a, const Fraction& b) {
    return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
  }
  friend Fraction operator-(const Fraction& a, const Fraction& b) {
    return a + b * Fraction{-1, 1};
  }
  friend bool operator==(const Fraction&, const Fraction&) = default;
  friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  }

 private:
  BigInt numerator_;
  BigInt denominator_ = 1;
};

}  // namespace lifefate
