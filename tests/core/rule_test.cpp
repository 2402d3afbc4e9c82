#include "engine/rules/rule.hpp"

#include "tests/support/catch.hpp"

namespace lifefate {

TEST_CASE("Every spelling of a rule gives the canonical one") {
  const auto [text, canonical] =
      GENERATE(table<const char*, const char*>({{"b3s23", "B3/S23"},
                                                {"S23/B3", "B3/S23"},
                                                {"s23b3", "B3/S23"},
                                                {"B3/S32", "B3/S23"},
                                                {"23/36", "B36/S23"},
                                                {"/2", "B2/S"},
                                                {"B3", "B3/S"},
                                                {"LIFE", "B3/S23"},
                                                {"LifeHistory", "B3/S23"},
                                                {"B3/S23:t8", "B3/S23:T8,8"},
                                                {"Life:P40, 30", "B3/S23:P40,30"},
                                                {"B3/S23:T0,5", "B3/S23:T0,5"},
                                                {"B3/S23:T0,0", "B3/S23"},
                                                {"b2-A/s12", "B2-a/S12"},
                                                {"B2nkiec/S1ce", "B2-a/S1"},
                                                {"B2ec3ia/S23-k", "B2ce3ai/S23-k"}}));
  CHECK(Rule::parse(text).to_string() == canonical);
}

TEST_CASE("Other rules and grids are refused by name") {
  const auto [text, reason] =
      GENERATE(table<const char*, const char*>({{"B03/S23", "B0"},
                                                {"345/2/4", "Generations"},
                                                {"B2/S34H", "hexagonal"},
                                                {"B3/S23V", "von Neumann"},
                                                {"MAPARYX", "MAP"},
                                                {"WireWorld", "names"},
                                                {"B39/S23", "8 neighbours"},
                                                {"B2z/S23", "2z"},
                                                {"B3/S23:K40*,30", "Klein"},
                                                {"B3/S23:T40+5,30", "shifted"},
                                                {"B3/S23:C40,30", "cross-surface"},
                                                {"B3/S23:S40", "sphere"},
                                                {"B3/S23:T", "whole numbers"},
                                                {"23", "slash"},
                                                {"B3/B3", "notation"}}));
  CHECK_THROWS_WITH(Rule::parse(text), mentions(text) && mentions(reason));
}

TEST_CASE("Hensel's letters divide each count's arrangements among them") {
  const std::array<std::string_view, 4> letters{"ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
  for (int count = 1; count < 8; ++count) {
    RingSet seen;
    for (const char letter : letters[static_cast<std::size_t>(std::min(count, 8 - count) - 1)]) {
      const RingSet rings = parse_rings(std::to_string(count) + letter);
      CHECK((rings & seen).none());
      seen |= rings;
    }
    CHECK(seen == rings_with(count));
  }
}

}  // namespace lifefate
