// One generation of each kind of rule, as logic on vectors of cells. A rule first turns a Triple
// into a `Row`, and then three Rows into the next state of the middle one. Rows are stepped in
// pairs, each the other's `partner`, and the compiler does once what is symmetric in the two. No
// rule tells up from down. Highway includes this file once for each target.

#if defined(LIFEFATE_LOGIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEFATE_LOGIC_INL
#undef LIFEFATE_LOGIC_INL
#else
#define LIFEFATE_LOGIC_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "engine/simd/circuit.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifefate::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Words>;
constexpr std::size_t kLanes = hn::MaxLanes(Words{});

// GCC fuses three-input logic only in part, so AVX-512 gets the instruction by hand. Highway's
// IfVecThenElse is no substitute: it selects bit by bit only on AVX-512.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
constexpr bool kHasTernaryLogic = true;
template <int kTruthTable>
HWY_INLINE Vector ternary(Vector a, Vector b, Vector c) {
  return Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, kTruthTable & 0xFF)};
}
#else
constexpr bool kHasTernaryLogic = false;
template <int kTruthTable>
Vector ternary(Vector a, Vector b, Vector c);
#endif

// The truth tables of `ternary`'s operands: a formula of these is the table of that formula.
constexpr int kA = 0xF0;
constexpr int kB = 0xCC;
constexpr int kC = 0xAA;

HWY_INLINE Vector select(Vector condition, Vector yes, Vector no) {
  if constexpr (kHasTernaryLogic) return ternary<(kA & kB) | (~kA & kC)>(condition, yes, no);
  return no ^ (condition & (yes ^ no));
}

HWY_INLINE Vector xor_if(Vector condition, Vector base, Vector flips) {
  if constexpr (kHasTernaryLogic) return ternary<(kA & kC) ^ kB>(condition, base, flips);
  return base ^ (condition & flips);
}

/// Cells, and the cells beside them.
struct Triple {
  Vector west;
  Vector centre;
  Vector east;
  Vector east_differs;  // From the centre. Within a word it comes cheaper than `east`.
};

HWY_INLINE Triple within_words(Vector cells) {
  const Vector west = cells + cells;
  return {west, cells, hn::ShiftRight<1>(cells), hn::ShiftRight<1>(west ^ cells)};
}

struct Sum {
  Vector ones;
  Vector twos;
};

HWY_INLINE Sum add_three(Vector a, Vector b, Vector c) {
  if constexpr (kHasTernaryLogic) {
    return {ternary<kA ^ kB ^ kC>(a, b, c), ternary<(kA & kB) | (kC & (kA | kB))>(a, b, c)};
  }
  return {(a ^ b) ^ c, (a & b) | ((a ^ b) & c)};
}

/// Cells, and the sum of each with the two beside it.
struct SummedRow {
  Vector cells;
  Sum sum;
  Vector mixed;  // The sum is 1 or 2.
};

HWY_INLINE SummedRow summed(const Triple& cells) {
  const Vector mixed = (cells.west ^ cells.centre) | cells.east_differs;
  if constexpr (kHasTernaryLogic) {
    return {cells.centre, add_three(cells.west, cells.east, cells.centre), mixed};
  }
  const Vector ones = cells.west ^ cells.east_differs;
  return {cells.centre, {ones, ones ^ mixed}, mixed};
}

// Of all nine cells, 3 are alive, or 4 with the centre among them. Computer searches found both
// circuits, which are shorter than adders and have no meaning gate by gate.
class LifeLogic {
 public:
  using Row = SummedRow;

  explicit LifeLogic(const Circuit& /*circuit*/) {}

  HWY_INLINE static Row row(const Triple& cells) { return summed(cells); }

  HWY_INLINE static Vector next(const Row& outer, const Row& middle, const Row& partner) {
    const Sum& a = middle.sum;
    const Sum& b = partner.sum;
    if constexpr (kHasTernaryLogic) {
      const Sum low = add_three(outer.sum.ones, a.ones, b.ones);
      const Sum high = add_three(outer.sum.twos, a.twos, b.twos);
      const Vector first = ternary<0x16>(high.twos, low.twos, low.ones);
      const Vector neither = ternary<0x9E>(first, high.twos, high.ones);
      return ternary<~kA&(kB | kC)>(neither, middle.cells, low.ones);
    }
    const Vector uneven = (a.ones ^ b.ones) | (outer.sum.ones ^ a.ones);
    const Vector odd_or_alive = (outer.sum.ones ^ a.ones ^ b.ones) | middle.cells;
    const Vector first = (uneven | outer.mixed) ^ (a.twos & b.twos);
    return hn::AndNot(a.twos ^ b.twos ^ uneven ^ outer.sum.twos, first & odd_or_alive);
  }
};

