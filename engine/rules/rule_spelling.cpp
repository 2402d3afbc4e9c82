#include <algorithm>
#include <array>

#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "engine/rules/rule.hpp"
#include "engine/rules/rule_tables.hpp"

namespace lifefate {
namespace {

constexpr auto kRuleNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"life", "b3/s23"},
    {"conwayslife", "b3/s23"},
    {"conwaylife", "b3/s23"},
    {"gameoflife", "b3/s23"},
    {"highlife", "b36/s23"},
    {"day&night", "b3678/s34678"},
    {"dayandnight", "b3678/s34678"},
    {"seeds", "b2/s"},
    {"lifewithoutdeath", "b3/s012345678"},
    {"2x2", "b36/s125"},
    {"34life", "b34/s34"},
    {"diamoeba", "b35678/s5678"},
    {"morley", "b368/s245"},
    {"move", "b368/s245"},
    {"anneal", "b4678/s35678"},
    {"maze", "b3/s12345"},
    {"mazectric", "b3/s1234"},
    {"coral", "b3/s45678"},
    {"replicator", "b1357/s1357"},
    {"serviettes", "b234/s"},
    {"longlife", "b345/s5"},
    {"drylife", "b37/s23"},
    {"pedestrianlife", "b38/s23"},
    {"eightlife", "b3/s238"},
    {"antilife", "b0123478/s01234678"},
    {"justfriends", "b2-a/s12"},
    {"tlife", "b3/s2-i34q"},
    {"leaplife", "b2n3/s23-q"},
    {"amoeba", "b357/s1358"},
    {"gnarl", "b1/s1"},
    {"fredkin", "b1357/s02468"},
    {"honeylife", "b38/s238"},
    {"inverselife", "b0123478/s34678"},
});

struct Lists {
  std::string_view birth;
  std::string_view survival;
};

std::string without_blanks(std::string_view text) {
  std::string compact{text};
  std::erase_if(compact, is_blank);
  return compact;
}

std::string_view without_marks(std::string_view text) {
  for (const std::string_view suffix : {"history", "super"}) {
    if (text.size() > suffix.size() &&
        lower_case(text.substr(text.size() - suffix.size())) == suffix) {
      return text.substr(0, text.size() - suffix.size());
    }
  }
  return text;
}

// Names ignore hyphens, which Hensel's notation needs.
std::string_view lists_named(std::string_view text) {
  std::string letters{text};
  std::erase_if(
      letters, [](char c) { return is_one_of(c, "-_'") || static_cast<unsigned char>(c) >= 0x80; });
  const auto* const known =
      std::ranges::find(kRuleNames, letters, &decltype(kRuleNames)::value_type::first);
  return known == kRuleNames.end() ? text : known->second;
}

void refuse_other_families(std::string_view text) {
  if (text.empty()) throw InputError{"it is empty"};
  if (text.starts_with('r') && text.size() > 1 && is_digit(text[1])) {
    throw InputError{"it is a Larger than Life rule, with a longer range"};
  }
  const std::string_view suffix = text.substr(std::min(text.rfind('l'), text.size()));
  if (!suffix.empty() &&
      (suffix.size() == 1 || (suffix.size() == 2 && is_one_of(suffix[1], "evio"))) &&
      text.find_first_not_of("0123456789xyzbscg/_") == text.size() - suffix.size()) {
    throw InputError{"it is a triangular rule, and only squares and hexagons are run"};
  }
  const bool is_notation =
      is_digit(text.front()) || text.front() == '/' ||
      (is_one_of(text.front(), "bs") &&
       (text.size() == 1 || is_digit(text[1]) || is_one_of(text[1], "/_bshv")));
  if (!is_notation) {
    throw InputError{"it is not among the names of two-state rules; write one as in B36/S23"};
  }
}

// Removes the count of a Generations rule, which must be 2.
void take_states(std::string_view& text) {
  if (std::ranges::count(text, '/') < 2) return;
  const std::string_view states = text.substr(text.rfind('/') + 1);
  if (states != "2" && states != "c2" && states != "g2") {
    throw InputError{"it is a Generations rule, with more than two states"};
  }
  text.remove_suffix(states.size() + 1);
}

