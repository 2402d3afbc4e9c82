#include "engine/cells/random_cells.hpp"
#include "tools/python/binding.hpp"
#include "tools/python/long_call.hpp"
#include "tools/report/json.hpp"

namespace lifefate {
namespace {

// A SoupCensus in plain values, which Dask can send: finds, longest, growing and unknown.
using Numbers = std::vector<std::uint64_t>;
using PlainCensus = std::tuple<std::map<std::string, std::pair<std::uint64_t, std::uint64_t>>,
                               std::optional<std::pair<std::uint64_t, BigInt>>, Numbers, Numbers>;

PlainCensus search_range(const std::string& rule, const std::string& seed,
                         const BigInt& max_generations, std::uint64_t first, std::uint64_t count,
                         const BigInt& record, unsigned threads) {
  const SearchReport names{seed, first, Rule::parse(rule), {}};
  const SoupCensus census = long_call([&](const Budget& budget) {
    SoupCensus found;
    search_soups({.rule = names.rule,
                  .first = first,
                  .count = count,
                  .soup = [&](std::uint64_t number) { return soup_cells(names.soup_text(number)); },
                  .max_generations = max_generations,
                  .record = record,
                  .threads = threads},
                 found, budget);
    return found;
  });
  PlainCensus plain{{}, {}, census.growing, census.unknown};
  for (const auto& [apgcode, find] : census.finds) {
    std::get<0>(plain)[apgcode] = {find.count, find.first_soup};
  }
  if (census.longest) std::get<1>(plain) = {census.longest->soup, census.longest->lifespan};
  return plain;
}

std::string report_json(const std::string& rule, const std::string& seed, std::uint64_t first,
                        std::uint64_t count, const PlainCensus& plain) {
  const auto& [finds, longest, growing, unknown] = plain;
  SoupCensus census{count, {}, {}, growing, unknown};
  for (const auto& [apgcode, find] : finds) census.finds[apgcode] = {find.first, find.second};
  if (longest) census.longest = {longest->first, longest->second};
  return search_json({seed, first, Rule::parse(rule), census});
}

}  // namespace

void bind_search(py::module_& module) {
  module.attr("soup_generations") = SoupSearch{}.max_generations;
  module.def("search_range", search_range);
  module.def("search_json", report_json);
  module.def("fresh_seed", fresh_seed);
}

}  // namespace lifefate
