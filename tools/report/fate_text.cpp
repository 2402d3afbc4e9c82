#include <fmt/format.h>

#include "tools/report/names.hpp"
#include "tools/report/table.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

// "loaf" gives "loaves", and "boat with long tail" "boats with long tail".
std::string plural(std::string_view name) {
  std::size_t end = name.size();
  for (const std::string_view joint : {" with ", " on ", " and ", " tie ", " siamese "}) {
    end = std::min(end, name.find(joint));
  }
  std::string head{name.substr(0, end)};
  if (head.ends_with("loaf")) {
    head.replace(head.size() - 1, 1, "ves");
  } else if (head.ends_with("ry")) {
    head.replace(head.size() - 1, 1, "ies");
  } else if (head.back() >= 'a' && head.back() <= 'z' && !head.ends_with('s')) {
    head += head.ends_with("gh") || head.back() != 'h' ? "s" : "es";
  }
  return head.append(name.substr(end));
}

std::string census_text(const Rule& rule, const Census& census,
                        std::string_view before_ships = "") {
  constexpr std::size_t kLongestCode = 40;
  std::string text;
  for (const auto& [apgcode, count] : commonest_first(census, std::identity{})) {
    const auto name = object_name(rule, apgcode);
    std::string what =
        apgcode.substr(0, kLongestCode) + (apgcode.size() > kLongestCode ? "..." : "");
    if (name) what = count == 1 ? std::string{*name} : plural(*name);
    const bool is_ship = apgcode.starts_with("xq") || apgcode.starts_with("ov_q");
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", grouped(count),
                        is_ship ? before_ships : "", what);
  }
  return text;
}

std::string population_text(const PopulationRange& range) {
  return (range.min == range.max ? "" : grouped(range.min) + " to ") + counted(range.max, "cell");
}

std::string settled_text(const Rule& rule, const Fate& fate) {
  const BigInt period = fate.period.value_or(1);
  std::string text = fate.kind == FateClass::kAsh ? "ash" : "a still life";
  if (fate.kind == FateClass::kOscillator) text = "an oscillator of period " + grouped(period);
  if (fate.displacement) {
    text = fmt::format("a {} spaceship of period {}, moving ({}, {})",
                       speed_text(*fate.displacement, period), grouped(period),
                       grouped(fate.displacement->x), grouped(fate.displacement->y));
  }
  const BigInt lifespan = fate.lifespan.value_or(0);
  if (fate.population) {
    const std::string cells = population_text(*fate.population);
    text = fate.kind == FateClass::kAsh && lifespan > 0 ? cells : text + ", with " + cells;
  }
  if (fate.census) {
    text += ": " + census_text(rule, *fate.census, fate.kind == FateClass::kAsh ? "escaping " : "");
  }
  return lifespan == 0 ? text
                       : "settles after " + counted(lifespan, "generation") + " into " + text;
}

std::string growth_text(const Rule& rule, const Fate& fate, const Fraction& growth) {
  std::string text = "linear growth";
  if (fate.period)
    text = fmt::format("a {} of period {}", name_of(fate.kind), grouped(*fate.period));
  text += fmt::format(", gaining {} a generation", growth.denominator() == 1
                                                       ? counted(growth.numerator(), "cell")
                                                       : growth.to_string() + " cells");
  if (fate.emits && !fate.emits->empty())
    text += "; each period it emits " + census_text(rule, *fate.emits);
  return text;
}

}  // namespace

std::string fate_text(const Rule& rule, const Fate& fate, bool with_objects) {
  if (fate.ignorance) {
    const auto& [resource, message, generation, estimate] = *fate.ignorance;
    return fmt::format("unknown at generation {}: {}\n{}", brief(generation), message,
                       estimate.empty() ? "" : "  " + estimate + "\n");
  }
  if (fate.growth) return growth_text(rule, fate, *fate.growth) + "\n";
  if (fate.kind == FateClass::kExtinct) {
    return "extinct after " + counted(fate.lifespan.value_or(0), "generation") + "\n";
  }
  std::vector<TableRow> rows;
  if (with_objects && fate.objects) {
    for (const auto& [apgcode, box] : *fate.objects) {
      rows.push_back({std::string{object_name(rule, apgcode).value_or(apgcode)}, box_text(box)});
    }
  }
  return settled_text(rule, fate) + "\n" + aligned(rows, "ll", "  ");
}

}  // namespace lifefate