template <std::size_t kFirst, class Logic>
HWY_INLINE Vector two_terms(const Logic& logic, Vector cells, Vector ones) {
  return xor_if(ones, logic.template coefficient<kFirst>(cells),
                logic.template coefficient<kFirst + 1>(cells));
}

// A totalistic rule's polynomial, with the coefficients that `logic` gives for the middle cells.
template <class Logic>
HWY_INLINE Vector polynomial(const Logic& logic, const SummedRow& outer, const SummedRow& middle,
                             const SummedRow& partner) {
  const Sum low = add_three(middle.sum.ones, partner.sum.ones, outer.sum.ones);
  const Sum high = add_three(middle.sum.twos, partner.sum.twos, outer.sum.twos);
  const Vector twos = low.twos ^ high.ones;
  const Vector carry = low.twos & high.ones;
  const Vector cells = middle.cells;
  const Vector below_four =
      xor_if(twos, two_terms<0>(logic, cells, low.ones), two_terms<2>(logic, cells, low.ones));
  const Vector from_four =
      xor_if(twos, two_terms<4>(logic, cells, low.ones), two_terms<6>(logic, cells, low.ones));
  return xor_if(carry & high.twos, xor_if(carry ^ high.twos, below_four, from_four),
                two_terms<8>(logic, cells, low.ones));
}

// Any totalistic rule. The coefficients are looked up, since loads run beside logic.
class TotalisticLogic {
 public:
  using Row = SummedRow;

  explicit TotalisticLogic(const Circuit& circuit) {
    std::ranges::copy(circuit.coefficients, coefficients_.begin());
    values_.front() = hn::Zero(Words{});
    values_.back() = hn::Not(values_.front());
  }

  HWY_INLINE static Row row(const Triple& cells) { return summed(cells); }

  [[nodiscard]] HWY_INLINE Vector next(const Row& outer, const Row& middle, const Row& partner) {
    values_[Circuit::kIfDead] = hn::Not(middle.cells);
    values_[Circuit::kIfAlive] = middle.cells;
    return polynomial(*this, outer, middle, partner);
  }

  template <std::size_t kTerm>
  [[nodiscard]] HWY_INLINE Vector coefficient(Vector /*cells*/) const {
    return values_[coefficients_[kTerm]];
  }

 private:
  std::array<std::size_t, Circuit::kSums> coefficients_;
  std::array<Vector, 4> values_;
};

// One of kPopularRules. Most of its terms are constants, which the compiler folds away.
template <std::size_t kRule>
class PopularLogic {
 public:
  using Row = SummedRow;

  explicit PopularLogic(const Circuit& /*circuit*/) {}

  HWY_INLINE static Row row(const Triple& cells) { return summed(cells); }

  [[nodiscard]] HWY_INLINE Vector next(const Row& outer, const Row& middle,
                                       const Row& partner) const {
    return polynomial(*this, outer, middle, partner);
  }

  template <std::size_t kTerm>
  HWY_INLINE static Vector coefficient(Vector cells) {
    constexpr std::uint8_t kStates = kPopularRules[kRule][kTerm];
    constexpr bool kIfDead = (kStates & Circuit::kIfDead) != 0;
    const Vector if_dead = hn::Set(Words{}, kIfDead ? ~std::uint64_t{0} : 0);
    return kIfDead == ((kStates & Circuit::kIfAlive) != 0) ? if_dead : if_dead ^ cells;
  }
};

class IsotropicLogic {
 public:
  using Row = std::array<Vector, 3>;

  explicit IsotropicLogic(const Circuit& circuit) : gates_{circuit.gates} {}

  HWY_INLINE static Row row(const Triple& cells) { return {cells.west, cells.centre, cells.east}; }

  [[nodiscard]] Vector next(const Row& above, const Row& middle, const Row& below) const {
    const std::array<Vector, 9> block{above[0],  above[1], above[2], middle[0], middle[1],
                                      middle[2], below[0], below[1], below[2]};
    // The gates are slow, and most rows of a sparse square are empty. No rule has B0.
    Vector any = block[0];
    for (const Vector& cells : block) any |= cells;
    if (hn::AllTrue(Words{}, any == hn::Zero(Words{}))) return any;
    std::array<Vector, Circuit::kMostWires> wires;
    wires[0] = hn::Zero(Words{});
    wires[1] = hn::Not(wires[0]);
    std::size_t last = Circuit::kConstantWires - 1;
    for (const Circuit::Gate& gate : gates_) {
      wires[++last] = select(block[gate.cell], wires[gate.if_alive], wires[gate.if_dead]);
    }
    return wires[last];
  }

 private:
  std::span<const Circuit::Gate> gates_;
};

}  // namespace lifefate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
