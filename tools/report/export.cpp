#include "tools/report/export.hpp"

namespace lifefate {

bool is_picture(std::string_view format) {
  return format == "png" || format == "gif" || format == "period-map";
}

LoadOptions load_options(Solver& solver, Warn warn) {
  return {.warn = std::move(warn), .advance = std::bind_front(&Solver::advance, &solver)};
}

Format format_for_saving(const std::string& path) {
  if (const std::optional<Format> format = format_of_file(path)) return *format;
  throw UsageError{path + ": no format has this extension; use .rle, .mc, .cells or .csv"};
}

SaveOptions save_options(Solver& solver, Format format, const Budget& budget) {
  return {.format = format,
          .apgcode = [&](const Pattern& pattern) { return solver.apgcode_of(pattern, budget); }};
}

}  // namespace lifefate
