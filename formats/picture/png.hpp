#pragma once

#include <string>

#include "engine/platform/budget.hpp"
#include "formats/picture/image.hpp"

namespace lifefate {

/// The bytes of a PNG file of an image in the colours of `palette`.
[[nodiscard]] std::string encode_png(const Image& image, const Budget& budget);

}  // namespace lifefate
