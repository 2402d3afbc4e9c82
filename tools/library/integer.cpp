#include "engine/numbers/count.hpp"
#include "tools/library/access.hpp"

namespace lifefate::v1 {

Integer::Integer(std::string_view text)
    : digits_{with_public_errors([&] { return parse_signed_count(text).to_string(); })} {}

std::int64_t Integer::to_int64() const { return Access::inner(*this).to_int64(); }

std::strong_ordering Integer::operator<=>(const Integer& other) const {
  return Access::inner(*this) <=> Access::inner(other);
}

}  // namespace lifefate::v1
