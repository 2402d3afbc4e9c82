#include "engine/verify/endless_chain.hpp"

#include "engine/cells/cell_algebra.hpp"

namespace lifefate {

EndlessChain::EndlessChain(const Cells& cells, const Point& pitch, const Budget& budget)
    : budget_{&budget},
      along_x_{abs(pitch.x) >= abs(pitch.y)},
      pitch_{place_of(pitch) < 0 ? -pitch : pitch},
      link_{first_slab_of(copies_between(cells, 0, length() - 1))} {}

Cells EndlessChain::copies_between(const Cells& cells, const BigInt& first,
                                   const BigInt& last) const {
  const Box box = cells.box();
  const BigInt lowest = (first - place_of(box.end())) / length() + 1;
  const BigInt highest = (last - place_of(box.corner())) / length();
  return toggled_copies(cells.shifted(pitch_ * lowest), pitch_, highest - lowest + 1, *budget_);
}

Cells EndlessChain::between(const BigInt& first, const BigInt& last) const {
  return copies_between(link_, first, last);
}

Cells EndlessChain::first_slab_of(const Cells& cells) const {
  const Box box = cells.box();
  return crop(cells,
              along_x_ ? Box{0, box.y, length(), box.height} : Box{box.x, 0, box.width, length()},
              *budget_);
}

bool EndlessChain::returns(const Timeline& timeline, const BigInt& time, const Point& shift) const {
  const Cells cells = stretch(std::max(timeline.light(time), chebyshev_length(shift)));
  return same_cells(first_slab_of(timeline.advance(cells, time)),
                    first_slab_of(cells.shifted(shift)), *budget_);
}

const Cells& ChainWalk::step() {
  // Short walks on fresh stretches keep the cut ends from doing much.
  constexpr int kGenerationsPerStretch = 32;
  if (generations_left_ == 0) {
    generations_left_ = kGenerationsPerStretch;
    stretch_ = chain_.stretch(timeline_->light(generations_left_));
  }
  --generations_left_;
  stretch_ = timeline_->advance(stretch_, 1);
  return chain_.link_ = chain_.first_slab_of(stretch_);
}

}  // namespace lifefate
