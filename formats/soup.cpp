#include "formats/soup.hpp"

#include <openssl/sha.h>

#include <array>

#include "engine/cells/cells_builder.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

Leaf soup_leaf(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data()) ==
      nullptr) {
    throw InputError{"OpenSSL has no SHA-256"};
  }
  Leaf leaf;
  for (unsigned bit = 0; bit < kSoupSide * kSoupSide; ++bit) {
    const unsigned alive = unsigned{digest[bit / 8]} >> (7 - bit % 8) & 1U;
    leaf.rows[bit / kSoupSide] |= alive << bit % kSoupSide;
  }
  return leaf;
}

}  // namespace

Cells soup_cells(std::string_view text) {
  const Budget unlimited;
  CellsBuilder builder{unlimited};
  builder.add_leaf({}, soup_leaf(text));
  return builder.finish();
}

}  // namespace lifefate