Neighbourhood take_neighbourhood(std::string_view& text) {
  if (!text.ends_with('h') && !text.ends_with('v')) return Neighbourhood::kMoore;
  const bool is_hexagonal = text.ends_with('h');
  text.remove_suffix(1);
  return is_hexagonal ? Neighbourhood::kHexagonal : Neighbourhood::kVonNeumann;
}

// One letter settles both lists. With none, survival comes first.
Lists split_lists(std::string_view text) {
  const std::size_t letter = text.find_first_of("bs", 1);
  const std::size_t cut = text.find_first_of("/_");
  if (cut == std::string_view::npos && (text.empty() || !is_one_of(text.front(), "bs"))) {
    throw InputError{"it has no B, S or slash"};
  }
  std::string_view first = text.substr(0, std::min(cut, letter));
  std::string_view second = text.substr(first.size() + (first.size() == cut ? 1 : 0));
  const auto take_letter = [](std::string_view& list) {
    const char found = list.starts_with('b') || list.starts_with('s') ? list.front() : ' ';
    if (found != ' ') list.remove_prefix(1);
    return found;
  };
  const char of_first = take_letter(first);
  const char of_second = take_letter(second);
  if (second.ends_with('_')) second.remove_suffix(1);
  if (second.ends_with('/') && letter < cut) second.remove_suffix(1);
  if ((of_first == of_second && of_first != ' ') ||
      second.find_first_of("bs") != std::string_view::npos) {
    throw InputError{"it is not in B/S notation"};
  }
  return of_first == 'b' || of_second == 's' ? Lists{first, second} : Lists{second, first};
}

// As in Golly, a minus sign with no letters after it excludes nothing: B2-3 is B23.
RingSet rings_of_list(std::string_view list, Neighbourhood neighbourhood) {
  std::string kept;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const bool is_idle = list[i] == '-' && i > 0 && is_digit(list[i - 1]) &&
                         (i + 1 == list.size() || is_digit(list[i + 1]));
    if (!is_idle) kept += list[i];
  }
  return parse_rings(kept, neighbourhood);
}

Rule parse_transitions(std::string_view spelling) {
  if (starts_like(spelling, "map")) return parse_map(spelling.substr(3));
  const std::string lower = lower_case(spelling);
  std::string_view text = lists_named(lower);
  if (text.starts_with('w') && all_digits(text.substr(1))) return parse_wolfram(text.substr(1));
  refuse_other_families(text);
  Neighbourhood neighbourhood = take_neighbourhood(text);
  take_states(text);
  if (neighbourhood == Neighbourhood::kMoore) neighbourhood = take_neighbourhood(text);
  const auto [birth, survival] = split_lists(text);
  return {rings_of_list(birth, neighbourhood),
          rings_of_list(survival, neighbourhood),
          {},
          neighbourhood};
}

}  // namespace

Rule Rule::parse(std::string_view text) {
  const std::string compact = without_blanks(text);
  const std::size_t colon = compact.find(':');
  try {
    const Rule rule = parse_transitions(without_marks(std::string_view{compact}.substr(0, colon)));
    return colon == std::string::npos ? rule : rule.on(Grid::parse(compact.substr(colon + 1)));
  } catch (const InputError& error) {
    throw InputError{"the rule " + excerpt(trim(text)) + " is not supported: " + error.what()};
  }
}

bool Rule::has_marks(std::string_view text) {
  const std::string name = without_blanks(text.substr(0, text.find(':')));
  return without_marks(name).size() < name.size();
}

std::string Rule::to_string() const {
  if (notation_ == Notation::kMap) return "MAP" + map_digits(*this) + grid_.suffix();
  if (notation_ == Notation::kWolfram)
    return "W" + std::to_string(wolfram_number(*this)) + grid_.suffix();
  if (is_life()) return "B3/S23" + grid_.suffix();
  std::string text = "B" + rings_to_string(birth_, neighbourhood_) + "/S" +
                     rings_to_string(survival_, neighbourhood_);
  if (neighbourhood_ != Neighbourhood::kMoore)
    text += neighbourhood_ == Neighbourhood::kHexagonal ? 'H' : 'V';
  return text + grid_.suffix();
}

}  // namespace lifefate
