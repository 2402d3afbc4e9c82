#include "formats/read/png_cells.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <vector>

#include "engine/cells/cell_algebra.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "formats/read/row_pen.hpp"

namespace lifefate {
namespace {

struct Rgba {
  std::uint8_t red, green, blue, alpha;

  [[nodiscard]] bool is_clear() const { return alpha == 0; }
  [[nodiscard]] int brightness() const { return (299 * red + 587 * green + 114 * blue) / 1000; }
  friend bool operator==(const Rgba&, const Rgba&) = default;
};

struct Raster {
  std::size_t width;
  std::size_t height;
  std::vector<Rgba> pixels;
};

Raster decode_png(std::string_view bytes, const Budget& budget) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> release{&image, png_image_free};
  const auto require = [&](int succeeded) {
    if (succeeded != 0) return;
    throw InputError{fmt::format("the PNG is truncated or corrupt: {}", &image.message[0])};
  };
  require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  const std::uint64_t area = std::uint64_t{image.width} * image.height;
  if (area > limits::kPicturePixels || std::max(image.width, image.height) > limits::kPictureSide) {
    throw InputError{fmt::format(
        "a picture of {} x {} pixels is too large: the limit is {} a side, and {} in all",
        image.width, image.height, grouped(limits::kPictureSide), grouped(limits::kPicturePixels))};
  }
  budget.require_memory(area * sizeof(Rgba));
  Raster raster{image.width, image.height, std::vector<Rgba>(area)};
  image.format = PNG_FORMAT_RGBA;
  require(png_image_finish_read(&image, nullptr, raster.pixels.data(), 0, nullptr));
  return raster;
}

// Nothing if no cell is alive.
std::optional<Rgba> live_colour(const Raster& raster, const Budget& budget) {
  constexpr int kMiddleGrey = 128;
  std::vector<Rgba> colours;
  bool has_clear = false;
  BudgetTicker ticker{budget};
  for (const Rgba& pixel : raster.pixels) {
    ticker.tick();
    has_clear = has_clear || pixel.is_clear();
    if (pixel.is_clear() || std::ranges::find(colours, pixel) != colours.end()) continue;
    colours.push_back(pixel);
    if (colours.size() > 2) {
      throw InputError{
          "the picture has more than two colours; draw each cell as one dark or light pixel"};
    }
  }
  if (colours.empty()) return std::nullopt;
  const auto [dark, light] = std::ranges::minmax(colours, {}, &Rgba::brightness);
  if (colours.size() == 2 && dark.brightness() == light.brightness())
    throw InputError{"neither colour of the picture is the darker; draw live cells black on white"};
  if (colours.size() == 1 && !has_clear && dark.brightness() >= kMiddleGrey) return std::nullopt;
  return dark;
}

// Enlarged cells would be read as squares of many. Blocks are such squares, of side 2.
void refuse_enlarged(const Cells& cells, const Budget& budget) {
  std::int64_t side = 0;
  std::int64_t longest = 0;
  for (const Cells& each : {cells, transform(cells, {.swap_axes = true}, budget)}) {
    const BigInt left = each.box().x;
    for_each_run(each, budget, [&](const Point& start, std::int64_t length) {
      side = std::gcd(side, std::gcd(length, (start.x - left).to_int64()));
      longest = std::max(longest, length);
    });
    if (side == 1) return;
  }
  if (longest <= 2) return;
  throw InputError{fmt::format(
      "the picture seems to have {0} x {0} pixels a cell; scale it to one pixel a cell", side)};
}

// On a dark background, the light pixels are likelier to be the pattern.
void refuse_dark_background(const Cells& cells, const Box& frame, const Budget& budget) {
  const Box inside{1, 1, frame.width - 2, frame.height - 2};
  if (inside.width < 2 || inside.height < 2 || cells.population() * 3 < frame.area() * 2) return;
  const BigInt on_border = cells.population() - crop(cells, inside, budget).population();
  if (on_border != frame.area() - inside.area()) return;
  throw InputError{"the picture seems to be light on dark; invert it, since dark pixels are alive"};
}

}  // namespace

Draft read_png(std::string_view bytes, const Budget& budget) {
  const Raster raster = decode_png(bytes, budget);
  const std::optional<Rgba> alive = live_colour(raster, budget);
  CellsBuilder builder{budget};
  RowPen pen{builder};
  for (std::size_t y = 0; y < raster.height; ++y, pen.end_rows()) {
    budget.check();
    for (std::size_t x = 0; x < raster.width; ++x) {
      pen.add_cell(raster.pixels[y * raster.width + x] == alive);
    }
  }
  const Cells cells = builder.finish();
  const Box frame{0, 0, raster.width, raster.height};
  if (cells.population() != frame.area()) {
    refuse_dark_background(cells, frame, budget);
    refuse_enlarged(cells, budget);
  }
  return {.cells = cells, .frame = frame, .left_out = "its picture"};
}

}  // namespace lifefate
