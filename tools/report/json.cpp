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

// An object whose long lists are written entry by entry, and never held whole.
class JsonStream {
 public:
  explicit JsonStream(const Deliver& deliver) : deliver_{deliver} {}

  Json& operator[](const char* key) { return fields_[key]; }

  template <class Items, class ToJson>
  void list(const char* key, const Items& items, const ToJson& to_json) {
    entries(key, "[]", items, [&](const auto& item) { return line_of(to_json(item)); });
  }
  // Each item is a pair of a name and a value.
  template <class Items, class ToJson>
  void map(const char* key, const Items& items, const ToJson& to_json) {
    entries(key, "{}", items, [&](const auto& item) {
      return line_of(item.first) + ":" + line_of(to_json(item.first, item.second));
    });
  }

  void finish() {
    write_fields();
    deliver_(buffer_ + "}");
  }

 private:
  void write_fields() {
    if (fields_.empty()) return;
    const std::string text = line_of(std::exchange(fields_, {}));
    buffer_.append(1, std::exchange(separator_, ',')).append(text, 1, text.size() - 2);
  }

  template <class Items, class ToText>
  void entries(const char* key, std::string_view brackets, const Items& items, const ToText& text) {
    constexpr std::size_t kPieceBytes = std::size_t{1} << 16U;
    write_fields();
    buffer_ += std::exchange(separator_, ',') + line_of(key) + ":" + brackets.front();
    for (const char* comma = ""; const auto& item : items) {
      buffer_.append(std::exchange(comma, ",")).append(text(item));
      if (buffer_.size() >= kPieceBytes) deliver_(std::exchange(buffer_, {}));
    }
    buffer_ += brackets.back();
  }

  const Deliver& deliver_;
  Json fields_;
  std::string buffer_;
  char separator_ = '{';
};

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

Json count_json(const Rule& rule, const std::string& apgcode, const BigInt& count) {
  Json json = named(rule, apgcode);
  json["count"] = count.to_string();
  return json;
}

Json displacement_json(const Point& displacement) {
  return {{"dx", displacement.x.to_string()}, {"dy", displacement.y.to_string()}};
}

Json object_json(const Rule& rule, const PlacedObject& object) {
  Json json = named(rule, object.apgcode, {{"apgcode", object.apgcode}});
  json["box"] = box_json(object.box);
  json["period"] = object.period.to_string();
  json["displacement"] = displacement_json(object.displacement);
  return json;
}

Json source_json(const Rule& rule, const Source& source) {
  Json emits = Json::object();
  for (const auto& [apgcode, count] : commonest_first(source.emits, std::identity{})) {
    emits[apgcode] = count_json(rule, apgcode, count);
  }
  return {{"period", source.period.to_string()},
          {"displacement", displacement_json(source.displacement)},
          {"speed", speed_text(source.displacement, source.period)},
          {"box", box_json(source.box)},
          {"emits", emits}};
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
  std::string text;
  write_fate_json(input, verdict, with_objects, [&](std::string_view more) { text += more; });
  return text;
}

void write_fate_json(std::optional<std::string_view> input, const Verdict& verdict,
                     bool with_objects, const Deliver& deliver) {
  const Rule& rule = verdict.rule;
  const Fate& fate = verdict.fate();
  JsonStream json{deliver};
  const auto add_census = [&](const char* key, const Census& census) {
    json.map(key, commonest_first(census, std::identity{}), std::bind_front(count_json, rule));
  };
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
  if (fate.census) add_census("census", *fate.census);
  if (fate.objects && fate.lifespan && with_objects)
    json.list("objects", *fate.objects, std::bind_front(object_json, rule));
  if (verdict.statistics) json["stats"] = statistics_json(*verdict.statistics);
  if (fate.growth) json["growth"] = fate.growth->to_string();
  if (fate.quadratic) json["quadratic"] = fate.quadratic->to_string();
  if (fate.settled_by) json["settled_by"] = fate.settled_by->to_string();
  if (fate.emits) add_census("emits", *fate.emits);
  if (fate.sources) json.list("sources", *fate.sources, std::bind_front(source_json, rule));
  if (const std::optional<Unknown>& unknown = verdict.unknown; unknown && verdict.verified) {
    json["unfinished"] = reason_name(unknown->exhausted);
  } else if (unknown) {
    json["reason"] = reason_name(unknown->exhausted);
    json["generation"] = unknown->generation.to_string();
    if (!unknown->estimate.empty()) json["estimate"] = unknown->estimate;
  }
  json.finish();
}

void write_search_json(const SearchReport& report, const Deliver& deliver) {
  const SoupCensus& census = report.census;
  const auto input_of = [&](std::uint64_t soup) { return Json(as_utf8(report.input(soup))); };
  const auto with_count = [&](Json entry, std::uint64_t count,
                              std::span<const std::uint64_t> soups) {
    entry["count"] = std::to_string(count);
    entry["sample"] = input_of(soups.front());
    for (const std::uint64_t soup : soups.first(std::min(soups.size(), report.samples.value_or(0))))
      entry["samples"].push_back(input_of(soup));
    return entry;
  };
  JsonStream json{deliver};
  json["soups"] = std::to_string(census.soups());
  if (const std::optional<SearchReport::Seeded>& seeded = report.seeded) {
    json["seed"] = as_utf8(seeded->seed);
    json["first"] = std::to_string(seeded->first);
    json["symmetry"] = seeded->symmetry.name();
  }
  json["rule"] = report.rule.to_string();
  json.map("census", commonest_first(census.finds, &SoupCensus::Find::count),
           [&](const std::string& apgcode, const SoupCensus::Find& find) {
             return with_count(named(report.rule, apgcode), find.count, find.samples);
           });
  json["longest"] = nullptr;
  if (census.longest) {
    json["longest"] = {{"soup", input_of(census.longest->soup)},
                       {"lifespan", census.longest->lifespan.to_string()}};
  }
  json.list("growing", census.growing(), input_of);
  json.list("growth", commonest_first(census.growth, std::ranges::size), [&](const auto& each) {
    const auto& [kind, soups] = each;
    Json entry{{"class", kind.name}};
    if (!kind.period.empty()) entry["period"] = kind.period;
    if (!kind.growth.empty()) entry["growth"] = kind.growth;
    if (!kind.quadratic.empty()) entry["quadratic"] = kind.quadratic;
    return with_count(std::move(entry), soups.size(), soups);
  });
  json.list("unknown", census.unknown, input_of);
  json.finish();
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

void write_matches_json(std::optional<std::string_view> input, const Matches& matches,
                        const std::vector<Matches::Place>& first, const Deliver& deliver) {
  JsonStream json{deliver};
  if (input) json["input"] = as_utf8(*input);
  json["rule"] = matches.pattern().rule.to_string();
  json["generation"] = matches.generation().to_string();
  json["count"] = matches.count().to_string();
  json.list("matches", first, [](const Matches::Place& place) {
    return Json{{"box", box_json(place.box)},
                {"phase", std::to_string(place.phase)},
                {"orientation", name_of(place.orientation)}};
  });
  json.finish();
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
