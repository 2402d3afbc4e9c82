#include <fmt/format.h>

#include <array>
#include <bit>

#include "engine/cells/cell_algebra.hpp"
#include "engine/platform/hash_map.hpp"
#include "formats/write/writers.hpp"

namespace lifefate {
namespace {

// Writes nodes as they are numbered. The tree's nodes are distinct already; the smaller ones that
// its leaves break into are made so here.
class NodeLines {
 public:
  NodeLines(TextSink& out, const Budget& budget) : out_{out}, budget_{budget}, ticker_{budget} {}

  NodeId of_leaf(const Leaf& leaf) {
    const auto sixteen = [&](unsigned x, unsigned y) {
      const Quad quad{eight(leaf, x, y), eight(leaf, x + 8, y), eight(leaf, x, y + 8),
                      eight(leaf, x + 8, y + 8)};
      require_room_in(sixteens_);
      const auto [entry, is_new] = sixteens_.try_emplace(quad);
      if (is_new) entry->second = of_quad(kLeafLevel - 1, quad);
      return entry->second;
    };
    return of_quad(kLeafLevel, {sixteen(0, 0), sixteen(16, 0), sixteen(0, 16), sixteen(16, 16)});
  }

  NodeId of_quad(int level, const Quad& quad) {
    ticker_.tick();
    if (quad.empty()) return NodeId::kEmpty;
    out_ << fmt::format("{} {} {} {} {}\n", level, raw(quad.nw), raw(quad.ne), raw(quad.sw),
                        raw(quad.se));
    return NodeId{++count_};
  }

 private:
  // A large map doubles in one leap, which the budget's polls would see too late.
  template <class Map>
  void require_room_in(const Map& map) const {
    constexpr std::size_t kSmallMap = 1U << 16U;
    const auto capacity =
        static_cast<std::size_t>(static_cast<double>(map.bucket_count()) * map.max_load_factor());
    if (map.size() < kSmallMap || map.size() != capacity) return;
    budget_.require_memory(2 * map.bucket_count() * sizeof(typename Map::value_type));
  }

  NodeId eight(const Leaf& leaf, unsigned left, unsigned top) {
    std::uint64_t cells = 0;
    for (unsigned y = 0; y < 8; ++y) {
      cells |= std::uint64_t{leaf.rows[top + y] >> left & 0xFFU} << 8 * y;
    }
    if (cells == 0) return NodeId::kEmpty;
    require_room_in(eights_);
    const auto [entry, is_new] = eights_.try_emplace(cells, NodeId{count_ + 1});
    if (!is_new) return entry->second;
    for (; cells != 0; cells >>= 8U) {
      for (std::uint64_t row = cells & 0xFFU; row != 0; row >>= 1U) {
        out_ << ((row & 1U) != 0 ? '*' : '.');
      }
      out_ << '$';
    }
    out_ << '\n';
    return NodeId{++count_};
  }

  TextSink& out_;
  const Budget& budget_;
  BudgetTicker ticker_;
  HashMap<std::uint64_t, NodeId> eights_;
  HashMap<Quad, NodeId> sixteens_;
  std::uint32_t count_ = 0;
};

}  // namespace

void write_macrocell(const Writing& writing) {
  const auto& [cells, rule, generation, notes, provenance] = writing.pattern;
  const Cells centred = recentre(cells, {0, 1}, writing.budget);
  TextSink& out = writing.out;
  // The root's level shows a reader whether the file is whole.
  out << "[M2] (lifefate)";
  if (!centred.empty()) out << " level " << std::to_string(centred.tree().level());
  out << "\n#R " << rule.to_string() << '\n';
  if (generation != 0) out << "#G " << generation.to_string() << '\n';
  write_notes(notes, kHashPrefixes, out);

  NodeLines lines{out, writing.budget};
  [[maybe_unused]] const NodeId root =
      centred.tree().fold([&](const Leaf& leaf) { return lines.of_leaf(leaf); },
                          [&](int level, NodeId nw, NodeId ne, NodeId sw, NodeId se) {
                            return lines.of_quad(level, {nw, ne, sw, se});
                          });
}

}  // namespace lifefate
