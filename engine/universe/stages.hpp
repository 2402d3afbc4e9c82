#pragma once

#include <functional>

#include "engine/universe/universe.hpp"

namespace lifefate {

/// Advances like `Universe::advance`, but in stages short enough that `checkpoint` can be given the
/// pattern so far about every `seconds`. `pattern` and `reached` are kept at the last stage
/// finished, so that work cut short by an exception can still be saved.
void advance_in_stages(Universe& universe, Pattern& pattern, const BigInt& generations,
                       double seconds, const std::function<void(const Pattern&)>& checkpoint,
                       BigInt& reached, const Budget& budget);

}  // namespace lifefate
