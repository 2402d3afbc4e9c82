#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "formats/read/row_pen.hpp"

namespace lifefate {

/// Draws the single cells at the start of `text`, eight at a time, and returns how many. They are
/// all of a file written without counts.
inline std::size_t read_single_cells(std::string_view text, RowPen& pen) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101U;
  std::size_t end = 0;
  for (; std::endian::native == std::endian::little && end + 8 <= text.size(); end += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, &text[end], sizeof word);
    const std::uint64_t alive = word & kEachByte;  // 'o' is odd and 'b' even.
    if (word != kEachByte * 'b' + alive * ('o' - 'b')) break;
    pen.add_bits(alive * 0x0102040810204080U >> 56U, 8);
  }
  return end;
}

/// Draws the RLE runs of under 32 cells at the start of `text`, and returns how many characters
/// they take. Such runs are nearly all of a large file, and their order can't be predicted, so no
/// branch depends on it.
inline std::size_t read_short_runs(std::string_view text, RowPen& pen) {
  constexpr unsigned kLongRun = 32;
  struct Meaning {
    std::uint32_t alive = 0;
    std::uint8_t tag = 0;  // These two are masks.
    std::uint8_t base = 0;
    std::uint8_t digit = kLongRun;  // Any other character ends the short runs.
  };
  static constexpr auto kMeanings = [] {
    std::array<Meaning, 256> meanings{};
    for (std::uint8_t digit = 0; digit < 10; ++digit) meanings['0' + digit] = {0, 0, 10, digit};
    meanings['b'] = {0, 0xFF, 0, 0};
    meanings['o'] = {~std::uint32_t{0}, 0xFF, 0, 0};
    return meanings;
  }();

  std::uint64_t cells = 0;
  unsigned cell_count = 0;
  unsigned count = 0;
  std::size_t end = read_single_cells(text, pen);
  for (; end < text.size(); ++end) {
    const Meaning meaning = kMeanings[static_cast<unsigned char>(text[end])];
    const unsigned length = (count + (count == 0 ? 1 : 0)) & meaning.tag;
    count = count * meaning.base + meaning.digit;
    if ((count | meaning.tag >> 7U) - 1 >= kLongRun - 1) break;  // A leading 0 ends them too.
    cells |= std::uint64_t{((1U << length) - 1) & meaning.alive} << cell_count;
    cell_count += length;
    if (cell_count < kLongRun) continue;
    pen.add_bits(cells, cell_count);
    cells = cell_count = 0;
  }
  pen.add_bits(cells, cell_count);
  while (end > 0 && kMeanings[static_cast<unsigned char>(text[end - 1])].tag == 0) --end;
  return end;
}

}  // namespace lifefate
