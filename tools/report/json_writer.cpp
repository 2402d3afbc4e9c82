#include "tools/report/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/unicode.hpp"

namespace lifefate {

JsonWriter::JsonWriter(Deliver deliver) : deliver_{std::move(deliver)}, closers_{"}"} {
  line_.reserve(512);
  line_ += '{';
}

void JsonWriter::add_string(std::string_view value) {
  if (std::ranges::all_of(value,
                          [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    ((line_ += '"') += value) += '"';
  } else {
    line_ += nlohmann::json(as_utf8(value)).dump(-1, ' ', true);
  }
}

void JsonWriter::literal(std::string_view name, std::string_view json) {
  constexpr std::size_t kPieceBytes = std::size_t{1} << 16U;
  if (line_.size() >= kPieceBytes && deliver_) deliver_(std::exchange(line_, {}));
  if (!std::exchange(is_first_, false)) line_ += ',';
  if (closers_.back() == '}') {
    add_string(name);
    line_ += ':';
  }
  if (!json.empty()) line_ += json;
}

void JsonWriter::text(std::string_view name, std::string_view value) {
  literal(name, {});
  add_string(value);
}

void JsonWriter::decimal(std::string_view name, double value) {
  literal(name, nlohmann::json(value).dump());
}

void JsonWriter::open(std::string_view name, bool is_list) {
  literal(name, is_list ? "[" : "{");
  closers_ += is_list ? ']' : '}';
  is_first_ = true;
}

void JsonWriter::close() {
  line_ += closers_.back();
  closers_.pop_back();
  is_first_ = false;
}

std::string JsonWriter::finish() {
  close();
  if (deliver_) deliver_(std::exchange(line_, {}));
  return std::move(line_);
}

}  // namespace lifefate
