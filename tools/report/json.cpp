#include "tools/report/json.hpp"

#include <nlohmann/json.hpp>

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

std::string_view reason_name(Resource resource) {
  switch (resource) {
    case Resource::kTime: return "timeout";
    case Resource::kMemory: return "memory";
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

std::string fate_json(std::string_view input, const Rule& rule, const Fate& fate) {
  Json json{{"input", as_utf8(input)}, {"rule", rule.to_string()}, {"class", name_of(fate.kind)}};
  if (fate.lifespan) json["lifespan"] = fate.lifespan->to_string();
  if (fate.period) json["period"] = fate.period->to_string();
  if (fate.population) {
    json["population"] = {{"min", fate.population->min.to_string()},
                          {"max", fate.population->max.to_string()}};
  }
  if (fate.displacement && fate.period) {
    json["displacement"] = {{"dx", fate.displacement->x.to_string()},
                            {"dy", fate.displacement->y.to_string()}};
    json["speed"] = speed_text(*fate.displacement, *fate.period);
    json["speed_value"] = speed_value(*fate.displacement, *fate.period);
  }
  if (!fate.apgcode.empty()) json["apgcode"] = fate.apgcode;
  if (fate.ignorance) {
    json["reason"] = reason_name(fate.ignorance->exhausted);
    json["generation"] = fate.ignorance->generation.to_string();
  }
  return line_of(json);
}

std::string builtin_json(std::string_view name, const Pattern& pattern) {
  Json json{{"name", name}, {"title", pattern.notes.name}};
  if (!pattern.notes.author.empty()) json["author"] = pattern.notes.author;
  if (!pattern.notes.comments.empty()) json["description"] = pattern.notes.comments.front();
  add_pattern_fields(json, pattern);
  return line_of(json);
}

std::string error_json(std::string_view input, std::string_view message) {
  return line_of({{"input", as_utf8(input)}, {"error", as_utf8(message)}});
}

}  // namespace lifefate
