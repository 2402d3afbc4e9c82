#pragma once

#include <utility>

#include "engine/verify/checker.hpp"

namespace lifefate {

/// Whether the checker accepts `proof`. To a search, a refusal is only a wrong guess.
[[nodiscard]] inline bool propose(Checker& checker, Proof proof) {
  try {
    checker.check_proof(std::move(proof));
    return true;
  } catch (const Refuted&) {
    return false;
  }
}

}  // namespace lifefate
