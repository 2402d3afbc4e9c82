#include "tools/report/json.hpp"

#include <nlohmann/json.hpp>

#include "engine/describe/names.hpp"
#include "formats/load.hpp"
#include "formats/printable.hpp"

namespace lifefate {
namespace {

using Json = nlohmann::ordered_json;

// Escaping all but ASCII keeps the line whole for any reader, and harmless on a terminal.
std::string line_of(const Json& json) { return json.dump(-1, ' ', true); }

Json box_json(const Box& box) {
  if (box.width == 0) return nullptr;
  return {{"x", box.x.to_string()},
          {"y", box.y.to_string()},
          {"width", box.width.to_string()},
          {"height", box.height.to_string()}};
}

void add_pattern_fields(Json& json, const Pattern& pattern) {
  json["rule"] = pattern.rule.to_string();
  json["generation"] = pattern.generation.to_string();
  json["population"] = pattern.cells.population().to_string();
  json["box"] = box_json(pattern.cells.box());
}

// An object's entry begins with its name, if it has one.
Json named(const Rule& rule, const std::string& apgcode, Json json = Json::object()) {
  if (const auto name = object_name(rule, apgcode)) json["name"] = *name;
  return json;
}

Json census_json(const Rule& rule, const Census& census) {
  Json json = Json::object();
  for (const auto& [apgcode, count] : commonest_first(census, std::identity{})) {
    (json[apgcode] = named(rule, apgcode))["count"] = count.to_string();
  }
  return json;
}

Json displacement_json(const Point& displacement) {
  return {{"dx", displacement.x.to_string()}, {"dy", displacement.y.to_string()}};
}

Json objects_json(const Rule& rule, const std::vector<PlacedObject>& objects) {
  Json json = Json::array();
  for (const auto& [apgcode, box, period, displacement] : objects) {
    Json& entry = json.emplace_back(named(rule, apgcode, {{"apgcode", apgcode}}));
    entry["box"] = box_json(box);
    entry["period"] = period.to_string();
    entry["displacement"] = displacement_json(displacement);
  }
  return json;
}

Json sources_json(const Rule& rule, const std::vector<Source>& sources) {
  Json json = Json::array();
  for (const auto& [period, displacement, box, emits] : sources) {
    json.push_back({{"period", period.to_string()},
                    {"displacement", displacement_json(displacement)},
                    {"speed", speed_text(displacement, period)},
                    {"box", box_json(box)},
                    {"emits", census_json(rule, emits)}});
  }
  return json;
}

Json statistics_json(const Statistics& statistics) {
  Json json{{"mod", statistics.mod.to_string()}, {"heat", statistics.heat.to_string()}};
  if (const std::optional<Statistics::Rotor>& rotor = statistics.rotor) {
    json["rotor"] = rotor->changing.to_string();
    json["stator"] = rotor->stator.to_string();
    json["volatility"] = rotor->volatility.to_string();
    json["strict_volatility"] = rotor->strict_volatility.to_string();
    json["envelope"] = box_json(rotor->envelope);
  }
  json["symmetry"] = statistics.symmetry;
  const auto ends_of = [](const RuleRange& range) {
    return Json{{"min", range.min().to_string()}, {"max", range.max().to_string()}};
  };
  if (const std::optional<RuleRange>& rules = statistics.rules) {
    (json["rules"] = ends_of(*rules))["free"] = std::to_string(rules->free_transitions());
  }
  if (statistics.totalistic_rules) json["totalistic_rules"] = ends_of(*statistics.totalistic_rules);
  return json;
}

std::string_view reason_name(Resource resource) {
  switch (resource) {
    case Resource::kTime: return "timeout";
    case Resource::kMemory: return "memory";
    case Resource::kPopulation: return "population";
    case Resource::kWork: return "limit";
    case Resource::kGenerations: break;
  }
  return "generations";
}

}  // namespace

std::string pattern_json(std::string_view input, const Pattern& pattern) {
  Json json{{"input", as_utf8(input)}};
  add_pattern_fields(json, pattern);
  return line_of(json);
}

std::string fate_json(std::optional<std::string_view> input, const Verdict& verdict,
                      bool with_objects) {
  const Rule& rule = verdict.rule;
  const Fate& fate = verdict.fate();
  Json json;
  if (input) json["input"] = as_utf8(*input);
  json["rule"] = rule.to_string();
  json["class"] = name_of(fate.kind);
  if (fate.lifespan) json["lifespan"] = fate.lifespan->to_string();
  if (fate.period) json["period"] = fate.period->to_string();
  if (fate.population) {
    json["population"] = {{"min", fate.population->min.to_string()},
                          {"max", fate.population->max.to_string()}};
  }
  if (fate.displacement && fate.period) {
    json["displacement"] = displacement_json(*fate.displacement);
    json["speed"] = speed_text(*fate.displacement, *fate.period);
    json["speed_value"] = speed_value(*fate.displacement, *fate.period);
  }
  if (fate.apgcode) json["apgcode"] = *fate.apgcode;
  if (fate.census) json["census"] = census_json(rule, *fate.census);
  if (fate.objects && fate.lifespan && with_objects)
    json["objects"] = objects_json(rule, *fate.objects);
  if (verdict.statistics) json["stats"] = statistics_json(*verdict.statistics);
  if (fate.growth) json["growth"] = fate.growth->to_string();
  if (fate.quadratic) json["quadratic"] = fate.quadratic->to_string();
  if (fate.settled_by) json["settled_by"] = fate.settled_by->to_string();
  if (fate.emits) json["emits"] = census_json(rule, *fate.emits);
  if (fate.sources) json["sources"] = sources_json(rule, *fate.sources);
  if (const std::optional<Unknown>& unknown = verdict.unknown; unknown && verdict.verified) {
    json["unfinished"] = reason_name(unknown->exhausted);
  } else if (unknown) {
    json["reason"] = reason_name(unknown->exhausted);
    json["generation"] = unknown->generation.to_string();
    if (!unknown->estimate.empty()) json["estimate"] = unknown->estimate;
  }
  return line_of(json);
}

std::string search_json(const SearchReport& report) {
  const SoupCensus& census = report.census;
  const auto inputs = [&](std::span<const std::uint64_t> soups) {
    Json list = Json::array();
    for (const std::uint64_t soup : soups) list.push_back(as_utf8(report.input(soup)));
    return list;
  };
  const auto add_count = [&](Json& entry, std::uint64_t count,
                             std::span<const std::uint64_t> soups) {
    entry["count"] = std::to_string(count);
    entry["sample"] = as_utf8(report.input(soups.front()));
    if (report.samples)
      entry["samples"] = inputs(soups.first(std::min(soups.size(), *report.samples)));
  };
  // Setting a key of an ordered object would search all those before it.
  Json::object_t finds;
  for (const auto& [apgcode, find] : commonest_first(census.finds, &SoupCensus::Find::count)) {
    finds.emplace_back(apgcode, named(report.rule, apgcode));
    add_count(finds.back().second, find.count, find.samples);
  }
  Json growth = Json::array();
  for (const auto& [kind, soups] : commonest_first(census.growth, std::ranges::size)) {
    Json& entry = growth.emplace_back(Json{{"class", kind.name}});
    if (!kind.period.empty()) entry["period"] = kind.period;
    if (!kind.growth.empty()) entry["growth"] = kind.growth;
    if (!kind.quadratic.empty()) entry["quadratic"] = kind.quadratic;
    add_count(entry, soups.size(), soups);
  }
  Json json{{"soups", std::to_string(census.soups())}};
  if (const std::optional<SearchReport::Seeded>& seeded = report.seeded) {
    json["seed"] = as_utf8(seeded->seed);
    json["first"] = std::to_string(seeded->first);
    json["symmetry"] = seeded->symmetry.name();
  }
  json["rule"] = report.rule.to_string();
  json["census"] = std::move(finds);
  json["longest"] = nullptr;
  if (census.longest) {
    json["longest"] = {{"soup", as_utf8(report.input(census.longest->soup))},
                       {"lifespan", census.longest->lifespan.to_string()}};
  }
  json["growing"] = inputs(census.growing());
  json["growth"] = std::move(growth);
  json["unknown"] = inputs(census.unknown);
  return line_of(json);
}

std::string comparison_json(std::string_view first, std::string_view second,
                            const std::optional<Match>& match) {
  return line_of(
      {{"inputs", Json::array({as_utf8(first), as_utf8(second)})}, {"same", match.has_value()}});
}

std::string picture_json(std::string_view input, const Pattern& first, const BigInt& frames,
                         const Point& pixels) {
  Json json{{"input", as_utf8(input)}};
  add_pattern_fields(json, first);
  json["frames"] = frames.to_string();
  json["pixels"] = {{"width", pixels.x.to_string()}, {"height", pixels.y.to_string()}};
  return line_of(json);
}

std::string matches_json(std::optional<std::string_view> input, const Matches& matches,
                         const std::vector<Matches::Place>& first) {
  Json json;
  if (input) json["input"] = as_utf8(*input);
  json["rule"] = matches.pattern().rule.to_string();
  json["generation"] = matches.generation().to_string();
  json["count"] = matches.count().to_string();
  Json& list = json["matches"] = Json::array();
  for (const Matches::Place& place : first) {
    list.push_back({{"box", box_json(place.box)},
                    {"phase", std::to_string(place.phase)},
                    {"orientation", name_of(place.orientation)}});
  }
  return line_of(json);
}

std::string builtin_json(const Builtin& builtin) {
  Json json{{"name", builtin.name}, {"title", builtin.title}};
  if (!builtin.author.empty()) json["author"] = builtin.author;
  json["description"] = builtin.description;
  json["class"] = builtin.kind;
  add_pattern_fields(json, load_builtin(builtin.name));
  return line_of(json);
}

std::string address_json(std::string_view url) { return line_of({{"url", url}}); }

std::string error_json(std::string_view input, std::string_view message) {
  return line_of({{"input", as_utf8(input)}, {"error", as_utf8(message)}});
}

}  // namespace lifefate
