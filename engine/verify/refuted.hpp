#pragma once

#include "engine/platform/errors.hpp"

namespace lifefate {

/// A proof or a claim does not hold. The message says which condition failed.
class Refuted : public Error {
 public:
  using Error::Error;
};

inline void refute_unless(bool holds, const char* otherwise) {
  if (!holds) throw Refuted{otherwise};
}

}  // namespace lifefate
