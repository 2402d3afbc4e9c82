#include <algorithm>
#include <utility>

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "formats/certificate/certificate_file.hpp"
#include "formats/certificate/strict_json.hpp"
#include "formats/load.hpp"
#include "formats/read/bytes.hpp"
#include "formats/read/encoding.hpp"

namespace lifefate {
namespace {

// A value with the path that messages call it by.
class Field {
 public:
  Field(const nlohmann::json& value, std::string path, const Budget& budget)
      : value_{&value}, path_{std::move(path)}, budget_{&budget} {}

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError{(path_.empty() ? "not a certificate" : path_) + ": " + cause};
  }

  [[nodiscard]] const nlohmann::json& json() const { return *value_; }
  [[nodiscard]] bool has(const char* key) const { return value_->contains(key); }

  [[nodiscard]] Field operator[](const char* key) const {
    if (!value_->is_object()) fail("an object is expected");
    if (!has(key)) fail(excerpt(key) + " is missing");
    return {value_->at(key), path_ + (path_.empty() ? "" : ".") + key, *budget_};
  }

  [[nodiscard]] std::vector<Field> items() const {
    if (!value_->is_array()) fail("a list is expected");
    std::vector<Field> items;
    for (const nlohmann::json& item : *value_) {
      budget_->check();
      items.emplace_back(item, path_ + "[" + std::to_string(items.size()) + "]", *budget_);
    }
    return items;
  }

  [[nodiscard]] const std::string& text() const {
    if (!value_->is_string()) fail("a string is expected");
    return value_->get_ref<const std::string&>();
  }

  // Runs `read` on the text, and makes its complaints name this field.
  template <class Read>
  [[nodiscard]] auto parsed(const Read& read) const {
    const std::string& content = text();
    try {
      return read(content);
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

  [[nodiscard]] BigInt integer() const {
    std::optional<BigInt> number = parsed(parse_integer);
    if (!number) fail(excerpt(text()) + " is not a whole number");
    return std::move(*number);
  }

  [[nodiscard]] Point shift() const { return {(*this)["dx"].integer(), (*this)["dy"].integer()}; }

  template <std::size_t kCount>
  [[nodiscard]] std::array<std::size_t, kCount> indices() const {
    const std::vector<Field> all = items();
    if (all.size() != kCount) fail(std::to_string(kCount) + " cores are expected");
    std::array<std::size_t, kCount> numbers{};
    std::ranges::transform(all, numbers.begin(), [](const Field& item) {
      if (!item.json().is_number_unsigned()) item.fail("a core's number is expected");
      return item.json().get<std::size_t>();
    });
    return numbers;
  }

  // Only the plain heart of each format is allowed, so that no two readers can differ.
  [[nodiscard]] Cells cells() const {
    const Point corner{(*this)["x"].integer(), (*this)["y"].integer()};
    if (has("rle") == has("macrocell")) fail("just one of 'rle' and 'macrocell' is expected");
    const Cells shape = has("rle") ? (*this)["rle"].runs() : (*this)["macrocell"].nodes();
    return shape.shifted(corner - shape.box().corner());
  }

 private:
  [[nodiscard]] Cells runs() const {
    std::string_view rest = text();
    while (rest != "!") {
      const std::string_view count = take_while(rest, is_digit);
      if (count.starts_with('0') || rest.empty() || !is_one_of(rest.front(), "bo$")) {
        fail("only runs of 'b', 'o' and '$' are expected, and then a '!'");
      }
      rest.remove_prefix(1);
    }
    return loaded_after("x = 0, y = 0\n");
  }

  [[nodiscard]] Cells nodes() const {
    if (text().find_first_not_of("0123456789 .*$\n") != std::string::npos) {
      fail("only the lines of nodes are expected");
    }
    return loaded_after("[M2]\n");
  }

  [[nodiscard]] Cells loaded_after(const char* header) const {
    const Warn refuse = [](const std::string& warning) { throw InputError{warning}; };
    return parsed([&](const std::string& body) {
      return load_bytes(header + body, "cells", {.warn = refuse}, *budget_).cells;
    });
  }

  const nlohmann::json* value_;
  std::string path_;
  const Budget* budget_;
};

Skeleton read_skeleton(const Field& proof) {
  Skeleton skeleton{proof["period"].integer(), {}};
  for (const Field& core : proof["cores"].items()) {
    skeleton.cores.push_back({core["cells"].cells(), core["step"].shift()});
  }
  for (const Field& chain : proof["chains"].items()) {
    const auto [from, to] = chain["cores"].indices<2>();
    skeleton.chains.push_back({chain["cells"].cells(), from, to});
  }
  for (const Field& face : proof["faces"].items()) {
    skeleton.faces.push_back({face["cells"].cells(), face["cores"].indices<3>()});
  }
  return skeleton;
}

Proof read_proof(const Field& proof) {
  const std::string kind = proof["kind"].text();
  const BigInt generation = proof["generation"].integer();
  if (kind == "cycle")
    return CycleProof{generation, proof["period"].integer(), proof["shift"].shift()};
  if (kind == "growth")
    return GrowthProof{generation, proof["size"].integer(), read_skeleton(proof)};
  if (kind != "ash") proof["kind"].fail(excerpt(kind) + " is not cycle, ash or growth");
  AshProof ash{generation, {}};
  for (const Field& mover : proof["movers"].items()) {
    ash.movers.push_back(
        {mover["cells"].cells(), mover["period"].integer(), mover["displacement"].shift()});
  }
  return ash;
}

Pattern read_pattern(const Field& field) {
  Pattern pattern{field["cells"].cells(), field["rule"].parsed(Rule::parse)};
  if (!pattern.cells.empty() && !pattern.rule.grid().holds(pattern.cells.box())) {
    field["cells"].fail("they lie outside the grid");
  }
  return pattern;
}

}  // namespace

CertificateFile read_certificate(std::string bytes, const Budget& budget) {
  const nlohmann::json json =
      parse_strictly(decode_text(inflated(std::move(bytes), budget), budget), budget);
  const Field file{json, "", budget};
  if (file["format"].json() != kCertificateFormat) {
    file["format"].fail(excerpt(kCertificateFormat) + " is expected");
  }
  if (const Field version = file["version"]; version.json() != kCertificateVersion) {
    version.fail("this release reads version " + std::to_string(kCertificateVersion) + ", not " +
                 excerpt(version.json().dump()));
  }
  const Field fate = file["fate"];
  for (const char* const key : {"rule", "class"}) std::ignore = fate[key].text();
  if (fate.has("lifespan")) std::ignore = fate["lifespan"].integer();
  return {read_pattern(file["pattern"]), read_proof(file["proof"]), fate.json().dump()};
}

}  // namespace lifefate
