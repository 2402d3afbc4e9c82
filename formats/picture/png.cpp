#include "formats/picture/png.hpp"

#include <png.h>

#include "engine/platform/errors.hpp"
#include "formats/picture/palette.hpp"

namespace lifefate {

std::string encode_png(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width());
  header.height = static_cast<png_uint_32>(image.height());
  header.format = PNG_FORMAT_RGB_COLORMAP;
  header.colormap_entries = palette::kSize;
  // When the bytes don't fit, libpng says how many there are.
  std::string bytes(image.pixels().size() / 2 + 1024, '\0');
  for (png_alloc_size_t size = bytes.size();; bytes.resize(size)) {
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels().data(), 0,
                                  palette::kRgb.data()) != 0) {
      bytes.resize(size);
      return bytes;
    }
    if (size <= bytes.size()) {
      throw InputError{std::string{"can't make the PNG: "} + header.message};
    }
  }
}

}  // namespace lifefate
