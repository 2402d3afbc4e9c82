#include "tools/report/text.hpp"

#include <fmt/core.h>

#include "formats/printable.hpp"
#include "tools/report/table.hpp"

namespace lifefate {
namespace {

std::string box_text(const Box& box) {
  if (box.width == 0) return "none";
  return fmt::format("{} x {} at ({}, {})", grouped(box.width), grouped(box.height), grouped(box.x),
                     grouped(box.y));
}

std::string population_text(const PopulationRange& range) {
  return (range.min == range.max ? "" : grouped(range.min) + " to ") + counted(range.max, "cell");
}

std::string periodic_text(const Fate& fate) {
  const BigInt period = fate.period.value_or(1);
  std::string text = "a still life";
  if (fate.kind == FateClass::kOscillator) text = "an oscillator of period " + grouped(period);
  if (fate.displacement) {
    text = fmt::format("a {} spaceship of period {}, moving ({}, {})",
                       speed_text(*fate.displacement, period), grouped(period),
                       grouped(fate.displacement->x), grouped(fate.displacement->y));
  }
  if (fate.population) text += ", with " + population_text(*fate.population);
  const BigInt lifespan = fate.lifespan.value_or(0);
  return lifespan == 0 ? text
                       : "settles after " + counted(lifespan, "generation") + " into " + text;
}

}  // namespace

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

std::string fate_text(const Fate& fate) {
  if (fate.ignorance) {
    return fmt::format("unknown at generation {}: {}\n", grouped(fate.ignorance->generation),
                       fate.ignorance->message);
  }
  if (fate.kind != FateClass::kExtinct) return periodic_text(fate) + "\n";
  return "extinct after " + counted(fate.lifespan.value_or(0), "generation") + "\n";
}

}  // namespace lifefate
