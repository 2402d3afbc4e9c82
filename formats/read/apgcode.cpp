#include <fmt/format.h>

#include "engine/cells/wechsler.hpp"
#include "engine/platform/errors.hpp"
#include "formats/read/readers.hpp"

namespace lifefate {

bool looks_like_apgcode(std::string_view word) {
  if (word.starts_with("ov_") || word.starts_with("zz_")) return true;
  const std::string_view kind = word.substr(0, 2);
  if (kind != "xs" && kind != "xp" && kind != "xq" && kind != "yl") return false;
  word.remove_prefix(2);
  return !take_while(word, is_digit).empty() && word.starts_with('_') &&
         word.find_first_of(". \t") == std::string_view::npos;
}

void read_apgcode(Reading& reading) {
  reading.read_preamble([&](std::string_view line) { reading.add_hash_note(line); });
  bool has_code = false;
  for (Lines& lines = reading.lines; !lines.done(); lines.next()) {
    const std::string_view line = lines.text();
    if (line.empty()) continue;
    if (line.front() == '#') {
      reading.add_hash_note(line);
      continue;
    }
    if (std::exchange(has_code, true)) {
      if (!looks_like_apgcode(line)) reading.fail("unexpected text after the apgcode");
      return reading.warn_of_second_pattern();
    }
    if (line.front() != 'x') {
      reading.fail("an apgcode that starts with " + excerpt(line.substr(0, 2)) + " holds no cells");
    }
    const std::size_t underscore = line.find('_');
    if (underscore + 1 == line.size()) reading.fail("the apgcode ends before its cells");
    try {
      reading.draft.cells = decode_wechsler(line.substr(underscore + 1), reading.budget());
    } catch (const InputError& error) {
      reading.fail(error.what());
    }
    const BigInt number = reading.integer(line.substr(2, underscore - 2), "the apgcode's number");
    const BigInt& population = reading.draft.cells.population();
    if (line[1] == 's' && number != population) {
      reading.fail(fmt::format("the apgcode promises {} cells but holds {}", grouped(number),
                               grouped(population)));
    }
  }
}

}  // namespace lifefate
