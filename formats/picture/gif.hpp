#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/picture/image.hpp"

struct st_gif;

namespace lifefate {

using ByteSink = std::function<void(std::string_view)>;

/// Writes a GIF that loops forever, from images in the colours of `palette`.
class GifEncoder {
 public:
  GifEncoder(Extent extent, ByteSink sink);
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;
  ~GifEncoder();

  void add(const Image& frame, int centiseconds);
  void finish();

 private:
  void flush(int status);

  ByteSink sink_;
  std::string unsent_;  // The sink may throw, so it is not called from inside cgif.
  st_gif* gif_;
};

}  // namespace lifefate
