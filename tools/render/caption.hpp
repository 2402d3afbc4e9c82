#pragma once

#include "engine/cells/pattern.hpp"
#include "formats/picture/image.hpp"

namespace lifefate {

/// The strip under a picture that gives the generation and population. It is laid out once for all
/// frames, so that nothing in it jumps about.
class Caption {
 public:
  /// Makes room for this frame's numbers.
  void allow_for(const Pattern& frame);

  [[nodiscard]] int least_width() const;
  [[nodiscard]] int height(int width) const;
  void add_below(Image& picture, const Pattern& frame) const;

 private:
  struct Form {
    int dot;
    int lines;
  };

  [[nodiscard]] int width_in(Form form) const;
  [[nodiscard]] Form form_for(int width) const;

  std::size_t generation_length_ = 0;
  std::size_t population_length_ = 0;
};

}  // namespace lifefate
