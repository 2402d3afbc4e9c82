#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/rule.hpp"

namespace lifefate {

/// The common name of an object, from patterns/names.tsv. A name holds only under its own rule.
[[nodiscard]] std::optional<std::string_view> object_name(const Rule& rule,
                                                          std::string_view apgcode);

/// Its name, or else what its code tells, such as "an oscillator of period 102".
[[nodiscard]] std::string object_in_words(const Rule& rule, std::string_view apgcode);

}  // namespace lifefate
