#include "tools/report/text.hpp"

#include <fmt/format.h>

#include "engine/describe/names.hpp"
#include "formats/printable.hpp"
#include "tools/report/table.hpp"

namespace lifefate {

std::string box_text(const Box& box) {
  if (box.width == 0) return "none";
  return fmt::format("{} x {} at ({}, {})", grouped(box.width), grouped(box.height), grouped(box.x),
                     grouped(box.y));
}

std::string brief(const BigInt& number) {
  const std::string digits = number.to_string();
  if (digits.size() <= 13) return grouped(number);
  return fmt::format("{}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

std::string counted(const BigInt& count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string pattern_text(std::string_view source, const Pattern& pattern) {
  const std::string name = pattern.notes.name.empty() ? "" : " (" + pattern.notes.name + ")";
  return printable(std::string{source} + name) + "\n" +
         aligned({{"rule", pattern.rule.to_string()},
                  {"generation", grouped(pattern.generation)},
                  {"population", grouped(pattern.cells.population())},
                  {"box", box_text(pattern.cells.box())}},
                 "ll", "  ");
}

std::string search_text(const SearchReport& report) {
  constexpr std::uint64_t kRare = 10'000;  // Fewer than one object in this many.
  constexpr std::size_t kMostListed = 20;
  const SoupCensus& census = report.census;
  const auto soup = [&](std::uint64_t number) { return printable(report.soup_input(number)); };
  std::uint64_t total = 0;
  for (const auto& [apgcode, find] : census.finds) total += find.count;

  std::vector<TableRow> rows{{"count", "share", "object", "first soup, if rare"}};
  for (const auto& [apgcode, find] : commonest_first(census.finds, &SoupCensus::Find::count)) {
    const auto name = object_name(report.rule, apgcode);
    rows.push_back(
        {grouped(find.count),
         fmt::format("{:.4f}%", 100 * static_cast<double>(find.count) / static_cast<double>(total)),
         name ? std::string{*name} : apgcode,
         find.count <= std::max<std::uint64_t>(total / kRare, 3) ? soup(find.first_soup) : ""});
  }
  std::string text =
      fmt::format("{} from number {} of seed {}, under {}: {}\n\n{}\n",
                  counted(census.soups, "soup"), grouped(report.first), printable(report.seed),
                  report.rule.to_string(), counted(total, "object"), aligned(rows, "rrll"));
  if (census.longest) {
    text +=
        fmt::format("longest life: {}, by {}\n", counted(census.longest->lifespan, "generation"),
                    soup(census.longest->soup));
  }
  for (const auto& [what, numbers] :
       {std::pair{"growing forever", &census.growing}, {"unknown", &census.unknown}}) {
    if (numbers->empty()) continue;
    text += fmt::format("{} ({}):", what, grouped(numbers->size()));
    for (std::size_t i = 0; i < std::min(numbers->size(), kMostListed); ++i)
      text += " " + soup((*numbers)[i]);
    text += numbers->size() > kMostListed ? " ... (--json lists all)\n" : "\n";
  }
  return text;
}

std::string comparison_text(const Pattern& first, const Pattern& second,
                            const std::optional<Match>& match) {
  const auto both = [](std::string_view what, const std::string& a, const std::string& b) {
    return fmt::format("different {}: {} and {}\n", what, a, b);
  };
  if (match) {
    const auto [swap_axes, flip_x, flip_y] = match->symmetry;
    if (swap_axes || flip_x || flip_y) return "the same, once turned or mirrored\n";
    if (match->shift == Point{}) return "the same\n";
    return fmt::format("the same, once shifted by ({}, {})\n", grouped(match->shift.x),
                       grouped(match->shift.y));
  }
  if (first.rule != second.rule)
    return both("rules", first.rule.to_string(), second.rule.to_string());
  if (first.cells.population() != second.cells.population()) {
    return both("populations", grouped(first.cells.population()),
                grouped(second.cells.population()));
  }
  if (first.cells.box() == second.cells.box()) return "different cells\n";
  return both("cells, in boxes", box_text(first.cells.box()), box_text(second.cells.box()));
}

}  // namespace lifefate
