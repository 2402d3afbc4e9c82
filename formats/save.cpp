#include "formats/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "engine/platform/output_file.hpp"
#include "formats/write/writers.hpp"

namespace lifefate {
namespace {

struct FormatTraits {
  std::string_view name;
  void (*write)(const Writing&);
  bool holds_rule = false;
  bool holds_position = false;
  bool holds_generation = false;
  bool holds_notes = false;
};

FormatTraits traits_of(Format format) {
  switch (format) {
    case Format::kRle: return {"RLE", write_rle, true, true, true, true};
    case Format::kMacrocell: return {"Macrocell", write_macrocell, true, true, true, true};
    case Format::kLife105: return {"Life 1.05", write_life105, true, true, false, true};
    case Format::kLife106: return {"Life 1.06", write_life106, false, true, false, true};
    case Format::kPlaintext: return {"plaintext", write_plaintext, false, false, false, true};
    case Format::kCsv: return {"CSV", write_csv};
    case Format::kApgcode: break;
  }
  return {"an apgcode", nullptr};
}

// A matrix has no other way to show a finite grid than to cover it.
Box frame_for(const Pattern& pattern, const SaveOptions& options) {
  if (options.frame) return *options.frame;
  const Grid& grid = pattern.rule.grid();
  const bool is_rows = options.format == Format::kCsv || options.format == Format::kPlaintext;
  if (is_rows && grid.is_finite() && grid.area().area() <= limits::kListedCells) return grid.area();
  return pattern.cells.box();
}

void require_digits(const BigInt& number, std::string_view what, std::string_view advice) {
  if (number.fits_int64() || abs(number).to_string().size() <= limits::kDigits) return;
  throw InputError{fmt::format("the {} is too large to save: the limit is {} digits{}", what,
                               grouped(limits::kDigits), advice)};
}

void require_room(const Pattern& pattern, const Box& frame, Format format) {
  require_digits(pattern.generation, "generation", "");
  if (format == Format::kMacrocell || format == Format::kApgcode) return;
  const std::string_view name = traits_of(format).name;
  const BigInt& population = pattern.cells.population();
  const BigInt reach = std::max(chebyshev_length(frame.corner()), chebyshev_length(frame.end()));
  require_digits(reach * 2, "position", "; save it as Macrocell (.mc)");

  BigInt most_cells = limits::kListedCells;
  if (format == Format::kLife106) {
    most_cells =
        std::min(most_cells, BigInt{limits::kFileBytes / (2 * reach.to_string().size() + 2)});
  }
  if (population > most_cells) {
    throw InputError{
        fmt::format("{} cells are too many for {}: the limit is {}; save it as Macrocell (.mc)",
                    grouped(population), name, grouped(most_cells))};
  }
  if ((format == Format::kPlaintext || format == Format::kCsv) && frame.area() > most_cells) {
    throw InputError{fmt::format(
        "a box of {} x {} is too large for {}: the limit is {} cells; save it as RLE (.rle) or "
        "Macrocell (.mc)",
        grouped(frame.width), grouped(frame.height), name, grouped(most_cells))};
  }
}

// What the format drops, in words. Empty if nothing.
std::string losses(const Pattern& pattern, const Box& frame, const FormatTraits& traits) {
  std::vector<std::string> lost;
  if (!traits.holds_rule && pattern.rule != Rule{}) {
    lost.push_back("the rule " + pattern.rule.to_string());
  }
  if (!traits.holds_position && frame.corner() != Point{}) {
    lost.push_back(fmt::format("the position ({}, {})", frame.x.to_string(), frame.y.to_string()));
  }
  if (!traits.holds_generation && pattern.generation != 0) {
    lost.push_back("the generation " + grouped(pattern.generation));
  }
  if (!traits.holds_notes && pattern.notes != Notes{}) lost.emplace_back("the name and comments");
  std::string list;
  for (std::size_t i = 0; i < lost.size(); ++i) {
    list += (i == 0 ? "" : (i + 1 == lost.size() ? " or " : ", ")) + lost[i];
  }
  return list;
}

bool fits_32_bits(const Box& frame) {
  const BigInt least = std::numeric_limits<std::int32_t>::min();
  const BigInt side = BigInt::power_of_two(32);
  return Box{least, least, side, side}.contains(frame);
}

void write_pattern(const Pattern& pattern, const std::string& destination, TextSink& out,
                   const SaveOptions& options, const Budget& budget) {
  const FormatTraits traits = traits_of(options.format);
  const Box frame = frame_for(pattern, options);
  require_room(pattern, frame, options.format);
  if (traits.write != nullptr) {
    traits.write({pattern, frame, out, budget});
  } else {
    out << options.apgcode(pattern) << '\n';
  }
  out.finish();
  if (!options.warn) return;
  if (traits.holds_position && options.format != Format::kMacrocell && !pattern.cells.empty() &&
      !fits_32_bits(frame)) {
    options.warn(
        fmt::format("{}: Golly wraps a position past 32 bits in {}; Macrocell (.mc) keeps it",
                    destination, traits.name));
  }
  if (const std::string lost = losses(pattern, frame, traits); !lost.empty()) {
    options.warn(
        fmt::format("{}: {} can't hold {}; RLE and Macrocell can", destination, traits.name, lost));
  }
}

}  // namespace

bool is_resumable(Format format) { return traits_of(format).holds_generation; }

void save(const Pattern& pattern, const std::string& path, const SaveOptions& options,
          const Budget& budget) {
  const std::string name = path == "-" ? "stdout" : path;
  naming_file(name, [&] {
    OutputFile file{path, budget};
    TextSink out{[&](std::string_view bytes) { file.write(bytes); }, asks_for_gzip(path), budget};
    write_pattern(pattern, name, out, options, budget);
    file.commit();
  });
}

std::string to_text(const Pattern& pattern, const SaveOptions& options, const Budget& budget) {
  std::string text;
  const auto append = [&](std::string_view bytes) {
    constexpr std::size_t kSmallText = std::size_t{1} << 20U;
    // A string that grows is held twice for a moment.
    const std::size_t size = text.size() + bytes.size();
    if (size > std::max(text.capacity(), kSmallText)) budget.require_memory(size);
    text += bytes;
  };
  TextSink out{append, false, budget};
  write_pattern(pattern, "the text", out, options, budget);
  return text;
}

}  // namespace lifefate
