#include "tools/report/export.hpp"

#include "engine/analysis/classify.hpp"

namespace lifefate {

Format format_for_saving(const std::string& path) {
  if (const std::optional<Format> format = format_of_file(path)) return *format;
  throw UsageError{path + ": no format has this extension; use .rle, .mc, .cells or .csv"};
}

SaveOptions save_options(Format format, const Budget& budget) {
  return {.format = format, .apgcode = [&budget](const Pattern& pattern) {
            Universe universe;
            return Classifier{universe}.apgcode_of(pattern, budget);
          }};
}

}  // namespace lifefate
