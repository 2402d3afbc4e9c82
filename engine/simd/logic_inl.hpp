// One generation of each kind of rule, as logic on vectors of cells. A rule first turns three
// copies of a row (shifted right, as is, shifted left) into a `Row`, and then three Rows into the
// next state of the middle one. Highway includes this file once for each target.

#if defined(LIFEFATE_LOGIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEFATE_LOGIC_INL
#undef LIFEFATE_LOGIC_INL
#else
#define LIFEFATE_LOGIC_INL
#endif

#include <hwy/highway.h>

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

class LifeLogic {
 public:
  struct Row {
    Vector cells;
    Sum three;  // Of a cell and the two beside it.
    Sum two;    // Of those two alone.
  };

  explicit LifeLogic(const Circuit& /*circuit*/) {}

  HWY_INLINE static Row row(Vector west, Vector cells, Vector east) {
    return {cells, add_three(west, east, cells), {west ^ east, west & east}};
  }

  HWY_INLINE static Vector next(const Row& above, const Row& middle, const Row& below) {
    if constexpr (kHasTernaryLogic) {
      // Of all nine cells, 3 are alive, or 4 with the centre among them.
      const Sum low = add_three(above.three.ones, middle.three.ones, below.three.ones);
      const Sum high = add_three(above.three.twos, middle.three.twos, below.three.twos);
      // An exhaustive search found these tables, which take one instruction less.
      const Vector first = ternary<0x16>(high.twos, low.twos, low.ones);
      const Vector neither = ternary<0x9E>(first, high.twos, high.ones);
      return ternary<~kA&(kB | kC)>(neither, middle.cells, low.ones);
    }
    // The eight neighbours make exactly one pair, and an odd one or the centre makes three.
    const Sum low = add_three(above.three.ones, below.three.ones, middle.two.ones);
    const Vector odd = (above.three.twos ^ below.three.twos) ^ (middle.two.twos ^ low.twos);
    const Vector one_side = (above.three.twos | below.three.twos) ^ (middle.two.twos | low.twos);
    return odd & one_side & (low.ones | middle.cells);
  }
};

class TotalisticLogic {
 public:
  using Row = LifeLogic::Row;

  explicit TotalisticLogic(const Circuit& circuit) {
    const auto everywhere = [](unsigned counts, unsigned count) {
      return hn::Set(Words{}, std::uint64_t{0} - (counts >> count & 1U));
    };
    for (unsigned count = 0; count < born_.size(); ++count) {
      born_[count] = everywhere(circuit.birth_counts, count);
      flipped_if_alive_[count] = everywhere(circuit.birth_counts ^ circuit.survival_counts, count);
    }
  }

  HWY_INLINE static Row row(Vector west, Vector cells, Vector east) {
    return LifeLogic::row(west, cells, east);
  }

  [[nodiscard]] HWY_INLINE Vector next(const Row& above, const Row& middle,
                                       const Row& below) const {
    const Sum low = add_three(above.three.ones, below.three.ones, middle.two.ones);
    const Sum high = add_three(above.three.twos, below.three.twos, middle.two.twos);
    const Vector twos = low.twos ^ high.ones;
    const Vector carry = low.twos & high.ones;
    const auto with = [&](unsigned count) HWY_ATTR {
      return born_[count] ^ (middle.cells & flipped_if_alive_[count]);
    };
    const auto from = [&](unsigned count) HWY_ATTR {
      return select(twos, select(low.ones, with(count + 3), with(count + 2)),
                    select(low.ones, with(count + 1), with(count)));
    };
    return select(carry & high.twos, with(8), select(carry ^ high.twos, from(4), from(0)));
  }

 private:
  std::array<Vector, 9> born_;
  std::array<Vector, 9> flipped_if_alive_;
};

class IsotropicLogic {
 public:
  using Row = std::array<Vector, 3>;

  explicit IsotropicLogic(const Circuit& circuit) : gates_{circuit.gates} {}

  HWY_INLINE static Row row(Vector west, Vector cells, Vector east) { return {west, cells, east}; }

  [[nodiscard]] Vector next(const Row& above, const Row& middle, const Row& below) const {
    const std::array<Vector, 9> block{above[0],  above[1], above[2], middle[0], middle[1],
                                      middle[2], below[0], below[1], below[2]};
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
