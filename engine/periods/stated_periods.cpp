#include "engine/periods/stated_periods.hpp"

#include <algorithm>
#include <array>

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

bool announces_period(std::string_view before) {
  while (!before.empty() && is_one_of(before.back(), " -=:")) before.remove_suffix(1);
  return std::ranges::any_of(
      std::array<std::string_view, 6>{"period", "period is", "period of", "every", "c/", "p"},
      [&](std::string_view word) {
        return before.ends_with(word) &&
               (before == word || !is_letter(before[before.size() - word.size() - 1]));
      });
}

}  // namespace

std::vector<BigInt> stated_periods(const Notes& notes) {
  constexpr std::size_t kLongestText = 10'000;
  constexpr std::size_t kLongestNumber = 24;
  std::string text = notes.name;
  for (const std::string& comment : notes.comments) {
    // A link may end in "p=13070".
    const std::string_view words = std::string_view{comment}.substr(0, comment.find("://"));
    if (text.size() < kLongestText) text.append(" ").append(trim(words));
  }
  text = lower_case(text.substr(0, kLongestText));

  std::vector<BigInt> periods;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = take_while(rest, [](char c) { return !is_digit(c); });
    std::string_view number =
        take_while(rest, [](char c) { return is_digit(c) || is_one_of(c, ",^"); });
    if (number.ends_with(',')) number.remove_suffix(1);
    if (number.empty() || number.size() > kLongestNumber || !announces_period(before)) continue;
    try {
      BigInt period = parse_count(number);
      if (period.fits_int64() && std::ranges::count(periods, period) == 0)
        periods.push_back(std::move(period));
    } catch (const UsageError&) {
      continue;  // A list such as "1,2,3".
    }
  }
  return periods;
}

}  // namespace lifefate
